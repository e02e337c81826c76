package bigcount.table;

import bigcount.countfile.CountFileWriter;

/**
 * What one thread of a worker has to work with.
 *
 * @param notes what the last pass left for this one; empty in the first
 */
public record WorkerContext(
    CountFileWriter writer, Partitioning partitioning, long memory, long[] notes) {
  public Counter counter() {
    return new Counter(writer, partitioning, memory);
  }
}
