package bigcount.merge;

import bigcount.base.Batch;
import bigcount.base.KeySink;
import bigcount.countfile.Chain;
import bigcount.countfile.ChainReader;
import bigcount.table.LongSorter;
import java.util.List;

/** One side of a partition of numbers: loaded, sorted, and then walked key by key. */
final class SortedNumbers implements KeySink {
  /** The key that {@link #next} reached, and its count. */
  long key;

  long count;

  private long[] singles = new long[0];
  private long[] weightedKeys = new long[0];
  private long[] weights = new long[0];
  private int singleCount;
  private int weightedCount;
  private int nextSingle;
  private int nextWeighted;
  private long low;
  private long high;
  private long flip;

  long memory() {
    return 8L * singles.length + 16L * weights.length;
  }

  void load(
      List<Chain> chains,
      Partition partition,
      long keyFlip,
      ChainReader reader,
      LongSorter sorter) {
    int rows = 0;
    int weightedRows = 0;
    for (Chain chain : chains) {
      rows += (int) (chain.rows() - chain.weightedRows());
      weightedRows += (int) chain.weightedRows();
    }
    if (singles.length < rows) {
      singles = null;
      singles = new long[rows + rows / 8];
    }
    if (weights.length < weightedRows) {
      weightedKeys = new long[weightedRows + weightedRows / 8];
      weights = new long[weightedKeys.length];
    }
    flip = keyFlip;
    low = partition.low();
    high = partition.high();
    singleCount = 0;
    weightedCount = 0;
    nextSingle = 0;
    nextWeighted = 0;
    reader.feed(new ChainReader.Walk(chains), this);
    sorter.sort(singles, null, 0, singleCount);
    sorter.sort(weightedKeys, weights, 0, weightedCount);
  }

  @Override
  public void accept(Batch batch) {
    long[] keys = batch.weighted ? weightedKeys : singles;
    int size = batch.weighted ? weightedCount : singleCount;
    for (int row = 0; row < batch.size; row++) {
      long number = batch.number[row];
      if (number >= low && number <= high) {
        if (batch.weighted) {
          weights[size] = batch.count[row];
        }
        keys[size++] = number ^ flip;
      }
    }
    if (batch.weighted) {
      weightedCount = size;
    } else {
      singleCount = size;
    }
  }

  /** Moves to the next larger key; false at the end. */
  boolean next() {
    int single = nextSingle;
    boolean anySingle = single < singleCount;
    long total = 0;
    long smallest;
    if (nextWeighted < weightedCount
        && (!anySingle || weightedKeys[nextWeighted] <= singles[single])) {
      smallest = weightedKeys[nextWeighted];
      while (nextWeighted < weightedCount && weightedKeys[nextWeighted] == smallest) {
        total += weights[nextWeighted++];
      }
    } else if (anySingle) {
      smallest = singles[single];
    } else {
      return false;
    }
    while (single < singleCount && singles[single] == smallest) {
      single++;
    }
    key = smallest;
    count = total + single - nextSingle;
    nextSingle = single;
    return true;
  }
}
