package bigcount.schema;

import bigcount.base.Ascii;
import bigcount.base.ByteBuilder;
import bigcount.format.Column;
import bigcount.value.address.AddressParser;
import bigcount.value.number.MissingValue;
import bigcount.value.number.WrittenNumber;
import bigcount.value.time.TimeParser;
import bigcount.value.time.TimePrecision;

/** What a cell looks like, as far as that tells a header from data. */
enum CellKind {
  /** Empty, or a mark for no value. */
  MISSING,
  NUMBER,
  /** Digits in groups, as in a date or a time of day. */
  TIME,
  /** An address, of a machine, a mailbox or a page. */
  ADDRESS,
  /** Words, which could be a name. */
  TEXT,
  OTHER;

  private static final int ROWS_SAMPLED = 30;

  static CellKind of(String cell) {
    if (MissingValue.isMark(cell)) {
      return MISSING;
    }
    boolean digits = false;
    boolean letters = false;
    boolean onlyTimeMarks = true;
    for (int at = 0; at < cell.length(); at++) {
      digits |= Ascii.isDigit(cell.charAt(at));
      letters |= Character.isLetter(cell.charAt(at));
      onlyTimeMarks &= "0123456789-/.: AMP".indexOf(cell.charAt(at)) >= 0;
    }
    if (cell.contains("://")
        || cell.indexOf('@') > 0 && cell.lastIndexOf('.') > cell.indexOf('@')) {
      return ADDRESS;
    }
    if (!digits) {
      return isInfinity(cell) ? OTHER : TEXT;
    }
    ByteBuilder text = new ByteBuilder(0).add(cell);
    if (new WrittenNumber().marksOf(text.array(), 0, text.size()) != WrittenNumber.Marks.NEITHER) {
      return NUMBER;
    }
    if (new AddressParser().read(text.array(), 0, text.size())) {
      return ADDRESS;
    }
    TimeParser times = new TimeParser();
    boolean time = times.parse(text.array(), 0, text.size());
    if (!Ascii.isDigit(cell.charAt(0))) {
      // A month, such as Jan 2024, is as good a name as any.
      return time && times.time.tells(TimePrecision.DAY) ? TIME : letters ? TEXT : OTHER;
    }
    return onlyTimeMarks || time ? TIME : OTHER;
  }

  private static boolean isInfinity(String cell) {
    String word = cell.substring(cell.startsWith("-") || cell.startsWith("+") ? 1 : 0);
    return word.equalsIgnoreCase("inf") || word.equalsIgnoreCase("infinity");
  }

  boolean isNumberOrTime() {
    return this == NUMBER || this == TIME;
  }

  /** Whether the rows below one hold numbers or times in a column, and no text. */
  static boolean isColumnOfValues(FirstRows rows, int top, int column) {
    boolean values = false;

    for (int row = top + 1; row < Math.min(rows.size(), top + ROWS_SAMPLED); row++) {
      CellKind kind = of(rows.cell(row, column));
      values |= kind.isNumberOrTime();
      boolean note =
          rows.startsWithHash(row) || values && rows.filledWidth(row) == 1 && rows.width(top) > 1;
      if ((kind == TEXT || kind == ADDRESS) && !note && !repeatsTop(rows, top, row)) {
        return false;
      }
    }
    return values;
  }

  /** Where exports were joined, the header comes again, and so does a row above it. */
  private static boolean repeatsTop(FirstRows rows, int top, int row) {
    String text = rows.value(row, Column.WHOLE_RECORD);
    return text.equalsIgnoreCase(rows.value(top, Column.WHOLE_RECORD))
        || top > 0 && text.equals(rows.value(top - 1, Column.WHOLE_RECORD));
  }
}
