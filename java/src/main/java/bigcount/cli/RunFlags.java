package bigcount.cli;

import bigcount.base.Failure;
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
    List<Path> written = new ArrayList<>();
    for (Flag flag :
        List.of(
            Flag.OUTPUT,
            Flag.SAVE,
            Flag.COUNT_FILE,
            Flag.ADD_TO,
            Flag.INDEX_FILE,
            Flag.FOLDER,
            Flag.RESUME)) {
      if (arguments.has(flag)) {
        written.add(arguments.path(flag));
      }
    }
    return new InputChoice(arguments.all(Flag.INCLUDE), arguments.text(Flag.FILES_FROM), written);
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
