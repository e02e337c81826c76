package bigcount.cli;

import bigcount.value.time.TimeParser;
import bigcount.value.time.TimeStyle;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;

/** Reads and checks the options that say how times are read. */
final class TimeOptions {
  private TimeOptions() {}

  static TimeStyle read(Arguments arguments) {
    if (arguments.has(Flag.TIME_FORMAT) && arguments.text(Flag.TIME_FORMAT).isBlank()) {
      throw arguments.invalid(Flag.TIME_FORMAT, "a format such as %d/%m/%y");
    }
    arguments.exclude(Flag.TIME_FORMAT, Flag.DATE_ORDER);
    TimeStyle style =
        new TimeStyle(
            TimeStyle.DateOrder.valueOf(arguments.choice(Flag.DATE_ORDER, "open")),
            arguments.has(Flag.TIME_FORMAT) ? arguments.text(Flag.TIME_FORMAT) : "",
            zone(arguments),
            (int) arguments.number(Flag.YEAR, 1000, 9999, TimeStyle.NO_YEAR),
            false,
            false);
    if (!style.format().isEmpty()) {
      // A bad format is refused before any work.
      new TimeParser(style);
    }
    return style;
  }

  /** The zone's standard spelling; empty if none is given. */
  static String zone(Arguments arguments) {
    if (!arguments.has(Flag.ZONE)) {
      return "";
    }
    String text = arguments.text(Flag.ZONE);
    for (String known : ZoneId.getAvailableZoneIds()) {
      if (known.equalsIgnoreCase(text)) {
        return known;
      }
    }
    try {
      // UTC+2 is not taken, since it is east of Greenwich to people and west of it to $TZ.
      return ZoneOffset.of(text).getId();
    } catch (DateTimeException unknown) {
      throw arguments.invalid(Flag.ZONE, "a zone such as Europe/Berlin, UTC or +02:00");
    }
  }
}
