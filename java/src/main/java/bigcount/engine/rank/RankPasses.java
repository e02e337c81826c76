package bigcount.engine.rank;

import bigcount.base.BadInput;
import bigcount.base.Batch;
import bigcount.base.Decimals;
import bigcount.base.Failure;
import bigcount.base.KeySink;
import bigcount.engine.merge.MergeInput;
import bigcount.io.countfile.BucketCounters;
import bigcount.io.countfile.CountFileWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds ranks with a fixed number of counters: each pass takes a histogram of the window that holds
 * a rank, and the bucket with the rank is the next window. Windows are ranges of integers where
 * there are no decimals, and else ranges of {@link Decimals#code}s.
 */
public final class RankPasses {
  /** Behind its counters, a window has: least and greatest integer, least and greatest decimal. */
  private static final int BOUNDS = 4;

  private static final int WORDS_PER_TARGET = 5;

  /** The search for one rank, which is counted from the window's start. */
  private static final class Target {
    byte kind = Batch.DECIMAL;
    long low = Long.MIN_VALUE;
    long high = Long.MAX_VALUE;
    long rank;
    boolean found;
    int window = -1;

    void narrow(byte newKind, long newLow, long newHigh, boolean exact) {
      kind = newKind;
      low = newLow;
      high = newHigh;
      found = exact && low == high;
    }
  }

  private record Window(byte kind, Buckets buckets) {}

  private final List<Target> targets = new ArrayList<>();
  private final List<Window> windows = new ArrayList<>();
  private final boolean first;
  private final int bucketsEach;
  private final int stride;

  public RankPasses(int buckets, long[] notes) {
    first = notes.length == 0;
    for (int at = 0; at < notes.length; at += WORDS_PER_TARGET) {
      Target target = new Target();
      target.narrow((byte) notes[at], notes[at + 1], notes[at + 2], notes[at + 3] != 0);
      target.rank = notes[at + 4];
      targets.add(target);
    }
    // Ranks are sorted, so those that share a window are neighbours.
    List<Target> leaders = first ? List.of(new Target()) : new ArrayList<>();
    for (Target target : targets) {
      Target last = leaders.isEmpty() ? null : leaders.get(leaders.size() - 1);
      boolean shares =
          last != null
              && last.kind == target.kind
              && last.low == target.low
              && last.high == target.high;
      if (!target.found && !shares && leaders.size() < buckets / 2) {
        leaders.add(target);
        shares = true;
      }
      target.window = shares && !target.found ? leaders.size() - 1 : -1;
    }
    bucketsEach = buckets / leaders.size();
    stride = bucketsEach + BOUNDS;
    for (Target leader : leaders) {
      windows.add(new Window(leader.kind, Buckets.of(leader.low, leader.high, bucketsEach)));
    }
  }

  private long[] newCounters() {
    long[] counters = new long[stride * windows.size()];
    for (int bound = bucketsEach; bound < counters.length; bound += stride) {
      counters[bound] = Long.MAX_VALUE;
      counters[bound + 1] = Long.MIN_VALUE;
      counters[bound + 2] = Long.MAX_VALUE;
      counters[bound + 3] = Long.MIN_VALUE;
    }
    return counters;
  }

  /** Rounds down, so that no integer shares the code of the decimal 2^63. */
  private static long code(long integer) {
    double nearest = integer;
    return Decimals.code(
        nearest >= 0x1p63 || (long) nearest > integer ? Math.nextDown(nearest) : nearest);
  }

  public KeySink sink(CountFileWriter writer) {
    return BucketCounters.sink(newCounters(), this::count, writer);
  }

  private void count(Batch batch, long[] counters) {
    if (batch.rowsOf(Batch.TEXT) > 0) {
      toDoubles(batch);
    }
    for (int window = 0; window < windows.size(); window++) {
      count(batch, windows.get(window), counters, window * stride);
    }
  }

  /** Counters cover ranges of longs and doubles, so a number that is neither cannot be found. */
  private static void toDoubles(Batch batch) {
    for (int row = 0; row < batch.size; row++) {
      if (batch.kind[row] == Batch.TEXT) {
        BigDecimal exact = batch.numberOf(row);
        double value = exact.doubleValue();
        batch.kind[row] = Batch.DECIMAL;
        batch.number[row] = Decimals.code(value);
        if (Double.isInfinite(value)
            || Decimals.isInteger(value)
            || batch.numberOf(row).compareTo(exact) != 0) {
          throw new BadInput(
              "--buckets cannot tell "
                  + Decimals.plain(exact)
                  + " from its neighbours, since it has over 64 bits; leave --buckets out");
        }
      }
    }
  }

  private void count(Batch batch, Window window, long[] counters, int start) {
    for (int row = 0; row < batch.size; row++) {
      byte kind = batch.kind[row];
      long number = batch.number[row];
      long place = kind == window.kind ? number : code(number);
      if ((kind == window.kind || kind == Batch.INTEGER) && window.buckets.holds(place)) {
        counters[start + window.buckets.of(place)] += batch.countOf(row);
        int bound = start + bucketsEach + (kind == Batch.INTEGER ? 0 : 2);
        counters[bound] = Math.min(counters[bound], number);
        counters[bound + 1] = Math.max(counters[bound + 1], number);
      }
    }
  }

  private long combine(int index, long sum, long counter) {
    int bound = index % stride - bucketsEach;
    return bound < 0
        ? sum + counter
        : bound % 2 == 0 ? Math.min(sum, counter) : Math.max(sum, counter);
  }

  /** The value at each rank, or null after leaving the notes for another pass. */
  public FoundValues advance(long total, long[] ranks, MergeInput mergeInput) {
    long[] counters =
        BucketCounters.combine(newCounters(), mergeInput.counts().left(), this::combine);
    for (int index = 0; first && index < ranks.length; index++) {
      Target target = new Target();
      target.rank = ranks[index];
      target.window = 0;
      targets.add(target);
    }
    BigDecimal[] values = new BigDecimal[targets.size()];
    long[] notes = new long[WORDS_PER_TARGET * targets.size()];
    boolean done = true;
    for (int index = 0; index < values.length; index++) {
      Target target = targets.get(index);
      if (target.window >= 0) {
        narrow(target, counters);
      }
      values[index] = target.found ? Decimals.toBigDecimal(target.kind, target.low) : null;
      done &= target.found;
      long[] words = {target.kind, target.low, target.high, target.found ? 1 : 0, target.rank};
      System.arraycopy(words, 0, notes, WORDS_PER_TARGET * index, WORDS_PER_TARGET);
    }
    if (!done) {
      mergeInput.nextPass().accept(notes);
    }
    return done ? new FoundValues(total, ranks, values) : null;
  }

  private void narrow(Target target, long[] counters) {
    int start = target.window * stride;
    int bounds = start + bucketsEach;
    long least = counters[bounds];
    long greatest = counters[bounds + 1];
    boolean integers = least <= greatest;
    boolean decimals = counters[bounds + 2] <= counters[bounds + 3];
    if (target.kind == Batch.DECIMAL && !decimals && integers) {
      target.narrow(Batch.INTEGER, least, greatest, true);
      return;
    }
    if (target.kind == Batch.DECIMAL) {
      least = Math.min(counters[bounds + 2], integers ? code(least) : Long.MAX_VALUE);
      greatest = Math.max(counters[bounds + 3], integers ? code(greatest) : Long.MIN_VALUE);
    }
    int bucket = 0;
    for (; target.rank >= counters[start + bucket]; bucket++) {
      if (bucket == bucketsEach - 1) {
        throw new Failure("the input changed between two passes");
      }
      target.rank -= counters[start + bucket];
    }
    Buckets buckets = windows.get(target.window).buckets;
    // One code may stand for many large integers, so it settles nothing while there are any.
    boolean exact = target.kind == Batch.INTEGER || !integers;
    target.narrow(
        target.kind,
        Math.max(least, buckets.lowOf(bucket)),
        Math.min(greatest, buckets.highOf(bucket)),
        exact);
  }
}
