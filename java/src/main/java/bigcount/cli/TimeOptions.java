package bigcount.cli;

import bigcount.value.time.TimeParser;
import bigcount.value.time.TimeStyle;
import bigcount.value.time.TimeStyle.DateOrder;
import java.time.ZoneId;
import java.time.ZoneOffset;

/** Reads and checks the options that say how times are read. */
final class TimeOptions {
  private TimeOptions() {}

  static TimeStyle read(Arguments arguments) {
    String expected = "a format such as %d/%m/%y";
    String format =
        arguments.value(Flag.TIME_FORMAT, "", expected, text -> text.isBlank() ? null : text);
    arguments.exclude(Flag.TIME_FORMAT, Flag.DATE_ORDER);
    DateOrder order = DateOrder.valueOf(arguments.choice(Flag.DATE_ORDER, "open"));
    int year = (int) arguments.number(Flag.YEAR, 1000, 9999, TimeStyle.NO_YEAR);
    TimeStyle style = new TimeStyle(order, format, zone(arguments), year, false, false);
    if (!format.isEmpty()) {
      // A bad format is refused before any work.
      new TimeParser(style);
    }
    return style;
  }

  /** The zone's standard spelling; empty if none is given. */
  static String zone(Arguments arguments) {
    String expected = "a zone such as Europe/Berlin, UTC or +02:00";
    return arguments.value(Flag.ZONE, "", expected, TimeOptions::zoneNamed);
  }

  private static String zoneNamed(String text) {
    for (String known : ZoneId.getAvailableZoneIds()) {
      if (known.equalsIgnoreCase(text)) {
        return known;
      }
    }
    // UTC+2 is not taken, since it is east of Greenwich to people and west of it to $TZ.
    return ZoneOffset.of(text).getId();
  }
}
