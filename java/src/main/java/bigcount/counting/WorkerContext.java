package bigcount.counting;

import bigcount.countfile.CountFileWriter;

/**
 * What one thread of a worker has to work with.
 *
 * @param notes what the last pass left for this one; empty in the first
 * @param mayReread whether only leaders are wanted, and another pass costs less than counting does
 */
public record WorkerContext(
    CountFileWriter writer,
    Partitioning partitioning,
    long memory,
    long[] notes,
    int groupFields,
    boolean mayReread) {

  public Counter counter() {
    return new Counter(writer, partitioning, memory);
  }
}
