package bigcount.format;

import bigcount.base.Digits;
import bigcount.base.FieldNotes;
import bigcount.base.NumberParser;
import bigcount.base.Search;
import bigcount.base.Totals.Outcome;
import bigcount.value.number.MissingValue;
import bigcount.value.number.NumberStyle;
import bigcount.value.number.WrittenNumber;

/** Reads the numbers of one field in the way that the job's inputs write them, on one thread. */
public final class NumberReader {
  public final NumberStyle style;

  private final String field;
  private final WrittenNumber written = new WrittenNumber();

  /** Holds the number after a successful {@link #scan}. */
  public final NumberParser parser = written.parser;

  /** The last unit that was found to be the field's. */
  private long knownUnit;

  /** The unit of the value that the field is compared with, or null. */
  private String expectedUnit;

  /** The value that was last no number as it stood, without blanks and quotes. */
  private int from;

  private int to;

  public NumberReader(String field, NumberStyle style) {
    this.field = field;
    this.style = style;
  }

  public NumberReader(Column column) {
    this(column.field(), column.numbers());
  }

  public void expectUnitOf(WrittenNumber value) {
    expectedUnit = value.unit() == 0 ? null : value.unitText();
  }

  public boolean scan(Records records, int row, int start, int end) {
    return style.readsPointAsDecimal() && parser.scan(records.bytes, start, end)
        || scanUnusual(records, row, start, end);
  }

  private boolean scanUnusual(Records records, int row, int start, int end) {
    byte[] bytes = records.bytes;
    from = records.trimStart(start, end);
    to = records.trimEnd(from, end);
    // Spreadsheets can be set to quote every cell.
    if (to - from >= 2 && bytes[from] == '"' && bytes[to - 1] == '"') {
      from++;
      to--;
    }
    if (!written.read(bytes, from, to, style)) {
      return false;
    }
    if (written.unit() != 0 && written.unit() != knownUnit) {
      checkUnit(records, row);
    }
    return true;
  }

  /** Even --skip-bad stops here, since which unit a reader meets first depends on the cut. */
  private void checkUnit(Records records, int row) {
    String unit = written.unitText();
    String other =
        expectedUnit != null ? expectedUnit : records.totals.fields.noteUnit(field, unit);
    if (!unit.equals(other)) {
      String whose = expectedUnit != null ? "--where has " : "other amounts are in ";
      records.refuse(
          row, from, to, "is in " + unit + " where " + whose + other, FieldNotes.unitAdvice(field));
    }
    knownUnit = written.unit();
  }

  /** Whether what {@link #scan} just turned down means "no value". */
  public boolean isMissing(Records records) {
    return MissingValue.isMark(records.bytes, from, to);
  }

  /** Drops the row whose value {@link #scan} just turned down, or stops the run. */
  public void dismiss(Records records, int row, Outcome ifMissing) {
    byte[] bytes = records.bytes;
    if (isMissing(records)) {
      records.drop(row, ifMissing);
    } else if (written.marksOf(bytes, from, to) != WrittenNumber.Marks.NEITHER) {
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
    String doubt = "can be read in more than one way";
    String advice = "name its decimal mark with --decimal , or --decimal .";
    if (style == NumberStyle.BARE) {
      records.reject(row, from, to, doubt, "a list takes --each; for one number, " + advice);
    } else if (written.marksOf(records.bytes, from, to) == WrittenNumber.Marks.BOTH) {
      // It is a good number either way, so --skip-bad must not lose it.
      records.refuse(row, from, to, doubt, advice);
    } else {
      String mark = style.decimalMark == '.' ? "point" : "comma";
      String problem = "is no number where numbers have a decimal " + mark;
      records.reject(
          row, from, to, problem, "mend it, name the mark with --decimal, or use --skip-bad");
    }
  }
}
