package bigcount.format.log;

import bigcount.base.ByteBuilder;
import bigcount.base.Words;
import bigcount.format.ColumnNames;
import bigcount.value.time.TimeParser;
import bigcount.value.time.TimePrecision;
import bigcount.value.time.TimeStyle;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * What the lines at the top of a W3C log say of its times.
 *
 * @param date the day of a log whose rows have none, as 2024-03-04; empty if it is not known
 * @param startHour the hour of that day at which the log starts
 * @param offset as +0100, where a #GMT-Offset line moves the times; else empty
 * @param isUtc as the specification says, unless the log says otherwise
 * @param unit that of time-taken, as the meaning of a {@link LogVariable}
 */
public record W3cDirectives(
    boolean rowsHaveDates, String date, int startHour, String offset, boolean isUtc, String unit) {
  static final String DATE = "#Date:";

  private static final int DATE_LENGTH = "2024-03-04".length();

  /** Takes the lines above the first row, the names of the columns, and that row's cells. */
  static W3cDirectives of(List<String> lines, ColumnNames names, List<String> cells) {
    int taken = cells.size() == names.names().size() ? names.indexOf("time-taken") : -1;
    boolean hasFractions =
        names.test("x-edge-location") || taken >= 0 && cells.get(taken).contains(".");
    String start = hourOf(valueOf(lines, "#Start-Date:"));
    start = start.isEmpty() ? hourOf(valueOf(lines, DATE)) : start;
    String end = hourOf(valueOf(lines, "#End-Date:"));
    boolean oneDay = !start.isEmpty() && (end.isEmpty() || dateOf(end).equals(dateOf(start)));
    String offset = valueOf(lines, "#GMT-Offset:");
    boolean moved = offset.length() == "+0100".length() && !offset.endsWith("0000");
    // The specification says seconds, but IIS writes milliseconds.
    boolean microsoft = valueOf(lines, "#Software:").startsWith("Microsoft");
    boolean hasHour = oneDay && start.length() > DATE_LENGTH;
    return new W3cDirectives(
        names.test("date") || names.test("date-time"),
        oneDay ? dateOf(start) : "",
        hasHour ? Integer.parseInt(start.substring(DATE_LENGTH + 1)) : 0,
        moved ? offset : "",
        !moved && !valueOf(lines, "#Time Format:").equalsIgnoreCase("Local"),
        hasFractions ? "seconds" : microsoft ? "milliseconds" : "unknown");
  }

  /** Whether a later line gives rows that have no date another day. */
  boolean changesDay(String line) {
    return line.startsWith(DATE)
        && !rowsHaveDates
        && !date.isEmpty()
        && !dateOf(hourOf(valueOf(List.of(line), DATE))).equals(date);
  }

  /** That of the last such line, or empty. */
  private static String valueOf(List<String> lines, String directive) {
    String value = "";
    for (String line : lines) {
      value = line.startsWith(directive) ? line.substring(directive.length()).strip() : value;
    }
    return value;
  }

  /** As 2024-03-04T10, or without the hour if it tells none; empty if it is no date. */
  private static String hourOf(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    TimeParser parser = new TimeParser(TimeStyle.OPEN);
    ByteBuilder hour = new ByteBuilder(0);
    if (parser.parse(Words.padded(bytes), 0, bytes.length)
        && parser.time.tells(TimePrecision.DAY)) {
      boolean hasHour = parser.time.tells(TimePrecision.HOUR);
      parser.time.append(hasHour ? TimePrecision.HOUR : TimePrecision.DAY, hour);
    }
    return hour.size() < DATE_LENGTH ? "" : hour.toString();
  }

  private static String dateOf(String hour) {
    return hour.substring(0, Math.min(hour.length(), DATE_LENGTH));
  }
}
