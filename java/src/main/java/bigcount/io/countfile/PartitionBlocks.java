package bigcount.io.countfile;

/**
 * A block for each partition of a count file, on one thread. The blocks lie side by side in one
 * array, since looking up an object for each row took longer than hashing its key.
 */
abstract class PartitionBlocks {
  final CountFileWriter writer;
  final BlockType type;
  final int blockSize;
  private final int partitions;

  PartitionBlocks(CountFileWriter writer, BlockType type, int partitions, int blockSize) {
    this.writer = writer;
    this.type = type;
    this.partitions = partitions;
    // An odd number of cache lines, so that blocks which fill alike do not share a cache set.
    this.blockSize = blockSize & -64 | 64;
  }

  /** Where each block ends while it has only a header of this size. */
  final int[] emptyEnds(int header) {
    int[] ends = new int[partitions];
    for (int partition = 0; partition < partitions; partition++) {
      ends[partition] = partition * blockSize + header;
    }
    return ends;
  }

  final void append(int partition, byte[] bytes, int from, int to, long rows, long total) {
    writer.append(writer.chain(type, partition, partition), bytes, from, to, rows, 0, total);
  }

  /** Writes a block, unless it is empty, and empties it. */
  abstract void flush(int partition);

  public void flush() {
    for (int partition = 0; partition < partitions; partition++) {
      flush(partition);
    }
  }
}
