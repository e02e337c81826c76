package bigcount.records;

import bigcount.number.NumberStyle;
import bigcount.time.TimePart;

/**
 * Where one wanted field lies in one file.
 *
 * @param field as the user typed it
 * @param name what the file calls it, or else what the user did
 * @param number what it is to the format: a place from 1, negative from the end, or a code of its
 *     own
 */
public record Column(String field, String name, int number, TimePart part, NumberStyle numbers) {
  public static final int WHOLE_RECORD = 0;

  public Column(String field, String name, int number, TimePart part) {
    this(field, name, number, part, NumberStyle.BARE);
  }

  public boolean isWholeRecord() {
    return number == WHOLE_RECORD;
  }

  public Column withPart(TimePart other) {
    return new Column(field, name, number, other, numbers);
  }

  public Column withNumbers(NumberStyle style) {
    return new Column(field, name, number, part, style);
  }
}
