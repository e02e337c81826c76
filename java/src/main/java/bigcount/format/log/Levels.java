package bigcount.format.log;

import static bigcount.format.log.LogText.MISFIT;

import bigcount.base.Ascii;
import bigcount.base.Batch;
import bigcount.base.Slices;
import bigcount.base.Words;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Locale;

/** Knows the names of the levels in applications' logs. */
final class Levels {
  /** These may also be in small letters, or start with a capital. */
  private static final String USUAL =
      "TRACE DEBUG INFO INFORMATION NOTICE WARN WARNING ERR ERROR CRIT CRITICAL ALERT EMERG EMERGENCY FATAL PANIC SEVERE VERBOSE";

  /** Those of java.util.logging and PostgreSQL are plain words too, and so are the short ones. */
  private static final String IN_CAPITALS =
      "FINE FINER FINEST CONFIG SUCCESS LOG DETAIL HINT QUERY CONTEXT STATEMENT TRC VRB DBG INF WRN FTL V D I W E F";

  private static final long SMALL = Words.repeat('a' - 'A');

  /** So large that a look-up seldom needs a second probe, whose branch could not be predicted. */
  private static final int SPARSE = 2048;

  private static final int SLOT_BITS = 8;
  private static final int SPREAD = 0x9E3779B1;
  private static final LongSet CODES = new LongOpenHashSet(SPARSE);

  static {
    String small = USUAL.toLowerCase(Locale.ROOT);
    for (String name : String.join(" ", USUAL, small, IN_CAPITALS).split(" ")) {
      long code = code(Words.padded(Ascii.bytes(name)), 0, name.length());
      // The second spelling starts with a capital.
      CODES.add(code);
      CODES.add(code & ~('a' - 'A'));
    }
  }

  /** By a hash of their first four bytes: words that started with a level, and its length. */
  private final long[] words = new long[1 << SLOT_BITS];

  private final int[] lengths = new int[words.length];

  /**
   * Finds a level of two to seven capitals at an offset in each row, or behind one blank there. The
   * other rows get a doubt.
   */
  void find(Batch batch, int offset, Slices levels, long[] doubts) {
    byte[] bytes = batch.bytes;
    for (int row = 0, size = batch.size; row < size; row++) {
      int from = batch.from[row] + offset;
      from += (bytes[from] & 0xFF ^ ' ') - 1 >>> Integer.SIZE - 1;
      long word = Words.get(bytes, from);
      int slot = (int) word * SPREAD >>> Integer.SIZE - SLOT_BITS;
      int length = lengths[slot];
      // The byte behind the level must be the same too.
      if (length == 0 || (word ^ words[slot]) << (~length << 3) != 0) {
        length = doubts[row] == 0 ? end(bytes, from, false) - from : 0;
        boolean isShort = length > 1 && length < Long.BYTES;
        doubts[row] |= isShort ? 0 : 1;
        words[slot] = word;
        lengths[slot] = isShort ? length : 0;
      }
      levels.set(row, from, from + length);
    }
  }

  /** Where a level ends, which may be in a digit as trace3 does; MISFIT if none starts here. */
  static int end(byte[] bytes, int from, boolean inAnyCase) {
    long word = Words.get(bytes, from) | SMALL;
    int end =
        from + Words.first(Words.below(word, 'a') | ~Words.below(word, 'z' + 1) & Words.HIGH_BITS);
    while (Ascii.isLetter(bytes[end])) {
      end++;
    }
    if (!CODES.contains(code(bytes, from, end - from)) || !inAnyCase && bytes[end - 1] > 'Z') {
      return MISFIT;
    } else if (bytes[end] == ' ') {
      return end;
    }
    // Behind klog's letter stands the month.
    boolean hasDigit = Ascii.isDigit(bytes[end]);
    if (hasDigit && end == from + 1) {
      return end;
    }
    end += hasDigit ? 1 : 0;
    return switch (bytes[end]) {
      case ' ', '\t', '\r', '\n', ']', ':', '|', ',', '/' -> end;
      default -> MISFIT;
    };
  }

  /** The first eight letters, and how many there are. */
  private static long code(byte[] bytes, int from, int length) {
    return (Words.get(bytes, from) & Words.firstBytes(Math.min(length, Long.BYTES)))
        + ((long) length << Long.SIZE - Byte.SIZE);
  }
}
