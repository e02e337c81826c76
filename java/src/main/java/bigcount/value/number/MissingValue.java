package bigcount.value.number;

import bigcount.base.Ascii;
import java.util.List;
import java.util.Locale;

/** The ways in which people and programs write "no value" where a number or a time would stand. */
public final class MissingValue {
  private static final List<String> MARKS =
      List.of("", "-", "?", "na", "n/a", "#n/a", "nan", "none", "null", "\\n");
  private static final int LONGEST = 4;

  private MissingValue() {}

  public static boolean isMark(byte[] bytes, int from, int to) {
    return to - from <= LONGEST && isMark(Ascii.text(bytes, from, to));
  }

  public static boolean isMark(String text) {
    return MARKS.contains(text.toLowerCase(Locale.ROOT));
  }
}
