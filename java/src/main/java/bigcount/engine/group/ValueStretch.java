package bigcount.engine.group;

import bigcount.base.ByteBuilder;
import bigcount.base.FileBytes;
import bigcount.base.SortableNumber;
import bigcount.base.Words;
import bigcount.engine.table.ValueRun;
import bigcount.io.output.Spool;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.math.BigDecimal;
import java.util.Arrays;

/**
 * Some numbers that are neighbours in their group's order, in memory. They stay in the runs in
 * which they came, which may overlap, and a rank is selected among them.
 */
final class ValueStretch {
  private static final int BYTES_PER_RUN = 72;

  /** Before a number in {@link #singles} stands how many there are up to its last occurrence. */
  private static final int HEADER = Long.BYTES;

  /**
   * The numbers that had a row to themselves, and so came in order. Only these can be too long for
   * a code.
   */
  private final ByteBuilder singles = new ByteBuilder(0);

  private final IntArrayList singleEnds = new IntArrayList();
  private final byte[] number = new byte[Words.SLACK];
  private DecodedRun[] runs = new DecodedRun[16];
  private int runCount;
  private long runBytes;

  long bytes() {
    return runBytes + singles.size() + (long) Integer.BYTES * singleEnds.size();
  }

  void clear() {
    Arrays.fill(runs, 0, runCount, null);
    runCount = 0;
    runBytes = 0;
    singles.resize(0);
    singleEnds.clear();
  }

  void addSingle(byte[] bytes, int from, int to, long times) {
    singles.addWord(singlesBefore(singleEnds.size()) + times).addShort(bytes, from, to);
    singleEnds.add(singles.size());
  }

  void addRun(long[] codes, long times) {
    runs = runCount < runs.length ? runs : Arrays.copyOf(runs, 2 * runCount);
    runs[runCount++] = new DecodedRun(codes, times);
    runBytes += BYTES_PER_RUN + (long) Long.BYTES * codes.length;
  }

  private int singleStart(int index) {
    return index == 0 ? 0 : singleEnds.getInt(index - 1);
  }

  private long singlesBefore(int index) {
    return index == 0 ? 0 : Words.get(singles.array(), singleStart(index - 1));
  }

  /** How many numbers of the runs are no greater than one of the singles. */
  private long inRunsUpTo(int single) {
    int from = singleStart(single) + HEADER;
    long code = ValueRun.code(singles.array(), from, singleEnds.getInt(single) - from);
    long count = 0;
    for (int index = 0; index < runCount; index++) {
      count += runs[index].countUpTo(code) * runs[index].times;
    }
    return count;
  }

  BigDecimal at(long rank) {
    // The first single whose last occurrence is at the rank or behind it.
    int low = 0;
    for (int high = singleEnds.size(); low < high; ) {
      int middle = low + high >>> 1;
      if (singlesBefore(middle + 1) + inRunsUpTo(middle) > rank) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    if (low < singleEnds.size() && singlesBefore(low) + inRunsUpTo(low) <= rank) {
      return SortableNumber.toBigDecimal(
          singles.array(), singleStart(low) + HEADER, singleEnds.getInt(low));
    }
    long code = DecodedRun.select(runs, runCount, rank - singlesBefore(low));
    return SortableNumber.toBigDecimal(number, 0, ValueRun.spell(code, number));
  }

  /**
   * Moves the singles, and the codes up to a bound, to the spool; returns how many numbers those
   * are. What is stored is the numbers of runs and of singles, and then each single and each run as
   * its count, its length and its content.
   */
  long store(long lastCode, Spool spool) {
    DecodedRun[] old = Arrays.copyOf(runs, runCount);
    ByteBuilder out = new ByteBuilder(0).addWord(old.length).addWord(singleEnds.size());
    long count = singlesBefore(singleEnds.size());
    for (int index = 0; index < singleEnds.size(); index++) {
      int from = singleStart(index) + HEADER;
      out.addWord(singlesBefore(index + 1) - singlesBefore(index))
          .addWord(singleEnds.getInt(index) - from);
      drainIfFull(out.addShort(singles.array(), from, singleEnds.getInt(index)), spool);
    }
    clear();
    for (DecodedRun run : old) {
      int stored = run.countUpTo(lastCode);
      out.addWord(run.times).addWord(stored);
      for (int index = 0; index < stored; index++) {
        out.addWord(run.codes[index]);
      }
      drainIfFull(out, spool);
      count += stored * run.times;
      if (stored < run.codes.length) {
        addRun(Arrays.copyOfRange(run.codes, stored, run.codes.length), run.times);
      }
    }
    spool.drain(out);
    return count;
  }

  private static void drainIfFull(ByteBuilder out, Spool spool) {
    if (out.size() >= FileBytes.LARGEST_TRANSFER) {
      spool.drain(out);
    }
  }

  /** Takes back what {@link #store} wrote. */
  void load(byte[] stored) {
    int at = 2 * Long.BYTES;
    for (long left = Words.get(stored, Long.BYTES); left > 0; left--) {
      int from = at + 2 * Long.BYTES;
      int to = from + (int) Words.get(stored, at + Long.BYTES);
      addSingle(stored, from, to, Words.get(stored, at));
      at = to;
    }
    for (long left = Words.get(stored, 0); left > 0; left--) {
      long times = Words.get(stored, at);
      long[] codes = new long[(int) Words.get(stored, at + Long.BYTES)];
      at += 2 * Long.BYTES;
      for (int index = 0; index < codes.length; index++, at += Long.BYTES) {
        codes[index] = Words.get(stored, at);
      }
      if (codes.length > 0) {
        addRun(codes, times);
      }
    }
  }
}
