package bigcount.value.key;

import java.util.ArrayList;
import java.util.List;

/** Fields with commas between them. A name in double quotes may hold commas and doubled quotes. */
public final class FieldList {
  private FieldList() {}

  /** The fields as they are typed, with their quotes. */
  public static List<String> split(String list) {
    List<String> fields = new ArrayList<>();
    for (int start = 0; start <= list.length(); ) {
      int comma = list.indexOf(',', quotedEnd(list, start));
      int end = comma < 0 ? list.length() : comma;
      fields.add(list.substring(start, end).strip());
      start = end + 1;
    }
    return fields;
  }

  /** Where the quoted name that starts at a place ends; that place if none starts there. */
  public static int quotedEnd(String text, int start) {
    int open = start;
    while (text.startsWith(" ", open)) {
      open++;
    }
    int close = text.startsWith("\"", open) ? text.indexOf('"', open + 1) : -1;
    while (close >= 0 && text.startsWith("\"\"", close)) {
      close = text.indexOf('"', close + 2);
    }
    return close < 0 ? start : close + 1;
  }
}
