package bigcount.field;

import bigcount.key.KeyShape;
import bigcount.records.Tolerance;
import java.util.ArrayList;
import java.util.List;

/**
 * The question that a job asks of each record: which fields it reads, and in which roles.
 *
 * @param extract null unless a pattern narrows the key
 */
public record KeySpec(
    KeyShape shape, String extract, Filters filters, Tolerance tolerance, Rows rows) {
  /** The field of a log that --day tests. */
  public static final String LOG_DAY = "day";

  /** What --rows does with the records themselves. */
  public enum Rows {
    /** There is no --rows. */
    UNUSED,
    /** Some are kept, in their order. */
    CHOSEN,
    /** They are kept by whether another input has their keys. */
    MATCHED,
    SORTED
  }

  public boolean isWholeRecord() {
    return shape.keys().size() == 1 && shape.keys().contains(KeyShape.WHOLE_RECORD);
  }

  public boolean narrows() {
    return !isWholeRecord() || extract != null;
  }

  /** The fields that a record needs if it is to count: the keys, the groups and the sum. */
  public List<String> countedFields() {
    List<String> fields = new ArrayList<>(shape.keys());
    fields.addAll(shape.groups());
    if (shape.isSummed()) {
      fields.add(shape.sum());
    }
    return fields;
  }

  /** Every field that is read. */
  public List<Field> fields() {
    List<Field> fields = new ArrayList<>();
    for (String field : countedFields()) {
      fields.add(Field.of(field));
    }
    for (Condition condition : filters.conditions()) {
      fields.add(Field.of(condition.field()));
    }
    if (!filters.days().isEmpty()) {
      fields.add(Field.of(LOG_DAY));
    }
    return fields;
  }

  /** The fields that only a header, or a format with names, can give a place. */
  public List<Field> names() {
    List<Field> names = new ArrayList<>();
    for (Field field : fields()) {
      if (!field.isNumbered()) {
        names.add(field);
      }
    }
    return names;
  }

  /** Whether it names a field of the header, and none that the header lacks. */
  public boolean isAnsweredBy(ColumnNames header) {
    boolean any = false;
    for (Field field : fields()) {
      if (header.holds(field)) {
        any = true;
      } else if (!field.isNumbered()) {
        return false;
      }
    }
    return any;
  }

  /** Whether anything but the whole record is read. */
  public boolean wantsFields() {
    for (Field field : fields()) {
      if (!field.isWholeRecord()) {
        return true;
      }
    }
    return false;
  }

  /** Whether the field is read as a number, by a key or by the sum. */
  public boolean countsAsNumber(String field) {
    return shape.numeric() && shape.keys().contains(field) || field.equals(shape.sum());
  }

  /** Whether it is so read, or is compared with a number. */
  public boolean readsNumber(String field) {
    for (Condition condition : filters.conditions()) {
      if (condition.field().equals(field) && condition.comparesNumbers()) {
        return true;
      }
    }
    return countsAsNumber(field);
  }

  /** Whether a number is read from any field but the whole record. */
  public boolean readsNumbersFromFields() {
    for (Field field : fields()) {
      if (!field.isWholeRecord() && readsNumber(field.typed())) {
        return true;
      }
    }
    return false;
  }

  public KeySpec withShape(KeyShape other) {
    return new KeySpec(other, extract, filters, tolerance, rows);
  }

  public KeySpec withoutFilters() {
    KeyShape unfiltered = shape.withOptions(shape.selection(), "");
    return new KeySpec(unfiltered, extract, Filters.NONE, tolerance, rows);
  }

  /** For an input that shares with this one only which spellings are the same key. */
  public KeySpec forOtherInput(List<String> fields) {
    KeyShape other =
        shape
            .withFields(List.of(), fields, null)
            .withOptions(KeyShape.selectionOf(fields, null), "");
    return new KeySpec(other, null, Filters.NONE, tolerance, Rows.UNUSED);
  }

  /** For sampling, where a window may start inside a record. */
  public KeySpec skippingBad() {
    return new KeySpec(shape, extract, filters, new Tolerance(false, true), rows);
  }
}
