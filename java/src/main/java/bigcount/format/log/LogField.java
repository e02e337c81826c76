package bigcount.format.log;

import bigcount.query.Field;
import bigcount.query.step.Steps;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;

/** The names that mean the same in every kind of log. */
enum LogField {
  IP,
  TIME,
  DAY,
  HOUR,
  METHOD,
  PATH,
  PAGE,
  STATUS,
  BYTES,
  DURATION,
  REFERER,
  AGENT,
  VHOST,
  USER;

  /** Null if the name is none of them. */
  static LogField named(String name) {
    for (LogField field : values()) {
      if (field.name().equalsIgnoreCase(name.strip())) {
        return field;
      }
    }
    return null;
  }

  /** The steps of a field, behind the one that its name implies, as day does. */
  static List<String> stepsOf(Field field) {
    List<String> steps = new ArrayList<>(field.steps());
    LogField usual = named(field.name());
    if (usual == DAY || usual == HOUR) {
      steps.add(0, usual == DAY ? "day" : Steps.HOUR_OF_DAY);
    }
    return steps;
  }

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The names of those that a log has. */
  static Set<String> labels(Predicate<LogField> has) {
    return new LinkedHashSet<>(Arrays.stream(values()).filter(has).map(LogField::label).toList());
  }
}
