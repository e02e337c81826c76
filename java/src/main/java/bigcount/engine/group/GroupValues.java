package bigcount.engine.group;

import bigcount.base.Batch;
import bigcount.base.ExactSum;
import bigcount.base.Scratch;
import bigcount.base.Sizes;
import bigcount.base.SortableNumber;
import bigcount.base.Words;
import bigcount.engine.rank.SortedValues;
import bigcount.engine.table.ValueRun;
import bigcount.io.output.Spool;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.math.BigDecimal;
import java.util.Arrays;

/**
 * The numbers of one group at a time. A group may be the whole input, so when memory is full, the
 * lowest numbers go to disk as one {@link ValueStretch}. Runs come by their first numbers, so only
 * the ends of those that overlap stay: one for each time that a worker wrote the group. Only the
 * stretches that hold a wanted rank are read back, and no numbers are ever merged.
 */
public final class GroupValues implements SortedValues, AutoCloseable {
  /** Above every code, with room to add to it. */
  private static final long LAST_CODE = 1L << 56;

  private static final int NOT_LOADED = -1;

  private final Scratch scratch;
  private final long memory;
  private final boolean withSum;
  private final ExactSum sum = new ExactSum();
  private final ValueStretch held = new ValueStretch();
  private final byte[] number = new byte[Words.SLACK];

  /**
   * Where each stored stretch starts, on disk and among the ranks; and then where the last ends.
   */
  private final LongArrayList places = new LongArrayList();

  private final LongArrayList ranks = new LongArrayList();
  private Spool spool;
  private int loaded = NOT_LOADED;
  private long bytesLeftOver;
  private long count;
  private boolean fractions;

  public GroupValues(Scratch scratch, long memory, boolean withSum) {
    this.scratch = scratch;
    // A stretch that is read back is in memory twice.
    this.memory = Math.min(memory / 2, 64 * Sizes.MB);
    this.withSum = withSum;
  }

  /** Gets ready for the next group. */
  public void clear() {
    held.clear();
    places.clear();
    ranks.clear();
    sum.reset();
    loaded = NOT_LOADED;
    bytesLeftOver = 0;
    count = 0;
    fractions = false;
  }

  /** Takes a row, whose run starts at {@code from}. Rows must come in key order. */
  public void add(Batch batch, int row, int from) {
    byte[] bytes = batch.bytes;
    int to = batch.to[row];
    long times = batch.count[row];
    int length = ValueRun.lengthAt(bytes, from, to);
    long first = ValueRun.code(bytes, from, length);
    if (held.bytes() > Math.max(memory, 2 * bytesLeftOver)) {
      store(first);
    }
    if (length > ValueRun.CODE_BYTES || length == to - from) {
      held.addSingle(bytes, from, to, times);
      addToSum(bytes, from, to, times);
      count += times;
      return;
    }
    long[] codes = new long[1 + (to - from - length) / Long.BYTES];
    codes[0] = first;
    for (int index = 1, at = from + length + 1; index < codes.length; index++, at += Long.BYTES) {
      codes[index] = Words.get(bytes, at);
    }
    for (int index = 0; withSum && index < codes.length; index++) {
      addToSum(number, 0, ValueRun.spell(codes[index], number), times);
    }
    count += codes.length * times;
    held.addRun(codes, times);
  }

  private void addToSum(byte[] bytes, int from, int to, long times) {
    if (withSum) {
      fractions |= SortableNumber.hasFraction(bytes, from, to);
      sum.addSortable(bytes, from, to, times);
    }
  }

  private void store(long lastCode) {
    spool = spool == null ? new Spool(scratch.newFile()) : spool;
    if (places.isEmpty()) {
      places.add(spool.size());
      ranks.add(0);
    }
    long stored = held.store(lastCode, spool);
    places.add(spool.size());
    ranks.add(ranks.topLong() + stored);
    bytesLeftOver = held.bytes();
  }

  @Override
  public long count() {
    return count;
  }

  @Override
  public BigDecimal at(long rank) {
    if (places.isEmpty()) {
      return held.at(rank);
    }
    if (loaded == NOT_LOADED) {
      store(LAST_CODE);
    }
    // Every stretch holds at least the start of a row, so no two start at one rank.
    int found = Arrays.binarySearch(ranks.elements(), 0, ranks.size(), rank);
    int stretch = found >= 0 ? found : -found - 2;
    if (stretch != loaded) {
      held.clear();
      held.load(
          spool.read(
              places.getLong(stretch),
              (int) (places.getLong(stretch + 1) - places.getLong(stretch))));
      loaded = stretch;
    }
    return held.at(rank - ranks.getLong(stretch));
  }

  /** It is 0 unless it was asked for. */
  public BigDecimal sum() {
    return sum.total();
  }

  /** It is known only if the sum was asked for. */
  public boolean hasFractions() {
    return fractions;
  }

  /** How many of the numbers are below a bound. */
  public long countBelow(BigDecimal bound) {
    long low = 0;
    for (long high = count; low < high; ) {
      long middle = low + high >>> 1;
      if (at(middle).compareTo(bound) < 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  @Override
  public void close() {
    if (spool != null) {
      spool.close();
    }
  }
}
