package bigcount.query.scan;

import bigcount.base.ByteBuilder;
import bigcount.base.KeySink;
import bigcount.base.Mask;
import bigcount.base.Totals;
import bigcount.base.Words;
import bigcount.format.ListCutter;
import bigcount.format.Records;

/**
 * Counts values of up to four digits straight from the bytes, in an array. It tallies spellings,
 * not numbers, so 7 and 07 stay apart until {@link #drain} hands them to the usual key shaping.
 *
 * <p>A spelling's index holds each digit inverted in a nibble, so that zero means "no digit".
 *
 * <p>It saves 88% of the processor time of mode on ages.
 */
final class DigitTally {
  private static final int MOST_DIGITS = 4;
  private static final int SLOTS = 1 << 4 * MOST_DIGITS;
  private static final int MOST_GAP = 2;

  /** Runs shorter than this are not worth looking for again at once. */
  private static final int LONG_RUN = 256;

  private static final int MIXED_STRETCH = 8192;
  // The classes of bytes go on from those that the totals know.
  private static final int SPACING = 4;
  private static final int NO_SEPARATOR = 8;

  /** Which nibble of an index holds the first, second, third and fourth digit. */
  private static final int[] NIBBLE_SHIFTS = {0, 8, 4, 12};

  private final boolean list;
  private final byte[] classes = new byte[256];
  private final int[] singles = new int[SLOTS];

  /** For runs of one or two digits: tallies of two values at once, by width. */
  private final int[][] pairs = new int[3][];

  private int seen;
  private boolean stuck;

  DigitTally(boolean list, int delimiter) {
    this.list = list;
    for (int value = 0; value < classes.length; value++) {
      boolean separates = list ? ListCutter.separates(value, delimiter) : value == '\n';
      int kind = value == ',' ? Totals.COMMAS : value == ';' ? Totals.SEMICOLONS : SPACING;
      classes[value] = (byte) (!separates ? NO_SEPARATOR : delimiter < 0 ? kind : SPACING);
    }
  }

  /** Whether a block opens with a short value, and digits are not what separates values. */
  static boolean suits(byte[] bytes, int delimiter) {
    int width = Words.first(Words.notDigits(Words.get(bytes, 0)));
    return width > 0 && width <= MOST_DIGITS && (delimiter < '0' || delimiter > '9');
  }

  /** Counts from the block's start until something else turns up; returns where that is. */
  int consume(byte[] bytes, int end, Totals totals) {
    int at = 0;
    stuck = false;
    while (at < end) {
      int afterRun = equalRun(bytes, at, end);
      int stretch = afterRun - at < LONG_RUN ? MIXED_STRETCH : 1;
      int afterMixed = mixed(bytes, afterRun, Math.min(end, afterRun + stretch), end);
      boolean hopeless = stuck && afterMixed - at < LONG_RUN;
      at = afterMixed;
      if (hopeless) {
        break;
      }
    }
    totals.sawSeparators(seen);
    return at;
  }

  /** Counts the values that look like the first: the same width, the same separator. */
  private int equalRun(byte[] bytes, int from, int end) {
    long word = Words.get(bytes, from);
    int width = Words.first(Words.notDigits(word));
    int gap = width == 0 || width > MOST_DIGITS ? 0 : gapLength(bytes, from + width);
    if (gap == 0) {
      return from;
    }
    int period = width + gap;
    long digits = Words.firstBytes(width);
    long one = Words.firstBytes(period);
    long pattern = digits & Words.repeat('0') | word & one & ~digits;
    long carry = digits & Words.repeat(0x76) | one & ~digits & Words.repeat(0x7F);
    if (width > 2) {
      return run(bytes, from, end, new LineRun(period, pattern, carry, one, 12), singles);
    }
    if (pairs[width] == null) {
      pairs[width] = new int[SLOTS];
    }
    int bits = 8 * period;
    // Multiplying by this repeats a value behind itself.
    long both = 1 | 1L << bits;
    LineRun twice = new LineRun(2 * period, pattern * both, carry * both, one * both, bits - 4);
    return run(bytes, from, end, twice, pairs[width]);
  }

  private int gapLength(byte[] bytes, int at) {
    if (bytes[at] == '\r' && bytes[at + 1] == '\n') {
      return 2;
    }
    int gap = 0;
    while (gap < (list ? MOST_GAP : 1) && classes[bytes[at + gap] & 0xFF] != NO_SEPARATOR) {
      seen |= classes[bytes[at + gap] & 0xFF];
      gap++;
    }
    return gap;
  }

  /**
   * A word XOR the pattern leaves digit values and zeros; adding the carry then sets a high bit in
   * any byte that held something else. A shift by {@code fold} brings the digits into 16 bits.
   */
  private record LineRun(int stride, long pattern, long carry, long used, int fold) {}

