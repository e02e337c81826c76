package bigcount.engine.group;

import java.util.concurrent.ThreadLocalRandom;

/** The codes of one {@link ValueRun}. */
final class DecodedRun {
  final long[] codes;

  /** How often each of them occurs. */
  final long times;

  /** The codes that are still of interest to a selection. */
  private int from;

  private int to;

  /** Where the codes below a pivot end, and where those equal to it do. */
  private int belowEnd;

  private int equalEnd;

  DecodedRun(long[] codes, long times) {
    this.codes = codes;
    this.times = times;
    to = codes.length;
  }

  /** How many of its codes are at most this one. */
  int countUpTo(long code) {
    from = 0;
    to = codes.length;
    return firstAtLeast(code + 1);
  }

  /** The code at a rank among all that the runs hold. It is a quickselect that moves nothing. */
  static long select(DecodedRun[] runs, int count, long rank) {
    if (count == 1) {
      return runs[0].codes[(int) (rank / runs[0].times)];
    }
    for (int index = 0; index < count; index++) {
      runs[index].from = 0;
      runs[index].to = runs[index].codes.length;
    }
    long wanted = rank;
    for (int left = count; ; ) {
      DecodedRun chosen = runs[ThreadLocalRandom.current().nextInt(left)];
      long pivot = chosen.codes[chosen.from + chosen.to >>> 1];
      long below = 0;
      long notAbove = 0;
      for (int index = 0; index < left; index++) {
        DecodedRun run = runs[index];
        run.split(pivot);
        below += (run.belowEnd - run.from) * run.times;
        notAbove += (run.equalEnd - run.from) * run.times;
      }
      if (wanted >= below && wanted < notAbove) {
        return pivot;
      }
      left = narrow(runs, left, wanted < below);
      wanted -= wanted < below ? 0 : notAbove;
    }
  }

  private int firstAtLeast(long pivot) {
    int low = from;
    for (int length = to - from; length > 0; length >>>= 1) {
      int half = length >>> 1;
      low += length - half & (int) (codes[low + half] - pivot >> 63);
    }
    return low;
  }

  private void split(long pivot) {
    int low = firstAtLeast(pivot);
    belowEnd = low;
    while (low < to && codes[low] == pivot) {
      low++;
    }
    equalEnd = low;
  }

  /**
   * Keeps one side of the pivot, moves the runs that still have codes to the front, and counts
   * them.
   */
  private static int narrow(DecodedRun[] runs, int count, boolean lower) {
    int kept = 0;
    for (int index = 0; index < count; index++) {
      DecodedRun run = runs[index];
      run.from = lower ? run.from : run.equalEnd;
      run.to = lower ? run.belowEnd : run.to;
      if (run.from < run.to) {
        runs[index] = runs[kept];
        runs[kept++] = run;
      }
    }
    return kept;
  }
}
