package bigcount.schema;

import bigcount.base.Ascii;
import bigcount.base.ByteBuilder;
import bigcount.base.Digits;
import bigcount.base.Words;
import bigcount.value.address.AddressParser;
import bigcount.value.number.MissingValue;
import bigcount.value.number.WrittenNumber;
import bigcount.value.time.TimeParser;
import bigcount.value.time.TimePrecision;
import bigcount.value.time.TimeStyle;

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
    int mailbox = cell.indexOf('@');
    if (cell.contains("://") || mailbox > 0 && cell.lastIndexOf('.') > mailbox) {
      return ADDRESS;
    }
    if (!digits) {
      String word = cell.substring(cell.startsWith("-") || cell.startsWith("+") ? 1 : 0);
      return word.equalsIgnoreCase("inf") || word.equalsIgnoreCase("infinity") ? OTHER : TEXT;
    }
    ByteBuilder text = new ByteBuilder(0).add(cell);
    if (new WrittenNumber().marksOf(text.array(), 0, text.size()) != WrittenNumber.Marks.NEITHER) {
      return NUMBER;
    }
    if (new AddressParser().read(text.array(), 0, text.size())) {
      return ADDRESS;
    }
    TimeParser times = new TimeParser(TimeStyle.OPEN);
    boolean time = times.parse(text.array(), 0, text.size());
    if (!Ascii.isDigit(cell.charAt(0))) {
      // A month, such as Jan 2024, is as good a name as any.
      return time && times.time.tells(TimePrecision.DAY) ? TIME : letters ? TEXT : OTHER;
    }
    return onlyTimeMarks || time ? TIME : OTHER;
  }

  /** Also if it is empty. */
  static boolean isDigits(String cell) {
    return Digits.skip(Words.padded(Ascii.bytes(cell)), 0, cell.length()) == cell.length();
  }

  boolean isNumberOrTime() {
    return this == NUMBER || this == TIME;
  }
}
