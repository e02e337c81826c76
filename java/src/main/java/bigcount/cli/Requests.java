package bigcount.cli;

import bigcount.command.Command;
import bigcount.command.Member;
import bigcount.index.Index;
import bigcount.key.KeySpec;
import bigcount.merge.Join;
import bigcount.plan.Budget;
import bigcount.plan.Request;
import bigcount.plan.RunOptions;
import java.nio.file.Path;
import java.util.List;

/**
 * Turns a command line into a request.
 *
 * @param progressByDefault whether standard error is a terminal that a script can draw on
 */
record Requests(Arguments arguments, boolean progressByDefault) {
  private static final int MOST_JOBS = 10_000;

  Request request() {
    Command query = new Queries(arguments).query();
    KeySpec keys = KeyOptions.read(arguments);
    List<String> operands = arguments.operands();
    String signature = arguments.signature() + " " + Main.version();
    if (query instanceof Member member) {
      operands = operands.subList(1, operands.size());
      try (Index index = new Index(member.index(), 0)) {
        // Keys are looked up in the form in which they were indexed.
        KeySpec.Shape own = keys.shape();
        keys =
            keys.withShape(
                new KeySpec.Shape(
                    own.numeric() || index.isNumeric(),
                    own.ignoreCase() || index.ignoresCase(),
                    own.trim() || index.trims()));
        signature += " " + index.fingerprint();
      }
    }
    if (query.join() != Join.ALL && operands.size() != 2) {
      throw arguments.usage(arguments.command.word() + " takes two inputs, not " + operands.size());
    }
    return new Request(
        keys,
        arguments.command.impliesNumeric(),
        orStandardInput(operands),
        run(),
        query,
        signature);
  }

  static List<String> orStandardInput(List<String> operands) {
    return operands.isEmpty() ? List.of("-") : operands;
  }

  RunOptions run() {
    long memory = arguments.size(Flag.MEMORY);
    if (memory > 0 && memory < Budget.SMALLEST_CAP) {
      throw arguments.invalid(Flag.MEMORY, "a memory cap of at least 256M");
    }
    boolean quiet = arguments.has(Flag.QUIET);
    return new RunOptions(
        new RunOptions.Limits((int) arguments.number(Flag.JOBS, 1, MOST_JOBS, 0), memory),
        RunOptions.Split.valueOf(arguments.choice(Flag.SPLIT, "auto")),
        arguments.size(Flag.CHUNK_SIZE),
        tempDir(),
        arguments.path(Flag.RESUME),
        arguments.choice(Flag.ENGINE, "local").equals("SLURM"),
        new RunOptions.Display(
            arguments.has(Flag.STATS) && !quiet,
            (arguments.has(Flag.PROGRESS) || progressByDefault) && !quiet));
  }

  Path tempDir() {
    if (arguments.has(Flag.TEMP_DIR)) {
      return arguments.path(Flag.TEMP_DIR);
    }
    String variable = System.getenv("TMPDIR");
    return Path.of(variable == null || variable.isEmpty() ? "/var/tmp" : variable);
  }
}
