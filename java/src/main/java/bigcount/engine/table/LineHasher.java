package bigcount.engine.table;

import bigcount.base.Batch;
import bigcount.base.KeyForm;
import bigcount.base.KeySink;
import bigcount.base.NumberForm;
import bigcount.base.Sizes;
import bigcount.base.Words;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.RawBlocks;

/**
 * Writes the entries of {@link LineHashing} into partitions, on one thread.
 *
 * <p>It saves 45% of the processor time of top on URLs that seldom repeat.
 */
public final class LineHasher implements KeySink {
  /** An entry is a long and an int. */
  public static final int ENTRY_BYTES = Long.BYTES + Integer.BYTES;

  private static final int LARGEST_BLOCK = 8 * Sizes.KB + 256;

  private final LineHashing hashing;
  private final Counter counter;
  private final KeyHasher hasher;
  private final RawBlocks blocks;
  private final int partitions;
  private final long hashMask;
  private final byte[] lastCounted;
  private final long[] hashes = new long[Batch.CAPACITY];
  private final int[] offsets = new int[Batch.CAPACITY];
  private long inputStart;

  public LineHasher(WorkerContext context) {
    hashing = context.hashing();
    counter = context.withMemory(context.memory() / 2).counter();
    hasher = new KeyHasher(context.partitioning().seed());
    partitions = context.partitioning().count();
    int blockSize = Sizes.clamp(context.memory() / 3 / partitions, 256, LARGEST_BLOCK);
    blocks = new RawBlocks(context.writer(), BlockType.HASHES, partitions, blockSize);
    hashMask = hashing.hashMask();
    lastCounted = Words.padded(hashing.lastCounted());
  }

  @Override
  public KeyForm form() {
    return new KeyForm(NumberForm.EXACT, false, KeyForm.Fields.TUPLE, true);
  }

  @Override
  public void startInput(int number) {
    inputStart = hashing.starts()[number];
  }

  @Override
  public void accept(Batch batch) {
    int count = hashLater(batch);
    long blockStart = inputStart + batch.blockStart;
    // In a loop of their own, the writes wait for memory together.
    for (int index = 0; index < count; index++) {
      long hash = hashes[index];
      long place = blockStart + offsets[index];
      // The low half chooses the partition, so that the high bits still differ within it.
      int partition = (int) ((hash & 0xFFFFFFFFL) * partitions >>> Integer.SIZE);
      blocks.addPair(partition, hash & hashMask | place >>> Integer.SIZE, (int) place);
    }
    if (count < batch.size) {
      counter.accept(batch);
    }
  }

  /** Takes the lines that are not to be counted out of the batch, and returns how many they are. */
  private int hashLater(Batch batch) {
    byte[] bytes = batch.bytes;
    int count = 0;
    for (int row = 0, size = batch.size; row < size; row++) {
      int from = batch.from[row];
      int length = batch.to[row] - from;
      if (batch.kind[row] != Batch.NONE && comesLater(bytes, from, length)) {
        batch.kind[row] = Batch.NONE;
        hashes[count] = hasher.hash(bytes, from, length);
        offsets[count++] = from;
      }
    }
    return count;
  }

  private boolean comesLater(byte[] bytes, int from, int length) {
    return KeyPrefix.compare(bytes, from, length, lastCounted, 0, hashing.lastCounted().length) > 0;
  }

  @Override
  public void finish() {
    blocks.flush();
    counter.finish();
  }
}
