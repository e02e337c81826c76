package bigcount.field;

import java.util.ArrayList;
import java.util.List;

/**
 * The fields that a command reads beside its key, through a {@link FieldSink}. A record counts even
 * if it lacks them.
 *
 * @param numbers those that are, or may be, read as numbers
 * @param times those that are, or may be, read as times
 * @param tests whose outcome is wanted, though they drop no record
 */
public record OtherFields(
    List<String> texts, List<String> numbers, List<String> times, List<Condition> tests) {
  public static final OtherFields NONE =
      new OtherFields(List.of(), List.of(), List.of(), List.of());

  List<String> all() {
    List<String> all = new ArrayList<>(texts);
    all.addAll(numbers);
    all.addAll(times);
    for (Condition test : tests) {
      all.add(test.field());
    }
    return all;
  }
}
