package bigcount.engine.merge;

import bigcount.base.Batch;
import bigcount.base.KeySink;
import bigcount.engine.exchange.Partition;
import bigcount.engine.table.LongSorter;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.ChainReader;
import java.util.Arrays;
import java.util.List;

/**
 * One side of a partition of numbers: loaded, and then listed in order with their counts. Keys are
 * held with their bits inverted if the order is to descend.
 */
final class SortedNumbers implements KeySink {
  private final long inversion;

  /** Has every key, if the partition is dense. */
  final DenseNumbers bitmap = new DenseNumbers();

  boolean dense;
  private long[] singles = new long[0];
  private long[] weightedKeys = new long[0];
  private long[] weights = new long[0];
  private int singleCount;
  private int weightedCount;
  private int nextSingle;
  private int nextWeighted;
  private Partition partition;
  private boolean clipped;

  SortedNumbers(long inversion) {
    this.inversion = inversion;
  }

  long memory() {
    return 8L * singles.length + 16L * weights.length + bitmap.memory();
  }

  void load(List<Chain> chains, Partition whole, ChainReader reader, LongSorter sorter) {
    partition = whole;
    int rows = 0;
    int weightedRows = 0;
    clipped = inversion != 0;
    for (Chain chain : chains) {
      rows += (int) (chain.rows - chain.weightedRows);
      weightedRows += (int) chain.weightedRows;
      clipped |= chain.low < whole.low() || chain.high > whole.high();
    }
    reserve(rows, weightedRows);
    singleCount = 0;
    weightedCount = 0;
    nextSingle = 0;
    nextWeighted = 0;
    reader.feed(new ChainReader.Walk(chains), this);
    sorter.sort(singles, null, 0, singleCount);
    sorter.sort(weightedKeys, weights, 0, weightedCount);
  }

  private void reserve(int rows, int weightedRows) {
    dense = DenseNumbers.suits(partition.low(), partition.high(), rows);
    if (dense) {
      long a = partition.low() ^ inversion;
      long b = partition.high() ^ inversion;
      bitmap.reset(Math.min(a, b), Math.max(a, b));
    }
    if (!dense && singles.length < rows) {
      singles = null;
      singles = new long[rows + rows / 8];
    }
    if (weights.length < weightedRows) {
      weightedKeys = new long[weightedRows + weightedRows / 8];
      weights = new long[weightedKeys.length];
    }
  }

  @Override
  public void accept(Batch batch) {
    int count = clipped ? clip(batch) : batch.size;
    if (batch.weighted) {
      addWeighted(batch, count);
      return;
    }
    count = dense ? bitmap.take(batch.number, count) : count;
    if (singles.length < singleCount + count) {
      singles = Arrays.copyOf(singles, (singleCount + count) * 3 / 2);
    }
    System.arraycopy(batch.number, 0, singles, singleCount, count);
    singleCount += count;
  }

  /**
   * Moves the partition's rows to the front, inverted if need be, and returns how many they are.
   */
  private int clip(Batch batch) {
    long low = partition.low();
    long high = partition.high();
    int kept = 0;
    for (int row = 0; row < batch.size; row++) {
      long number = batch.number[row];
      batch.number[kept] = number ^ inversion;
      batch.count[kept] = batch.count[row];
      kept += number >= low && number <= high ? 1 : 0;
    }
    return kept;
  }

  private void addWeighted(Batch batch, int count) {
    for (int row = 0; row < count; row++) {
      weightedKeys[weightedCount] = batch.number[row];
      boolean firstInBitmap = dense && !bitmap.add(batch.number[row]);
      weights[weightedCount++] = batch.count[row] - (firstInBitmap ? 1 : 0);
    }
  }

  /** Lists the next keys and their counts; returns how many, and 0 at the end. */
  int list(long[] keys, long[] counts) {
    if (!dense) {
      return listSorted(keys, counts);
    }
    int size = bitmap.list(keys);
    Arrays.fill(counts, 0, size, 1);
    if (size > 0) {
      nextSingle = addRepeats(keys, counts, size, singles, null, nextSingle, singleCount);
      nextWeighted =
          addRepeats(keys, counts, size, weightedKeys, weights, nextWeighted, weightedCount);
    }
    return size;
  }

  /** As {@link #list}, for a dense partition, without the keys that only the bitmap has seen. */
  int listRepeats(long[] keys, long[] counts) {
    int size = listSorted(keys, counts);
    for (int row = 0; row < size; row++) {
      counts[row]++;
    }
    return size;
  }

  /**
   * Adds the repeats that belong to the listed keys; returns the first that belongs to later ones.
   */
  private static int addRepeats(
      long[] keys, long[] counts, int size, long[] repeats, long[] weights, int from, int to) {
    int row = 0;
    int next = from;
    for (; next < to && repeats[next] <= keys[size - 1]; next++) {
      while (keys[row] != repeats[next]) {
        row++;
      }
      counts[row] += weights == null ? 1 : weights[next];
    }
    return next;
  }

  private int listSorted(long[] keys, long[] counts) {
    long[] sorted = singles;
    int single = nextSingle;
    int size = 0;
    for (; size < Batch.ROWS && (single < singleCount || nextWeighted < weightedCount); size++) {
      long key = single < singleCount ? sorted[single] : Long.MAX_VALUE;
      long count = 0;
      while (nextWeighted < weightedCount && weightedKeys[nextWeighted] <= key) {
        key = weightedKeys[nextWeighted];
        count += weights[nextWeighted++];
      }
      for (; single < singleCount && sorted[single] == key; single++) {
        count++;
      }
      keys[size] = key;
      counts[size] = count;
    }
    nextSingle = single;
    return size;
  }
}
