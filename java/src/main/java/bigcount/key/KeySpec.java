package bigcount.key;

import bigcount.source.Decoding;
import java.util.ArrayList;
import java.util.List;

/** How records become keys: everything that the user said about that. */
public record KeySpec(
    Selection selection, FormatOptions format, Filters filters, Shape shape, Tolerance tolerance) {
  /** The field that is the whole record. */
  public static final String WHOLE_RECORD = "0";

  /** The field of a log that --day tests. */
  public static final String LOG_TIME = "time";

  /**
   * The fields that a row is made of, as the user spelled them.
   *
   * @param keys at least one
   * @param sum null unless a field is added up
   * @param extract null unless a pattern narrows the key
   */
  public record Selection(
      List<String> keys, List<String> groups, String sum, String extract, boolean header) {
    public static final Selection WHOLE_RECORDS =
        new Selection(List.of(WHOLE_RECORD), List.of(), null, null, false);

    public boolean isWholeRecord() {
      return keys.size() == 1 && keys.get(0).equals(WHOLE_RECORD);
    }

    public boolean narrows() {
      return !isWholeRecord() || extract != null;
    }
  }

  /** Which records count. {@code days} are written as 2022-05-11, and any of them will do. */
  public record Filters(
      List<String> keep, List<String> drop, List<String> days, List<Condition> conditions) {
    public static final Filters NONE = new Filters(List.of(), List.of(), List.of(), List.of());

    public boolean onText() {
      return !keep.isEmpty() || !drop.isEmpty();
    }
  }

  /** Which spellings are the same key. */
  public record Shape(boolean numeric, boolean ignoreCase, boolean trim) {}

  /** What to do with records that hold no good key. */
  public record Tolerance(boolean keepEmpty, boolean skipBad) {}

  /**
   * Every field that is read: the keys, the groups, the sum, the tested fields, and the time for
   * --day.
   */
  public List<String> fields() {
    List<String> fields = new ArrayList<>(selection.keys);
    fields.addAll(selection.groups);
    if (selection.sum != null) {
      fields.add(selection.sum);
    }
    for (Condition condition : filters.conditions) {
      fields.add(condition.field());
    }
    if (!filters.days.isEmpty()) {
      fields.add(LOG_TIME);
    }
    return fields;
  }

  /** Whether the field is read as a number, by a key or by the sum. */
  public boolean countsAsNumber(String field) {
    return shape.numeric && selection.keys.contains(field) || field.equals(selection.sum);
  }

  public KeySpec withShape(Shape other) {
    return new KeySpec(selection, format, filters, other, tolerance);
  }

  public KeySpec withFormat(FormatOptions other) {
    return new KeySpec(selection, other, filters, shape, tolerance);
  }

  /** For an input that shares with this one only which spellings are the same key. */
  public KeySpec forOtherInput(List<String> fields) {
    return new KeySpec(
        new Selection(fields, List.of(), null, null, false),
        new FormatOptions(
            Syntax.UNSTATED,
            FormatOptions.NO_DELIMITER,
            false,
            null,
            format.encoding(),
            format.numbers()),
        Filters.NONE,
        shape,
        tolerance);
  }

  public Decoding decoding() {
    return new Decoding(true, format.encoding(), format.syntax() == Syntax.LOG, false);
  }

  /** For sampling, where a window may start inside a record. */
  public KeySpec skippingBad() {
    return new KeySpec(selection, format, filters, shape, new Tolerance(false, true));
  }

  /** For keys that are given one to a line. */
  public KeySpec onWholeLines() {
    return new KeySpec(Selection.WHOLE_RECORDS, FormatOptions.NONE, Filters.NONE, shape, tolerance);
  }
}
