package bigcount.format;

import bigcount.value.Type;
import bigcount.value.ValueStyle;
import bigcount.value.number.NumberStyle;
import bigcount.value.time.TimeStyle;
import java.util.ArrayList;
import java.util.List;

/**
 * Where one wanted field lies in one file.
 *
 * @param field as the user typed it
 * @param name what the file calls it, or else what the user did
 * @param number what it is to the format: a place from 1, negative from the end, or a code of its
 *     own
 * @param steps the words of the steps that lead from what lies there to the field's value
 * @param type of the value as the input writes it: behind the first steps that keep its text, such
 *     as a capture, and before any that computes. The two styles are of that value too.
 * @param typeIsStated whether --type gave the type
 */
public record Column(
    String field,
    String name,
    int number,
    List<String> steps,
    Type type,
    boolean typeIsStated,
    NumberStyle numbers,
    TimeStyle times) {
  public static final int WHOLE_RECORD = 0;

  public Column(String field, String name, int number, List<String> steps) {
    this(field, name, number, steps, Type.OPEN, false, NumberStyle.BARE, TimeStyle.OPEN);
  }

  /** Whether it starts from the whole record, so that no format need look for it. */
  public boolean isWholeRecord() {
    return number == WHOLE_RECORD;
  }

  public ValueStyle style() {
    return new ValueStyle(type, numbers, times);
  }

  public Column withSteps(List<String> others) {
    return new Column(field, name, number, List.copyOf(others), type, typeIsStated, numbers, times);
  }

  public Column withNumbers(NumberStyle style) {
    return new Column(field, name, number, steps, type, typeIsStated, style, times);
  }

  public Column withTimes(TimeStyle style) {
    return new Column(field, name, number, steps, type, typeIsStated, numbers, style);
  }

  public Column withType(Type other) {
    return new Column(field, name, number, steps, other, typeIsStated, numbers, times);
  }

  public Column withStatedType(Type other) {
    return new Column(field, name, number, steps, other, true, numbers, times);
  }

  /** The same column for a field as the user typed it, whose steps follow its own. */
  public Column asField(String typed, List<String> further) {
    List<String> all = new ArrayList<>(steps);
    all.addAll(further);
    return new Column(typed, name, number, all, type, typeIsStated, numbers, times);
  }
}
