package bigcount.engine.table;

import bigcount.base.Batch;
import java.util.Arrays;

/** Finds the partitions of a batch's rows under a {@link Partitioning}, on one thread. */
public final class Partitioner {
  private final Partitioning partitioning;
  private final KeyHasher hasher;

  /** Null unless there are several ranges of keys. */
  private final SplitterTree ranges;

  private final int[] ownHashes = new int[Batch.CAPACITY];

  public Partitioner(Partitioning partitioning) {
    this.partitioning = partitioning;
    hasher = new KeyHasher(partitioning.seed());
    boolean searched = partitioning.isOrdered() && partitioning.count() > 1;
    ranges = searched ? SplitterTree.of(partitioning) : null;
  }

  /**
   * Sets the partition of each of so many rows, at the same index.
   *
   * @param hashed null unless the caller has hashed the keys, by row, with the partitioning's seed
   */
  public void place(Batch batch, int[] rows, int[] hashed, int count, int[] partitions) {
    if (ranges != null) {
      for (int index = 0; index < count; index++) {
        partitions[index] = ranges.rank(batch, rows[index]);
      }
      return;
    }
    int[] hashes = hashed == null ? ownHashes : hashed;
    for (int index = 0; hashed == null && !partitioning.isOrdered() && index < count; index++) {
      hashes[rows[index]] = hasher.hashOf(batch, rows[index]);
    }
    int all = partitioning.count();
    for (int index = 0; index < count; index++) {
      partitions[index] = (int) ((hashes[rows[index]] & 0xFFFFFFFFL) * all >>> 32);
    }
  }

  /** The same for all the rows of a batch of rising keys, whose ends mostly share one range. */
  public void placeAscending(Batch batch, int[] rows, int[] partitions) {
    place(batch, new int[] {0, batch.size - 1}, null, 2, partitions);
    if (partitions[0] == partitions[1]) {
      Arrays.fill(partitions, 0, batch.size, partitions[0]);
    } else {
      place(batch, rows, null, batch.size, partitions);
    }
  }
}
