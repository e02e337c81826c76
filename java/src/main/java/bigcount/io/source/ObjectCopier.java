package bigcount.io.source;

import bigcount.base.Mask;
import bigcount.base.Words;

/**
 * Copies JSON objects onto a line each, without the white space outside their strings. It takes 64
 * bytes at a time as bit masks, follows only quotes and braces, and never makes a bad object good.
 */
final class ObjectCopier {
  private static final long QUOTES = Words.repeat('"');
  private static final long BACKSLASHES = Words.repeat('\\');
  private static final long BLANKS = Words.repeat(' ');

  /** The bytes of numbers and literals, two of which a blank must go on keeping apart. */
  private static final boolean[] BARE = new boolean[256];

  static {
    for (int value = 0; value < BARE.length; value++) {
      BARE[value] = "{}[],:\"".indexOf(value) < 0;
    }
  }

  /** Its user takes them, and resets their size. */
  final byte[] lines;

  int size;

  /** Of all that it has read. */
  long bytesRead;

  long newlines;

  private long depth;

  /** Among the 64 bytes in hand. The last are all ASCII bytes below a blank or above z. */
  private long quotes;

  private long blanks;
  private long backslashes;
  private long controlsAndBraces;

  /** All ones inside a string. */
  private long quoted;

  /** 1 behind a backslash that escapes the next byte. */
  private long escapes;

  private boolean followsBare;
  private boolean followsGap;

  /** Its user gives it at most so many bytes before it takes the lines. */
  ObjectCopier(int most) {
    lines = new byte[2 * most + Words.SLACK];
  }

  boolean isOpen() {
    return depth > 0;
  }

  /** Starts an object, whose opening brace has been read. */
  void open() {
    depth = 1;
    quoted = 0;
    escapes = 0;
    followsBare = false;
    lines[size++] = '{';
  }

  /**
   * Returns where the object's closing brace is, or else {@code to}; -1 at a control character that
   * JSON does not allow there.
   */
  int copy(byte[] bytes, int from, int to) {
    int at = from;
    while (depth > 0 && at < to) {
      int length = Math.min(Long.SIZE, to - at);
      mark(bytes, at);
      long inside = strings(length);
      long dropped = blanks & ~inside;
      for (long rest = controlsAndBraces & firstBits(length); rest != 0; rest &= rest - 1) {
        int index = Long.numberOfTrailingZeros(rest);
        int value = bytes[at + index];
        boolean isText = (inside >>> index & 1) != 0;
        if (value < ' ') {
          if (isText || !JsonOutline.isSpace(value)) {
            return -1;
          }
          dropped |= 1L << index;
          newlines += value == '\n' ? 1 : 0;
        } else if (!isText && (depth += value == '{' ? 1 : value == '}' ? -1 : 0) == 0) {
          length = index;
          break;
        }
      }
      keep(bytes, at, ~dropped & firstBits(length));
      followsGap = length > 0 && (dropped >>> length - 1 & 1) != 0;
      at += length;
    }
    if (depth == 0) {
      lines[size++] = '}';
      lines[size++] = '\n';
    }
    bytesRead += at - from;
    return at;
  }

  private static long firstBits(int count) {
    return count == 0 ? 0 : -1L >>> Long.SIZE - count;
  }

  /** Marks each string, from its opening quote up to its closing one. */
  private long strings(int length) {
    long escaped = escapes;
    for (long rest = backslashes & ~escaped; rest != 0; rest &= rest - 1 & ~escaped) {
      escaped |= Long.lowestOneBit(rest) << 1;
    }
    escapes = (backslashes & ~escaped) >>> length - 1 & 1;
    long inside = Mask.runningParity(quotes & ~escaped) ^ quoted;
    quoted = inside << Long.SIZE - length >> 63;
    return inside;
  }

  /** All kinds of bytes share one loop, and so its loads. */
  private void mark(byte[] bytes, int at) {
    long noQuotes = 0;
    long noBlanks = 0;
    long others = 0;
    long noBackslash = Words.HIGH_BITS;
    for (int offset = 0; offset < Long.SIZE; offset += Long.BYTES) {
      long word = Words.get(bytes, at + offset);
      long low = word & ~Words.HIGH_BITS;
      long found = ~(low + (0x80 - ' ') * Words.ONES) | low + (0x80 - '{') * Words.ONES;
      others = others >>> 1 | found & ~word & Words.HIGH_BITS;
      noQuotes = noQuotes >>> 1 | Words.unequalAscii(word, QUOTES);
      noBlanks = noBlanks >>> 1 | Words.unequalAscii(word, BLANKS);
      noBackslash &= Words.unequalAscii(word, BACKSLASHES);
    }
    quotes = Mask.transpose(~noQuotes);
    blanks = Mask.transpose(~noBlanks);
    controlsAndBraces = Mask.transpose(others);
    backslashes = noBackslash == Words.HIGH_BITS ? 0 : Mask.match(bytes, at, BACKSLASHES);
  }

  /** Appends each run of marked bytes. */
  private void keep(byte[] bytes, int at, long marks) {
    for (long rest = marks; rest != 0; ) {
      long carried = rest + Long.lowestOneBit(rest);
      int start = at + Long.numberOfTrailingZeros(rest);
      int end = at + Long.numberOfTrailingZeros(carried);
      if (followsBare && (followsGap || start > at) && BARE[bytes[start] & 0xFF]) {
        lines[size++] = ' ';
      }
      Words.copy(bytes, start, lines, size, end - start);
      size += end - start;
      followsBare = BARE[bytes[end - 1] & 0xFF];
      rest &= carried;
    }
  }
}
