package bigcount.run;

import bigcount.plan.Input;
import bigcount.plan.Plan;
import bigcount.work.FolderOwner;
import java.io.IOException;
import java.nio.channels.WritableByteChannel;

/** Where the stages of a job run: on threads of this JVM, or in processes that a script starts. */
public interface Engine extends FolderOwner {
  /** Whether split is there to be used. */
  boolean canSplit();

  /** Takes the plan that the calls below refer to, and returns the plan to work by. */
  Plan adopt(Plan plan);

  /** Whether workers may be running beside this JVM, which then has only one worker's memory. */
  boolean sharesMemory();

  /** Starts the stages of a kind whose numbers are {@code from} and on, below {@code to}. */
  void start(Stage.Kind kind, int from, int to);

  /** Has split cut a range of a plain file, and a worker read each chunk from a pipe. */
  void splitRange(Input input, long from, long to);

  /** Has split cut what is written to the channel into files, and a worker read each. */
  WritableByteChannel splitFed(Input input, long lines, int terminator) throws IOException;

  /** True once all stages are done; false if another JVM will take over when they are. */
  boolean awaitStages();

  /** Shows a line on standard error. */
  void notice(String line);

  /** When the run began, in milliseconds since 1970. */
  long startMillis();
}
