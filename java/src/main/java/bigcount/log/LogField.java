package bigcount.log;

import bigcount.field.Field;
import bigcount.time.TimePart;
import java.util.Arrays;
import java.util.LinkedHashSet;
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

  /** What a field as the user spelled it, such as hour or time:month, takes from its time. */
  static TimePart partOf(Field field) {
    LogField usual = named(field.fullName());
    return usual == DAY ? TimePart.DAY : usual == HOUR ? TimePart.HOUR_OF_DAY : field.part();
  }

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The names of those that a log has. */
  static Set<String> labels(Predicate<LogField> has) {
    return new LinkedHashSet<>(Arrays.stream(values()).filter(has).map(LogField::label).toList());
  }
}
