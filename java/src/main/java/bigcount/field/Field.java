package bigcount.field;

import bigcount.base.Ascii;
import bigcount.key.FieldList;
import bigcount.records.Column;
import bigcount.time.TimePart;

/**
 * A field as the user names it: a number or a name, and perhaps a part of its time.
 *
 * @param typed the whole of it
 * @param name the number or the name, without quotes
 * @param quoted whether double quotes make it a name, whatever it looks like
 */
public record Field(String typed, String name, boolean quoted, TimePart part) {
  private static final int MOST_DIGITS = 9;

  public static Field of(String typed) {
    int colon = typed.lastIndexOf(':');
    TimePart part = colon > 0 ? TimePart.named(typed.substring(colon + 1)) : TimePart.NONE;
    String source = part == TimePart.NONE ? typed : typed.substring(0, colon).strip();
    boolean quoted = source.length() > 1 && FieldList.quotedEnd(source, 0) == source.length();
    String name = quoted ? source.substring(1, source.length() - 1).replace("\"\"", "\"") : source;
    return new Field(typed, name, quoted, part);
  }

  /** The name of a column that is all of this field. One that really ends in :day wins. */
  public String fullName() {
    return quoted && part == TimePart.NONE ? name : typed;
  }

  /** Whether it is written as a number, such as 3 or -1:day. */
  public boolean isNumbered() {
    int first = name.startsWith("-") ? 1 : 0;
    for (int at = first; at < name.length(); at++) {
      if (!Ascii.isDigit(name.charAt(at))) {
        return false;
      }
    }
    return !quoted && name.length() > first && name.length() <= MOST_DIGITS;
  }

  /** The field must be {@link #isNumbered}. */
  public int number() {
    return Integer.parseInt(name);
  }

  public boolean isWholeRecord() {
    return isNumbered() && number() == Column.WHOLE_RECORD;
  }

  /**
   * Whether a header that holds it makes it a name: it is no position, or is written as none is.
   */
  public boolean mayBeName(int width) {
    return !isNumbered() || number() > width || name.length() > 1 && name.startsWith("0");
  }

  /** The column at its number. */
  public Column numberedColumn() {
    return new Column(typed, typed, number(), part);
  }
}
