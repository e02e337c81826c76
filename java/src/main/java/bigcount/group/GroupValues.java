package bigcount.group;

import bigcount.base.Batch;
import bigcount.base.ExactSum;
import bigcount.base.Scratch;
import bigcount.base.SortableNumber;
import bigcount.base.Words;
import bigcount.counting.ValueRun;
import bigcount.rank.SortedValues;
import it.unimi.dsi.fastutil.objects.ObjectHeapPriorityQueue;
import java.math.BigDecimal;
import java.util.Arrays;

/**
 * The numbers of one group at a time. Its runs are held as they come, and a rank is selected among
 * them. If they do not fit, or a number is too long for a code, they are merged into {@link
 * SpooledValues}. Runs come by their first numbers, so only those that overlap are then held: one
 * for each time that a worker wrote the group.
 */
public final class GroupValues implements SortedValues, AutoCloseable {
  private static final int BYTES_PER_RUN = 72;

  private final long memory;
  private final boolean withSum;
  
  private final ExactSum sum = new ExactSum();
  private final SpooledValues spooled;
  private final ObjectHeapPriorityQueue<DecodedRun> overlapping = new ObjectHeapPriorityQueue<>();

  private final byte[] number = new byte[Words.SLACK];
  private DecodedRun[] held = new DecodedRun[16];
  private int heldCount;
  private long heldBytes;
  private boolean merging;
  private long count;
  private boolean fractions;

  public GroupValues(Scratch scratch, long memory, boolean withSum) {
    this.withSum = withSum;
    this.memory = memory;
    spooled = new SpooledValues(scratch, memory);
  }

  /** Gets ready for the next group. */
  public void clear() {
    dropHeld();
    overlapping.clear();
    spooled.clear();
    sum.reset();
    merging = false;
    count = 0;
    fractions = false;
  }

  private void dropHeld() {
    Arrays.fill(held, 0, heldCount, null);
    heldCount = 0;
    heldBytes = 0;
  }

  /** Takes a row, whose run starts at {@code from}. Rows must come in key order. */
 public void add(Batch batch, int row, int from) {
    byte[] bytes = batch.bytes;
    int to = batch.to[row];
    long times = batch.count[row];
    int length = ValueRun.lengthAt(bytes, from, to);
    boolean coded = length <= ValueRun.CODE_BYTES;
    if (merging || !coded || heldBytes > memory) {
      mergeUpTo(ValueRun.code(bytes, from, length));
    }
    if (!coded || merging && length == to - from) {
      spooled.add(bytes, from, to, times);
      addToSum(bytes, from, to, times);
      count += times;
    } else if (merging) {
      overlapping.enqueue(decode(bytes, from, to, times));
    } else {
      held = heldCount < held.length ? held : Arrays.copyOf(held, 2 * heldCount);
      held[heldCount] = decode(bytes, from, to, times);
      heldBytes += BYTES_PER_RUN + (long) Long.BYTES * held[heldCount++].to;
    }
  }

  private DecodedRun decode(byte[] bytes, int from, int to, long times) {
    int length = ValueRun.lengthAt(bytes, from, to);
    long[] codes = new long[1 + (to - from - length) / Long.BYTES];
    codes[0] = ValueRun.code(bytes, from, length);
    for (int index = 1, at = from + length + 1; index < codes.length; index++, at += Long.BYTES) {
      codes[index] = Words.get(bytes, at);
    }
    for (int index = 0; withSum && index < codes.length; index++) {
      addToSum(number, 0, spell(codes[index]), times);
    }
    count += codes.length * times;
    return new DecodedRun(codes, times);
  }

  private void addToSum(byte[] bytes, int from, int to, long times) {
    if (withSum) {
      fractions |= SortableNumber.hasFraction(bytes, from, to);
      sum.addSortable(bytes, from, to, times);
    }
  }

  private void mergeUpTo(long last) {
    merging = true;
    for (int index = 0; index < heldCount; index++) {
      held[index].from = 0;
      overlapping.enqueue(held[index]);
    }
    dropHeld();
    while (!overlapping.isEmpty() && overlapping.first().codes[overlapping.first().from] <= last) {
      DecodedRun run = overlapping.first();
      spooled.add(number, 0, spell(run.codes[run.from++]), run.times);
      if (run.from == run.codes.length) {
        overlapping.dequeue();
      } else {
        overlapping.changed();
      }
    }
  }

  /** Puts the code's bytes in {@link #number}, and returns their length. */
  private int spell(long code) {
    Words.put(number, 0, ValueRun.word(code));
    return ValueRun.length(code);
  }

  @Override
  public long count() {
    return count;
  }

  @Override
  public BigDecimal at(long rank) {
    if (merging) {
      mergeUpTo(Long.MAX_VALUE);
      return spooled.at(rank);
    }
    return SortableNumber.toBigDecimal(number, 0, spell(DecodedRun.select(held, heldCount, rank)));
  }

  @Override
 public void close() { spooled.close(); }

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
    // So many look-ups are quicker in one sorted list.
    merging = true;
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
}
