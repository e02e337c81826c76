package bigcount.query.step;

import bigcount.base.Ascii;
import bigcount.base.ByteBuilder;
import bigcount.base.Utf8;
import bigcount.base.Words;
import bigcount.format.Records;

/** Text with a # for each run of letters and digits that starts with a digit or holds four. */
final class IdsMasked extends ValueStep {
  private static final int DIGITS_OF_AN_ID = 4;

  IdsMasked(StepInput input) {
    super(input);
  }

  @Override
  void convert(Records records, int row, int from, int to) {
    byte[] bytes = records.bytes;
    ByteBuilder out = records.block;
    int start = out.size();
    int copied = from;
    // Only a run with a digit in it can be an id, so the search goes from digit to digit.
    for (int digit = nextDigit(bytes, from, to), end = from;
        digit < to;
        digit = nextDigit(bytes, end, to)) {
      int run = runStart(bytes, end, digit);
      int digits = 0;
      for (end = digit; end < to; ) {
        int point = Utf8.codePointAt(bytes, end, to);
        if (!Character.isLetterOrDigit(point)) {
          break;
        }
        digits += Ascii.isDigit(point) ? 1 : 0;
        end += Utf8.length(point);
      }
      if (run == digit || digits >= DIGITS_OF_AN_ID) {
        out.addShort(bytes, copied, run).add('#');
        copied = end;
      }
    }
    if (copied == from) {
      result.set(row, from, to);
    } else {
      result.set(row, start, out.addShort(bytes, copied, to).size());
    }
  }

  private static int nextDigit(byte[] bytes, int from, int to) {
    for (int at = from; at < to; at += Long.BYTES) {
      long digits = ~Words.notDigits(Words.get(bytes, at)) & Words.HIGH_BITS;
      if (digits != 0) {
        return Math.min(to, at + Words.first(digits));
      }
    }
    return to;
  }

  /** Where the letters before a digit start, at the earliest at {@code from}. */
  private static int runStart(byte[] bytes, int from, int digit) {
    int start = digit;
    while (start > from) {
      int before = start - 1;
      while (before > from && (bytes[before] & 0xC0) == 0x80 && start - before < 4) {
        before--;
      }
      int point = Utf8.codePointAt(bytes, before, start);
      if (!Character.isLetterOrDigit(point) || before + Utf8.length(point) != start) {
        break;
      }
      start = before;
    }
    return start;
  }
}
