package bigcount.query.step;

import bigcount.base.Ascii;
import bigcount.base.ByteBuilder;
import bigcount.base.Utf8;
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
    int run = from;
    int digits = 0;
    for (int at = from; at <= to; ) {
      int point = at < to ? Utf8.codePointAt(bytes, at, to) : ' ';
      int next = at + Utf8.length(point);
      if (Ascii.isDigit(point)) {
        digits++;
      } else if (!Character.isLetterOrDigit(point)) {
        if (digits >= DIGITS_OF_AN_ID || digits > 0 && Ascii.isDigit(bytes[run])) {
          out.addShort(bytes, copied, run).add('#');
          copied = at;
        }
        run = next;
        digits = 0;
      }
      at = next;
    }
    result.set(row, start, out.addShort(bytes, copied, to).size());
  }
}