  private static int run(byte[] bytes, int from, int end, LineRun run, int[] tally) {
    int stride = run.stride();
    long pattern = run.pattern();
    long carry = run.carry();
    long used = run.used();
    int fold = run.fold();
    long checked = used & Words.HIGH_BITS;
    int inverse = index((~carry & used & Words.ONES) * 15, fold);
    // As a mask, the length tells the compiler that no index is out of bounds.
    int slots = tally.length - 1;
    int at = from;
    for (int last = end - 4 * stride; at <= last; at += 4 * stride) {
      long a = Words.get(bytes, at) ^ pattern;
      long b = Words.get(bytes, at + stride) ^ pattern;
      long c = Words.get(bytes, at + 2 * stride) ^ pattern;
      long d = Words.get(bytes, at + 3 * stride) ^ pattern;
      if (((a + carry | b + carry | c + carry | d + carry | a | b | c | d) & checked) != 0) {
        break;
      }
      tally[((int) (a | a >>> fold) ^ inverse) & slots]++;
      tally[((int) (b | b >>> fold) ^ inverse) & slots]++;
      tally[((int) (c | c >>> fold) ^ inverse) & slots]++;
      tally[((int) (d | d >>> fold) ^ inverse) & slots]++;
    }
    return at;
  }

  private static int index(long digits, int fold) {
    return (int) (digits | digits >>> fold) & SLOTS - 1;
  }

  /** Counts values of any widths, window by window, by a bit mask of the bytes between them. */
  private int mixed(byte[] bytes, int from, int lastWindow, int blockEnd) {
    int start = from;
    stuck = false;
    for (int window = from; window < lastWindow && !stuck; window += 64) {
      long inBlock = blockEnd - window < 64 ? (1L << blockEnd - window) - 1 : -1L;
      start = mixedWindow(bytes, window, start, notDigits(bytes, window) & inBlock);
    }
    return start;
  }

  private int mixedWindow(byte[] bytes, int window, int firstStart, long allGaps) {
    int[] tally = singles;
    byte[] byteClasses = classes;
    int slots = tally.length - 1;
    int start = firstStart;
    int kinds = 0;
    // Each value is tallied one turn late. Tallied at once, runs often took a third longer.
    // The first turn tallies an empty value, which is taken off here.
    int waiting = 0;
    tally[waiting]--;
    stuck = allGaps == 0;
    for (long gaps = allGaps; gaps != 0; gaps &= gaps - 1) {
      int end = window + Long.numberOfTrailingZeros(gaps);
      int bits = end - start << 3;
      long word = Words.get(bytes, start);
      int kind = byteClasses[(int) (word >>> bits) & byteClasses.length - 1];
      if (bits > 8 * MOST_DIGITS || kind == NO_SEPARATOR) {
        stuck = true;
        break;
      }
      kinds |= kind;
      long digits = ~(word | -1L << bits) & 0x0F0F0F0FL;
      tally[waiting & slots]++;
      waiting = (int) (digits | digits >>> 12);
      start = end + 1;
    }
    seen |= kinds;
    tally[waiting & slots]++;
    return start;
  }

  private static long notDigits(byte[] bytes, int at) {
    long matrix = 0;
    for (int index = 0; index < 8; index++) {
      matrix = matrix >>> 1 | Words.notDigits(Words.get(bytes, at + 8 * index));
    }
    return Mask.transpose(matrix);
  }

  /** Hands on each spelling with its count, and returns how many empty values it dropped. */
  long drain(Records records, boolean keepsEmpty, KeySink sink) {
    for (int[] tally : pairs) {
      for (int index = 0; tally != null && index < SLOTS; index++) {
        if (tally[index] != 0) {
          singles[index & 0x0F0F] += tally[index];
          singles[index >> 4 & 0x0F0F] += tally[index];
          tally[index] = 0;
        }
      }
    }
    ByteBuilder spellings = new ByteBuilder(0);
    records.size = 0;
    records.use(spellings);
    for (int index = keepsEmpty ? 0 : 1; index < SLOTS; index++) {
      if (singles[index] != 0) {
        int start = spellings.size();
        spell(index, spellings);
        records.use(spellings);
        records.addText(start, spellings.size(), singles[index], sink);
        singles[index] = 0;
      }
    }
    records.flushTo(sink);
    long empty = singles[0];
    singles[0] = 0;
    return empty;
  }

  private static void spell(int index, ByteBuilder out) {
    for (int shift : NIBBLE_SHIFTS) {
      if ((index >> shift & 15) != 0) {
        out.add('0' + (~index >> shift & 15));
      }
    }
  }
}
