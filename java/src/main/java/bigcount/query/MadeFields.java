package bigcount.query;

import bigcount.base.Failure;
import bigcount.query.step.Steps;
import bigcount.value.key.KeyShape;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The fields that --capture and --let make. Each capture may match a field that an earlier one
 * gives. Formulas are worked out only where they are used.
 */
public record MadeFields(List<Capture> captures, List<Let> lets) {
  public static MadeFields of(List<String> captureTexts, List<Let> lets) {
    List<Capture> captures = new ArrayList<>();
    List<String> names = new ArrayList<>();
    for (String text : captureTexts) {
      captures.add(Capture.parse(text));
      names.addAll(captures.get(captures.size() - 1).names());
    }
    for (Let let : lets) {
      names.add(let.name());
    }
    for (String name : names) {
      if (names.indexOf(name) != names.lastIndexOf(name)) {
        throw new Failure("two fields are made as '" + name + "'; give each a name of its own");
      }
    }
    return new MadeFields(captures, lets);
  }

  /**
   * The field as the input has it. A captured one is the matched one with a further step, and a
   * formula is a step on the whole record.
   */
  public Field resolve(String typed) {
    Field field = Field.of(typed);
    for (int index = captures.size() - 1; index >= 0; index--) {
      Capture capture = captures.get(index);
      if (capture.gives(field)) {
        Field matched = Field.of(capture.field());
        List<String> steps = new ArrayList<>(matched.steps());
        steps.add(Steps.captured(field.name(), capture.pattern()));
        steps.addAll(field.steps());
        field = new Field(typed, matched.name(), matched.quoted(), steps);
      }
    }
    List<String> steps = new ArrayList<>(List.of(Steps.made(field.name())));
    steps.addAll(field.steps());
    boolean isFormula = !field.quoted() && Let.behind(steps, lets) != null;
    return isFormula ? new Field(typed, KeyShape.WHOLE_RECORD, false, steps) : field;
  }

  /** The fields that some are worked out from, directly or not. */
  List<String> operandsOf(List<String> fields) {
    Set<String> all = new LinkedHashSet<>();
    for (String field : lets.isEmpty() ? List.<String>of() : fields) {
      List<String> found = new ArrayList<>(List.of(field));
      for (int index = 0; index < found.size(); index++) {
        List<String> steps = resolve(found.get(index)).steps();
        Let let = Let.behind(steps, lets);
        found.addAll(let == null ? List.of() : let.operands());
        if (found.size() > ExpressionParser.MOST_PARTS) {
          throw new Failure(
              field + " is made of itself, or of more than the limit of 1,000 fields");
        } else if (index > 0 && Steps.findItems(steps)) {
          throw new Failure("--let needs one value, but " + found.get(index) + " gives many");
        }
      }
      all.addAll(found.subList(1, found.size()));
    }
    return List.copyOf(all);
  }

  /**
   * One field of each capture, whose value drops the records that do not match. A wanted one saves
   * a search.
   */
  List<String> filtersAmong(List<String> wanted) {
    List<String> filters = new ArrayList<>();
    for (Capture capture : captures) {
      String name = capture.names().get(0);
      for (String typed : wanted) {
        name = capture.gives(Field.of(typed)) ? Field.of(typed).name() : name;
      }
      filters.add(name);
    }
    return filters;
  }

  /** With only the captures that these fields come from. */
  MadeFields neededBy(List<String> wanted) {
    List<String> fields = new ArrayList<>(wanted);
    fields.addAll(operandsOf(wanted));
    List<Capture> needed = new ArrayList<>();
    for (int index = captures.size() - 1; index >= 0; index--) {
      Capture capture = captures.get(index);
      if (fields.stream().map(Field::of).anyMatch(capture::gives)) {
        needed.add(0, capture);
        fields.add(capture.field());
      }
    }
    return new MadeFields(needed, lets);
  }

  /** As count files store them, each behind a blank. */
  public String asOptions() {
    StringBuilder options = new StringBuilder();
    for (Capture capture : captures) {
      options.append(" --capture ").append(capture);
    }
    for (Let let : lets) {
      options.append(" --let ").append(let.typed());
    }
    return options.toString();
  }
}
