package bigcount.job.run;

import bigcount.job.plan.Input;
import java.io.IOException;
import java.nio.channels.WritableByteChannel;

/**
 * An engine that has split -l cut an input, and a worker read each chunk. Only for such a one does
 * the planner route inputs through split.
 */
interface Splitter {
  /** The chunks of a range of a plain file come through pipes. */
  void splitRange(Input input, long from, long to);

  /** The chunks of what is written to the channel come as files. */
  WritableByteChannel splitFed(Input input, long lines, int terminator) throws IOException;
}
