package bigcount.query;

import bigcount.base.Failure;
import bigcount.query.step.Steps;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A job's --capture options in their order. Each may match a field that an earlier one gives. */
public record Captures(List<Capture> all) {
  public static final Captures NONE = new Captures(List.of());

  public static Captures parse(List<String> texts) {
    List<Capture> all = new ArrayList<>();
    Set<String> names = new HashSet<>();
    for (String text : texts) {
      Capture capture = Capture.parse(text);
      for (String name : capture.names()) {
        if (!names.add(name)) {
          throw new Failure(
              "--capture names two groups '" + name + "'; give each a name of its own");
        }
      }
      all.add(capture);
    }
    return new Captures(all);
  }

  public boolean isEmpty() {
    return all.isEmpty();
  }

  /** The field as the input has it: a captured one is the matched one with a further step. */
  public Field resolve(String typed) {
    Field field = Field.of(typed);
    for (int index = all.size() - 1; index >= 0; index--) {
      Capture capture = all.get(index);
      if (capture.gives(field)) {
        Field matched = Field.of(capture.field());
        List<String> steps = new ArrayList<>(matched.steps());
        steps.add(Steps.captured(field.name(), capture.pattern()));
        steps.addAll(field.steps());
        field = new Field(typed, matched.name(), matched.quoted(), steps);
      }
    }
    return field;
  }

  /**
   * One field of each capture, whose value drops the records that do not match. A wanted one saves
   * a search.
   */
  List<String> filtersAmong(List<String> wanted) {
    List<String> filters = new ArrayList<>();
    for (Capture capture : all) {
      String name = capture.names().get(0);
      for (String typed : wanted) {
        name = capture.gives(Field.of(typed)) ? Field.of(typed).name() : name;
      }
      filters.add(name);
    }
    return filters;
  }

  /** Only those that these fields come from. */
  Captures neededBy(List<String> wanted) {
    List<String> fields = new ArrayList<>(wanted);
    List<Capture> needed = new ArrayList<>();
    for (int index = all.size() - 1; index >= 0; index--) {
      Capture capture = all.get(index);
      if (fields.stream().map(Field::of).anyMatch(capture::gives)) {
        needed.add(0, capture);
        fields.add(capture.field());
      }
    }
    return new Captures(needed);
  }

  /** As count files store them, each behind a blank. */
  public String asOptions() {
    StringBuilder options = new StringBuilder();
    for (Capture capture : all) {
      options.append(" --capture ").append(capture);
    }
    return options.toString();
  }
}
