package bigcount.cli;

import bigcount.base.Failure;
import bigcount.cli.Arguments.Given;
import bigcount.job.plan.Budget;
import bigcount.job.plan.InputChoice;
import bigcount.job.plan.RunOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads and checks the options that say how to run a job. */
final class RunFlags {
  private static final int MOST_JOBS = 10_000;

  private RunFlags() {}

  static RunOptions read(Arguments arguments) {
    // All the work of --resume goes into its own folder.
    arguments.exclude(Flag.RESUME, Flag.TEMP_DIR);
    boolean quiet = arguments.has(Flag.QUIET);
    // The script says whether standard error is a terminal that it can draw on.
    boolean progress = arguments.has(Flag.PROGRESS) || Boolean.getBoolean("bigcount.progress");
    return new RunOptions(
        (int) arguments.number(Flag.JOBS, 1, MOST_JOBS, 0),
        memory(arguments),
        RunOptions.Split.valueOf(arguments.choice(Flag.SPLIT, "auto")),
        arguments.size(Flag.CHUNK_SIZE),
        tempDir(arguments),
        arguments.path(Flag.RESUME),
        arguments.choice(Flag.ENGINE, "local").equals("SLURM"),
        arguments.has(Flag.STATS) && !quiet,
        progress && !quiet,
        inputChoice(arguments));
  }

  private static InputChoice inputChoice(Arguments arguments) {
    List<Path> own = new ArrayList<>(List.of(Path.of("/dev/fd/1"), Path.of("/dev/fd/2")));
    for (Given option : arguments.options()) {
      Flag flag = option.flag();
      if (flag.isTarget() || flag == Flag.RESUME || flag == Flag.FILES_FROM) {
        own.add(arguments.path(flag));
      }
    }
    return new InputChoice(arguments.all(Flag.INCLUDE), arguments.text(Flag.FILES_FROM), own);
  }

  /** 0 if no cap was given. */
  private static long memory(Arguments arguments) {
    long memory = arguments.size(Flag.MEMORY);
    if (memory > 0 && memory < Budget.SMALLEST_CAP) {
      throw arguments.invalid(Flag.MEMORY, "a memory cap of at least 256M");
    }
    return memory;
  }

  static Path tempDir(Arguments arguments) {
    if (arguments.has(Flag.TEMP_DIR)) {
      return arguments.path(Flag.TEMP_DIR);
    }
    String variable = System.getenv("TMPDIR");
    return Path.of(variable == null || variable.isEmpty() ? "/var/tmp" : variable);
  }

  static void refuseWhatNeedsTheScript(Arguments arguments) {
    if (arguments.command() == CommandSpec.MAP
        || arguments.has(Flag.RESUME, Flag.PROGRESS)
        || arguments.choice(Flag.ENGINE, "local").equals("SLURM")
        || arguments.choice(Flag.SPLIT, "auto").equals("LINES")) {
      throw new Failure(
          "map, --resume, --progress, --engine slurm and --split lines need the bigcount script, not the bare jar");
    }
  }
}
