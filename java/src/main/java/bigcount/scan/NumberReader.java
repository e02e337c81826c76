package bigcount.scan;

import bigcount.base.ByteBuilder;
import bigcount.base.Digits;
import bigcount.base.NumberParser;
import bigcount.base.Search;
import bigcount.base.Totals.Outcome;
import bigcount.format.Records;
import bigcount.key.MissingValue;
import bigcount.key.NumberStyle;

/** Reads the numbers of one field in the way that its file writes them, on one thread. */
final class NumberReader {
  /** Holds the number after a successful {@link #scan}. */
  final NumberParser parser = new NumberParser();

  final NumberStyle style;
  private final ByteBuilder plain = new ByteBuilder(0);

  /** The value that was last no number as it stood, without blanks and quotes. */
  private int from;

  private int to;

  NumberReader(NumberStyle style) {
    this.style = style;
  }

  boolean scan(Records records, int start, int end) {
    return style.readsPointAsDecimal() && parser.scan(records.bytes, start, end)
        || scanUnusual(records, start, end);
  }

  private boolean scanUnusual(Records records, int start, int end) {
    byte[] bytes = records.bytes;
    from = records.trimStart(start, end);
    to = records.trimEnd(from, end);
    // Spreadsheets can be set to quote every cell.
    if (to - from >= 2 && bytes[from] == '"' && bytes[to - 1] == '"') {
      from++;
      to--;
    }
    plain.resize(0);
    return style.normalise(bytes, from, to, plain) && parser.scan(plain.array(), 0, plain.size());
  }

  /** Whether what {@link #scan} just turned down means "no value". */
  boolean isMissing(Records records) {
    return MissingValue.isMark(records.bytes, from, to);
  }

  /** Drops the row whose value {@link #scan} just turned down, or stops the run. */
  void dismiss(Records records, int row, Outcome ifMissing) {
    byte[] bytes = records.bytes;
    if (isMissing(records)) {
      records.drop(row, ifMissing);
    } else if (NumberStyle.POINT.reads(bytes, from, to)
        || NumberStyle.COMMA.reads(bytes, from, to)) {
      rejectMarks(records, row);
    } else if (Digits.skip(bytes, from + 1, to) - from > NumberParser.MOST_DIGITS) {
      String problem = "has more than the limit of " + NumberParser.MOST_DIGITS + " digits";
      records.reject(row, from, to, problem, null);
    } else {
      boolean list = style == NumberStyle.BARE && Search.indexOf(bytes, from, to, ',') < to;
      records.reject(
          row, from, to, "is no number", list ? "a list takes --each, and a table -f" : null);
    }
  }

  private void rejectMarks(Records records, int row) {
    if (style == NumberStyle.POINT || style == NumberStyle.COMMA) {
      String mark = style == NumberStyle.POINT ? "point" : "comma";
      records.reject(row, from, to, "is no number where numbers have a decimal " + mark, null);
    } else {
      String advice = style == NumberStyle.BARE ? "a list takes --each; for one number, " : "";
      advice += "name its decimal mark with --decimal , or --decimal .";
      records.reject(row, from, to, "can be read in more than one way", advice);
    }
  }
}
