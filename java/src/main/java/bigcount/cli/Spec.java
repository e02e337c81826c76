package bigcount.cli;

import bigcount.base.ByteBuilder;
import bigcount.base.Scratch;
import bigcount.io.output.Output;
import bigcount.job.run.Engine;
import bigcount.job.work.Status;
import bigcount.job.work.WorkFolder;
import java.util.List;

/** What the command line knows of one command: its help, its own flags, and how to build it. */
abstract class Spec {
  static final int DEFAULT_ROWS = 10;

  final String operands;
  final String summary;

  /** Beside those of the groups that it takes. */
  final List<Flag> ownFlags;

  final List<String> examples;

  Spec(String operands, String summary, List<Flag> ownFlags, String... examples) {
    this.ownFlags = ownFlags;
    this.operands = operands;
    this.summary = summary;
    this.examples = List.of(examples);
  }

  /** Whether it takes a flag of the groups KEY, READ and RUN. */
  boolean takes(Flag shared) {
    return true;
  }

  abstract Status run(Arguments arguments, Engine engine);

  static Status print(String text) {
    Output.open(null, null).drain(new ByteBuilder(0).add(text));
    return Status.DONE;
  }

  /** A folder for a command that needs one only to write its output. Null if it does not. */
  static Scratch scratchForOutput(Arguments arguments, Engine engine) {
    if (arguments.output() == null) {
      return null;
    }
    Output.check(arguments.output());
    return WorkFolder.create(RunFlags.tempDir(arguments), engine);
  }
}
