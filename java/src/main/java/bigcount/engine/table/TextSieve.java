package bigcount.engine.table;

import bigcount.base.Batch;
import bigcount.base.KeySink;
import bigcount.base.Sizes;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.ChainReader;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Adds up the counts of a partition by hash alone, and then reads again only the blocks that hold a
 * key which may be frequent. No key occurs more often than its hash does, so only keys that cannot
 * qualify are dropped. The rest are not yet counted: they go on to a table.
 *
 * <p>It saves over 8% of the processor time of compare -n on URLs that are mostly distinct.
 */
public final class TextSieve implements KeySink {
  /** A row's hash and count, and a share of the buckets, the map and the places. */
  public static final int BYTES_PER_ROW = 40;

  private static final int MOST_BUCKETS = 1 << 18;
  private static final int SATURATED = Integer.MAX_VALUE;

  /** If at most one row in so many passes the buckets, their whole hashes are added up too. */
  private static final int FEW = 16;

  private final KeyHasher hasher;
  private final List<ChainReader.Place> blocks = new ArrayList<>();

  /** The number of each block's first row. */
  private final IntArrayList firstRows = new IntArrayList();

  private ChainReader reader;
  private int[] hashes = new int[0];

  private int[] counts;
  private int[] buckets = new int[0];
  private int mask;
  private int size;

  /** The numbers of the rows that pass, rising, and which of them comes next. */
  private final IntArrayList passing = new IntArrayList();

  private int next;
  private int rowsRead;

  public TextSieve(KeyHasher hasher) {
    this.hasher = hasher;
  }

  /** Hands on the rows of every key that may occur so often, and returns how many those are. */
  public int pass(List<Chain> chains, int rows, ChainReader chainReader, long floor, KeySink sink) {
    reset(rows);
    reader = chainReader;
    reader.feed(new ChainReader.Walk(chains), this);
    firstRows.add(size);
    int least = (int) Math.min(floor, SATURATED);
    chooseByBucket(least);
    if (passing.size() <= rows / FEW) {
      chooseByHash(least);
    }
    next = 0;
    KeySink choosing = batch -> sink.accept(keepPassing(batch));
    for (int block = 0; next < passing.size(); block++) {
      if (passing.getInt(next) < firstRows.getInt(block + 1)) {
        rowsRead = firstRows.getInt(block);
        reader.feed(blocks.get(block), choosing);
      }
    }
    return passing.size();
  }

  private void reset(int rows) {
    mask = Sizes.clamp(Integer.highestOneBit(rows) * 4L, 1, MOST_BUCKETS) - 1;
    if (hashes.length < rows || buckets.length <= mask) {
      // With room for the next partitions to be larger.
      hashes = new int[rows + rows / 8];

      counts = new int[hashes.length];
      buckets = new int[mask + 1];
    } else {
      Arrays.fill(buckets, 0, mask + 1, 0);
    }
    blocks.clear();
    firstRows.clear();
    size = 0;
  }

  /** Takes rows as they lie in a block: all text, and weighted. */
  @Override
  public void accept(Batch batch) {
    if (blocks.isEmpty() || blocks.get(blocks.size() - 1) != reader.place()) {
      blocks.add(reader.place());
      firstRows.add(size);
    }
    System.arraycopy(hasher.hashAll(batch).hashes, 0, hashes, size, batch.size);
    tally(batch);
    size += batch.size;
  }

  private void tally(Batch batch) {
    for (int row = 0, at = size, rows = batch.size; row < rows; row++, at++) {
      int bucket = hashes[at] & mask;
      counts[at] = (int) Math.min(batch.count[row], SATURATED);
      buckets[bucket] += Math.min(counts[at], SATURATED - buckets[bucket]);
    }
  }

  private void chooseByBucket(int least) {
    passing.clear();
    for (int row = 0; row < size; row++) {
      if (buckets[hashes[row] & mask] >= least) {
        passing.add(row);
      }
    }
  }

  /** Each row that passes only by its bucket's other keys would cost a block's second reading. */
  private void chooseByHash(int least) {
    Long2LongOpenHashMap sums = new Long2LongOpenHashMap(passing.size());
    passing.forEach((int row) -> sums.addTo(hashes[row], counts[row]));
    passing.removeIf((int row) -> sums.get(hashes[row]) < least);
  }

  private Batch keepPassing(Batch batch) {
    int kept = 0;
    for (; next < passing.size() && passing.getInt(next) < rowsRead + batch.size; next++) {
      int row = passing.getInt(next) - rowsRead;
      batch.from[kept] = batch.from[row];
      batch.to[kept] = batch.to[row];
      batch.count[kept++] = batch.count[row];
    }
    rowsRead += batch.size;
    batch.size = kept;
    return batch;
  }
}
