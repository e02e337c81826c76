package bigcount.format;

import bigcount.key.NumberStyle;

/**
 * Where one wanted field lies in one file.
 *
 * @param name what the file calls it, or else what the user did
 * @param number what it is to the format: a place from 1, negative from the end, or a code of its
 *     own
 */
public record Column(String name, int number, TimePart part, NumberStyle numbers) {
  public static final int WHOLE_RECORD = 0;

  public Column(String name, int number, TimePart part) {
    this(name, number, part, NumberStyle.BARE);
  }

  /** Whether a field, such as 3 or -1:day, is given by its number. */
  public static boolean isNumbered(String field) {
    String place = TimePart.strip(field);
    int first = place.startsWith("-") ? 1 : 0;
    for (int at = first; at < place.length(); at++) {
      if (place.charAt(at) < '0' || place.charAt(at) > '9') {
        return false;
      }
    }
    return place.length() > first && place.length() < 10;
  }

  /** The field must be {@link #isNumbered}. */
  public static Column numbered(String field) {
    return new Column(field, Integer.parseInt(TimePart.strip(field)), TimePart.of(field));
  }

  public static boolean isWholeRecord(String field) {
    return isNumbered(field) && numbered(field).number == WHOLE_RECORD;
  }
}
