package bigcount.format;

import java.util.Locale;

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
  static TimePart partOf(String field) {
    LogField usual = named(field);
    return usual == DAY ? TimePart.DAY : usual == HOUR ? TimePart.HOUR_OF_DAY : TimePart.of(field);
  }

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
