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
import java.util.Arrays;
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

  private static final Window EVERYTHING =
      new Window(Batch.DECIMAL, Long.MIN_VALUE, Long.MAX_VALUE);

  private record Window(byte kind, long low, long high) {}

  /** The search for one rank, which is counted from the window's start. */
  private record Target(Window window, long rank, boolean found) {}

  /** Empty in the first pass. */
  private final List<Target> targets = new ArrayList<>();

  /** Those that this pass looks at. Each needs at least two buckets. */
  private final List<Window> windows = new ArrayList<>();

  private final int bucketsEach;
  private final int stride;

  public RankPasses(int buckets, long[] notes) {
    for (int at = 0; at < notes.length; at += WORDS_PER_TARGET) {
      Window window = new Window((byte) notes[at], notes[at + 1], notes[at + 2]);
      Target target = new Target(window, notes[at + 3], notes[at + 4] != 0);
      targets.add(target);
      if (!target.found && !windows.contains(window) && windows.size() < buckets / 2) {
        windows.add(window);
      }
    }
    if (targets.isEmpty()) {
      windows.add(EVERYTHING);
    }
    bucketsEach = buckets / windows.size();
    stride = bucketsEach + BOUNDS;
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
          String why = " from its neighbours, since it has over 64 bits; leave --buckets out";
          throw new BadInput("--buckets cannot tell " + Decimals.plain(exact) + why);
        }
      }
    }
  }

  private void count(Batch batch, Window window, long[] counters, int start) {
    Buckets buckets = Buckets.of(window.low, window.high, bucketsEach);
    for (int row = 0; row < batch.size; row++) {
      byte kind = batch.kind[row];
      long number = batch.number[row];
      long place = kind == window.kind ? number : code(number);
      if ((kind == window.kind || kind == Batch.INTEGER) && buckets.holds(place)) {
        counters[start + buckets.of(place)] += batch.countOf(row);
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
    long[] counters = newCounters();
    BucketCounters.forEach(
        mergeInput.counts().left(),
        counters.length,
        (at, more) -> counters[at] = combine(at, counters[at], more));
    BigDecimal[] values = new BigDecimal[ranks.length];
    long[] notes = new long[WORDS_PER_TARGET * ranks.length];
    for (int index = 0; index < ranks.length; index++) {
      Target former =
          targets.isEmpty() ? new Target(EVERYTHING, ranks[index], false) : targets.get(index);
      Target target = narrow(former, counters);
      Window window = target.window;
      values[index] = target.found ? Decimals.toBigDecimal(window.kind, window.low) : null;
      long[] words = {window.kind, window.low, window.high, target.rank, target.found ? 1 : 0};
      System.arraycopy(words, 0, notes, WORDS_PER_TARGET * index, WORDS_PER_TARGET);
    }
    if (Arrays.asList(values).contains(null)) {
      mergeInput.nextPass().accept(notes);
      return null;
    }
    return new FoundValues(total, ranks, values);
  }

  private Target narrow(Target target, long[] counters) {
    Window window = target.window;
    if (target.found || !windows.contains(window)) {
      return target;
    }
    int start = windows.indexOf(window) * stride;
    int bounds = start + bucketsEach;
    long least = counters[bounds];
    long greatest = counters[bounds + 1];
    boolean integers = least <= greatest;
    boolean decimals = counters[bounds + 2] <= counters[bounds + 3];
    if (window.kind == Batch.DECIMAL && !decimals && integers) {
      return new Target(new Window(Batch.INTEGER, least, greatest), target.rank, least == greatest);
    }
    if (window.kind == Batch.DECIMAL) {
      least = Math.min(counters[bounds + 2], integers ? code(least) : Long.MAX_VALUE);
      greatest = Math.max(counters[bounds + 3], integers ? code(greatest) : Long.MIN_VALUE);
    }
    long rank = target.rank;
    int bucket = 0;
    for (; rank >= counters[start + bucket]; bucket++) {
      if (bucket == bucketsEach - 1) {
        throw new Failure("the input changed between two passes");
      }
      rank -= counters[start + bucket];
    }
    Buckets buckets = Buckets.of(window.low, window.high, bucketsEach);
    long low = Math.max(least, buckets.lowOf(bucket));
    long high = Math.min(greatest, buckets.highOf(bucket));
    // One code may stand for many large integers, so it settles nothing while there are any.
    boolean exact = window.kind == Batch.INTEGER || !integers;
    return new Target(new Window(window.kind, low, high), rank, exact && low == high);
  }
}
