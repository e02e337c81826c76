package bigcount.key;

import bigcount.source.Decoding;
import java.util.ArrayList;
import java.util.List;

/**
 * How records become keys: everything that the user said about that.
 *
 * @param extract null unless a pattern narrows the key
 */
public record KeySpec(
    KeyShape shape,
    String extract,
    boolean header,
    FormatOptions format,
    Filters filters,
    Tolerance tolerance) {
  /** The field that is the whole record. */
  public static final String WHOLE_RECORD = "0";

  /** The field of a log that --day tests. */
  public static final String LOG_TIME = "time";

  /** What to do with records that hold no good key. */
  public record Tolerance(boolean keepEmpty, boolean skipBad) {}

  public boolean isWholeRecord() {
    return shape.keys().size() == 1 && shape.keys().contains(WHOLE_RECORD);
  }

  public boolean narrows() {
    return !isWholeRecord() || extract != null;
  }

  /**
   * Every field that is read: the keys, the groups, the sum, the tested fields, and the time for
   * --day.
   */
  public List<String> fields() {
    List<String> fields = new ArrayList<>(shape.keys());
    fields.addAll(shape.groups());
    if (shape.isSummed()) {
      fields.add(shape.sum());
    }
    for (Condition condition : filters.conditions()) {
      fields.add(condition.field());
    }
    if (!filters.days().isEmpty()) {
      fields.add(LOG_TIME);
    }
    return fields;
  }

  /** Whether the field is read as a number, by a key or by the sum. */
  public boolean countsAsNumber(String field) {
    return shape.numeric() && shape.keys().contains(field) || field.equals(shape.sum());
  }

  /** Whether it is so read, or is compared by its order. */
  public boolean mayBeNumber(String field) {
    for (Condition condition : filters.conditions()) {
      if (condition.field().equals(field) && condition.operator().orders()) {
        return true;
      }
    }
    return countsAsNumber(field);
  }

  public KeySpec withShape(KeyShape other) {
    return new KeySpec(other, extract, header, format, filters, tolerance);
  }

  public KeySpec withFormat(FormatOptions other) {
    return new KeySpec(shape, extract, header, other, filters, tolerance);
  }

  /** For an input that shares with this one only which spellings are the same key. */
  public KeySpec forOtherInput(List<String> fields, FormatOptions otherFormat) {
    KeyShape other =
        shape
            .withFields(List.of(), fields, null)
            .withOptions(KeyShape.selectionOf(fields, null), "");
    return new KeySpec(other, null, false, otherFormat, Filters.NONE, tolerance);
  }

  public Decoding decoding() {
    return new Decoding(true, format.encoding(), format.syntax() == Syntax.LOG, false);
  }

  /** For sampling, where a window may start inside a record. */
  public KeySpec skippingBad() {
    return new KeySpec(shape, extract, header, format, filters, new Tolerance(false, true));
  }
}
