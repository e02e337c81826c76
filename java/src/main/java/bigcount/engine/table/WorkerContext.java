package bigcount.engine.table;

import bigcount.engine.exchange.Partitioning;
import bigcount.io.countfile.CountFileWriter;
import bigcount.value.FieldStyles;

/**
 * What one thread of a worker has to work with.
 *
 * @param notes what the last pass left for this one; empty in the first
 * @param hashing null unless this pass sends hashes
 * @param place puts the workers that read pieces of one input in the order of those pieces
 */
public record WorkerContext(
    CountFileWriter writer,
    Partitioning partitioning,
    long memory,
    long[] notes,
    FieldStyles styles,
    RareKeys rareKeys,
    LineHashing hashing,
    long place) {
  public WorkerContext withMemory(long share) {
    return new WorkerContext(writer, partitioning, share, notes, styles, rareKeys, hashing, place);
  }

  public Counter counter() {
    return new Counter(writer, partitioning, memory);
  }
}
