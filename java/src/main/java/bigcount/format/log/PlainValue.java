package bigcount.format.log;

import bigcount.base.Words;

/**
 * Finds the end of a value that is nothing special, and checks the text behind it. It leaves all
 * others to {@link LogValue}.
 */
final class PlainValue {
  static final int UNUSUAL = -1;

  private final boolean isNumber;

  /** 0 for any. */
  private final int digits;

  private final long marks;
  private final long doubts;
  final FixedText after;

  private PlainValue(boolean isNumber, int digits, int doubtful, FixedText after) {
    this.isNumber = isNumber;
    this.digits = digits;
    this.after = after;
    marks = Words.repeat(after.text.charAt(0));
    doubts = Words.repeat(doubtful);
  }

  static PlainValue ofDigits(int count, FixedText after) {
    return new PlainValue(true, count, 0, after);
  }

  /** Text that holds the doubtful byte is unusual. */
  static PlainValue ofText(int doubtful, FixedText after) {
    return new PlainValue(false, 0, doubtful, after);
  }

  int end(byte[] bytes, int from, int to) {
    int end = from;
    long word = Words.get(bytes, from);
    if (isNumber) {
      end += Words.first(Words.notDigits(word));
      if (end == from || digits != 0 && end != from + digits) {
        return UNUSUAL;
      }
    } else {
      long stops = Words.equal(word, marks) | Words.equal(word, doubts);
      while (stops == 0 && end < to) {
        end += Long.BYTES;
        word = Words.get(bytes, end);
        stops = Words.equal(word, marks) | Words.equal(word, doubts);
      }
      end += Words.first(stops);
    }
    return after.isAt(bytes, end, to) ? end : UNUSUAL;
  }
}
