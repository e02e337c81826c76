package bigcount.format.log;

import bigcount.format.Column;
import bigcount.format.NamedFields;
import bigcount.value.Type;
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

  /** Its column, with the step and the type that the name implies. */
  Column column(String name, int number) {
    List<String> steps =
        this == DAY ? List.of("day") : this == HOUR ? List.of(NamedFields.HOUR_OF_DAY) : List.of();
    // A client may be a host's name, so the first rows tell its type.
    Type type =
        switch (this) {
          case IP -> Type.OPEN;
          case TIME, DAY, HOUR -> Type.TIME;
          case STATUS, BYTES, DURATION -> Type.NUMBER;
          default -> Type.TEXT;
        };
    return new Column(name, name, number, steps).withType(type);
  }

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The names of those that a log has. */
  static Set<String> labels(Predicate<LogField> has) {
    return new LinkedHashSet<>(Arrays.stream(values()).filter(has).map(LogField::label).toList());
  }
}
