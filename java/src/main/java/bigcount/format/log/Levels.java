package bigcount.format.log;

import static bigcount.format.log.LogText.MISFIT;

import bigcount.base.Ascii;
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

  private Levels() {}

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
