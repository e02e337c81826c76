package bigcount.format;

import bigcount.value.Type;
import bigcount.value.number.NumberStyle;
import bigcount.value.time.TimeStyle;
import java.util.List;

/**
 * Where one wanted field lies in one file.
 *
 * @param field as the user typed it
 * @param name what the file calls it, or else what the user did
 * @param number what it is to the format: a place from 1, negative from the end, or a code of its
 *     own
 * @param steps the words of the steps that lead from what lies there to the field's value
 * @param type of what lies there, before any step
 */
public record Column(
    String field,
    String name,
    int number,
    List<String> steps,
    Type type,
    NumberStyle numbers,
    TimeStyle times) {
  public static final int WHOLE_RECORD = 0;

  public Column(String field, String name, int number, List<String> steps) {
    this(field, name, number, steps, Type.OPEN, NumberStyle.BARE, TimeStyle.OPEN);
  }

  /** Whether it starts from the whole record, so that no format need look for it. */
  public boolean isWholeRecord() {
    return number == WHOLE_RECORD;
  }

  public Column withSteps(List<String> others) {
    return new Column(field, name, number, List.copyOf(others), type, numbers, times);
  }

  public Column withNumbers(NumberStyle style) {
    return new Column(field, name, number, steps, type, style, times);
  }

  public Column withTimes(TimeStyle style) {
    return new Column(field, name, number, steps, type, numbers, style);
  }

  public Column withType(Type other) {
    return new Column(field, name, number, steps, other, numbers, times);
  }
}
