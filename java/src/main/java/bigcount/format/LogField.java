package bigcount.format;

import bigcount.base.Failure;
import java.util.Locale;

/** The named parts of a log line, in the order in which they stand. */
enum LogField {
  IP,
  TIME,
  DAY,
  HOUR,
  METHOD,
  PATH,
  STATUS,
  BYTES,
  REFERER,
  AGENT;

  static LogField named(String name) {
    StringBuilder known = new StringBuilder();
    for (LogField field : values()) {
      if (field.name().equalsIgnoreCase(name.strip())) {
        return field;
      }
      known.append(known.length() == 0 ? "" : ", ").append(field.name().toLowerCase(Locale.ROOT));
    }
    throw new Failure("a log has no field '" + name + "'; choose from " + known);
  }
}
