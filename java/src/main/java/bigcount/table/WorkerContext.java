package bigcount.table;

import bigcount.countfile.CountFileWriter;
import bigcount.key.KeyProfile;

/**
 * What one thread of a worker has to work with.
 *
 * @param notes what the last pass left for this one; empty in the first
 */
public record WorkerContext(
    CountFileWriter writer, Partitioning partitioning, long memory, long[] notes, KeyProfile keys) {
  public Counter counter() {
    return new Counter(writer, partitioning, memory);
  }
}
