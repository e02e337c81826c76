package bigcount.engine.table;

import bigcount.base.Scratch;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.CountFileWriter;
import bigcount.value.FieldStyles;
import bigcount.value.key.KeyShape;

/**
 * What one thread of a worker has to work with.
 *
 * @param notes what the last pass left for this one; empty in the first
 * @param hashing null unless this pass sends hashes
 */
public record WorkerContext(
    CountFileWriter writer,
    Partitioning partitioning,
    long memory,
    long[] notes,
    KeyShape keys,
    FieldStyles styles,
    RareKeys rareKeys,
    LineHashing hashing,
    Scratch scratch) {
  public WorkerContext withMemory(long share) {
    return new WorkerContext(
        writer, partitioning, share, notes, keys, styles, rareKeys, hashing, scratch);
  }

  public Counter counter() {
    return counter(null);
  }

  /** The encoder may be null. */
  public Counter counter(KeyEncoder encoder) {
    return new Counter(writer, BlockType.TEXT, partitioning, memory, encoder);
  }
}
