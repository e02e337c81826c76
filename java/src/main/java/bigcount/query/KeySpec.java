package bigcount.query;

import bigcount.format.ColumnNames;
import bigcount.format.Tolerance;
import bigcount.query.step.StepKind.Effect;
import bigcount.query.step.Steps;
import bigcount.value.key.KeyShape;
import java.util.ArrayList;
import java.util.List;

/**
 * The question that a job asks of each record: which fields it reads, and in which roles.
 *
 * @param extract null, or the word of the step by which a pattern narrows the key
 */
public record KeySpec(
    KeyShape shape,
    String extract,
    MadeFields made,
    Filters filters,
    OtherFields others,
    Tolerance tolerance,
    Rows rows) {

  /** What --rows does with the records themselves. */
  public enum Rows {
    /** There is no --rows. */
    UNUSED,
    /** Some are kept, in their order. */
    CHOSEN,
    /** They are kept by whether another input has their keys. */
    MATCHED,
    /** They are that other input's, and are never written. */
    LOOKED_UP,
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

  /** Every field that is read, with those of --capture traced back to the input's. */
  public List<Field> fields() {
    List<String> typed = askedFields();
    typed.addAll(captureFilters());
    typed.addAll(operands());
    List<Field> fields = new ArrayList<>();
    for (String field : typed) {
      fields.add(made.resolve(field));
    }
    return fields;
  }

  /** The fields that the formulas in use are worked out from. A bare VALUE may name a formula. */
  public List<String> operands() {
    List<String> fields = askedFields();
    fields.addAll(captureFilters());
    for (Condition test : tests()) {
      fields.add(test.value().strip());
    }
    return made.operandsOf(fields);
  }

  private List<String> askedFields() {
    List<String> fields = countedFields();
    fields.addAll(Expression.fields(filters.tests()));
    if (!filters.days().isEmpty()) {
      fields.add(Filters.LOG_DAY);
    }
    fields.addAll(others.all());
    return fields;
  }

  /** The fields whose values drop the records that a --capture does not match. */
  public List<String> captureFilters() {
    return made.filtersAmong(askedFields());
  }

  /** Whether a field that a record is counted by may have many values. */
  public boolean countsItems() {
    List<String> fields = countedFields();
    fields.addAll(captureFilters());
    for (String field : fields) {
      if (Steps.findItems(made.resolve(field).steps())) {
        return true;
      }
    }
    return extract != null && Steps.findItems(List.of(extract));
  }

  /** The comparisons of the tests that filter, and of those whose outcomes are counted. */
  public List<Condition> tests() {
    List<Expression> tests = new ArrayList<>(filters.tests());
    tests.addAll(others.tests());
    return Expression.leaves(Condition.class, tests);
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
      if (field.isIn(header)) {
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
    return others.every();
  }

  /** Whether the field must hold numbers, for a key, a sum or another figure. */
  public boolean countsAsNumber(String field) {
    return shape.numeric() && shape.keys().contains(field)
        || field.equals(shape.sum())
        || others.needsNumbers(field);
  }

  /**
   * Whether a number is read from the field as the input writes it: by a step, a test or the
   * command.
   */
  public boolean readsNumber(Field field) {
    boolean asNumber =
        countsAsNumber(field.typed()) || others.numbers().contains(field.typed()) || others.every();
    asNumber |= operands().contains(field.typed());
    for (Condition test : tests()) {
      asNumber |= test.field().equals(field.typed()) && test.comparesNumbers();
    }
    Effect first = Steps.firstComputing(field.steps());
    return first == Effect.READS_NUMBER || first == Effect.KEEPS_TEXT && asNumber;
  }

  /** Whether a number is read from any field but the whole record. */
  public boolean readsNumbersFromFields() {
    for (Field field : fields()) {
      if (!field.isWholeRecord() && readsNumber(field)) {
        return true;
      }
    }
    return others.every();
  }

  public KeySpec withOthers(OtherFields more) {
    return new KeySpec(shape, extract, made, filters, more, tolerance, rows);
  }

  /** With some fields beside the key, which a record may lack. */
  public KeySpec probing(List<String> fields) {
    return withOthers(
        new OtherFields(fields, List.of(), List.of(), List.of(), OtherFields.Use.PROBED));
  }

  public KeySpec withShape(KeyShape other) {
    return new KeySpec(other, extract, made, filters, others, tolerance, rows);
  }

  /** For the input in which the keys of this one are looked up. No filter applies to it. */
  public KeySpec lookedUp() {
    KeyShape unfiltered = shape.withOptions(shape.selection(), "");
    MadeFields needed = made.neededBy(countedFields());
    return new KeySpec(
        unfiltered, extract, needed, Filters.NONE, others, tolerance, Rows.LOOKED_UP);
  }

  /** For an input that shares with this one only which spellings are the same key. */
  public KeySpec forOtherInput(List<String> fields) {
    KeyShape other =
        shape.withFields(List.of(), fields, null).withOptions(KeyShape.selectionOf(fields), "");
    return new KeySpec(
        other, null, made.neededBy(fields), Filters.NONE, OtherFields.NONE, tolerance, Rows.UNUSED);
  }

  /** For sampling, where a window may start inside a record. */
  public KeySpec skippingBad() {
    return new KeySpec(shape, extract, made, filters, others, new Tolerance(false, true), rows);
  }
}
