package bigcount.format.log;

import bigcount.format.Column;
import bigcount.format.ColumnNames;
import bigcount.value.time.TimeStyle;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * The columns that one #Fields line or Zeek's #fields line names, and where each field lies among
 * them.
 */
final class W3cColumns {
  static final int NONE = -1;

  /**
   * Where a field lies.
   *
   * @param second the cell that holds the rest, which is a time of day or a query; or {@link #NONE}
   * @param joint what stands between the two
   */
  record Place(int cell, int second, char joint, LogView view) {
    Place(int cell, LogView view) {
      this(cell, NONE, ' ', view);
    }

    boolean isTime() {
      return view == LogView.DAY || view == LogView.HOUR;
    }

    boolean isSame(Place other) {
      return other != null && cell == other.cell && second == other.second && view == other.view;
    }
  }

  final List<String> names = new ArrayList<>();
  final boolean hasCommas;
  final boolean isZeek;
  private final W3cDirectives directives;

  W3cColumns(String fieldsLine, W3cDirectives directives) {
    this.directives = directives;
    isZeek = fieldsLine.startsWith(W3cFormat.ZEEK_FIELDS);
    // Behind Zeek's word stands its separator, and behind the other a colon.
    char mark = isZeek ? fieldsLine.charAt(W3cFormat.ZEEK_FIELDS.length()) : '\t';
    String list = fieldsLine.substring(W3cFormat.FIELDS.length()).replace(mark, ' ');
    hasCommas = list.contains(",");
    for (String name : list.split(hasCommas ? "," : " ")) {
      if (!name.isBlank()) {
        names.add(name.strip());
      }
    }
  }

  static String text(byte[] bytes, int from, int to) {
    return new String(bytes, from, to - from, StandardCharsets.UTF_8).strip();
  }

  /** Null if there is no such field. The column's name finds its {@link #place} again. */
  Column column(String name) {
    if (place(name) == null) {
      return null;
    }
    LogField usual = LogField.named(name);
    boolean own = usual == null || place(usual) == null;
    int number = own ? place(name).cell + 1 : names.size() + 1 + usual.ordinal();
    Column column = own ? new Column(name, name, number, List.of()) : usual.column(name, number);
    boolean utc = !own && place(name).isTime() && directives.isUtc() && isDated();
    return utc ? column.withTimes(TimeStyle.OPEN.inUtc()) : column;
  }

  /** By its usual name, its own name or its number; null if there is no such field. */
  Place place(String name) {
    LogField usual = LogField.named(name);
    if (usual != null && place(usual) != null) {
      return place(usual);
    }
    if (name.matches("-?[0-9]{1,9}")) {
      int number = Integer.parseInt(name);
      int cell = number < 0 ? names.size() + number : number - 1;
      return cell >= 0 && cell < names.size() ? new Place(cell, LogView.WHOLE) : null;
    }
    return first(LogView.WHOLE, name);
  }

  /** Whether the day of a row is known. */
  boolean isDated() {
    return isZeek || hasDateColumn() || !directives.date().isEmpty();
  }

  boolean hasDateColumn() {
    return indexOf("date") != NONE || indexOf("date-time") != NONE;
  }

  private Place place(LogField field) {
    return isZeek ? zeekPlace(field) : w3cPlace(field);
  }

  /** Zeek's dash means that nothing is known, so for a size it is no 0. */
  private Place zeekPlace(LogField field) {
    return switch (field) {
      case IP -> first(LogView.WHOLE, "id.orig_h");
      case TIME, DAY, HOUR -> first(LogView.WHOLE, "ts");
      case METHOD -> first(LogView.UNLESS_DASH, "method");
      case PATH -> first(LogView.UNLESS_DASH, "uri");
      case PAGE -> first(LogView.BEFORE_QUERY, "uri");
      case STATUS -> first(LogView.WHOLE, "status_code");
      case BYTES -> first(LogView.WHOLE, "response_body_len", "resp_bytes");
      case DURATION -> first(LogView.DURATION, "duration");
      case REFERER -> first(LogView.WHOLE, "referrer");
      case AGENT -> first(LogView.WHOLE, "user_agent");
      case VHOST -> first(LogView.HOST, "server_name", "host");
      case USER -> first(LogView.WHOLE, "username");
    };
  }

  private Place w3cPlace(LogField field) {
    return switch (field) {
      case DURATION ->
          directives.unit() == W3cDirectives.NO_UNIT ? null : first(LogView.DURATION, "time-taken");
      case IP -> first(LogView.CLIENT, "c-ip", "client-ip");
      case TIME, DAY, HOUR -> time(field == LogField.HOUR ? LogView.HOUR : LogView.DAY);
      case METHOD -> first(LogView.WHOLE, "cs-method");
      case PATH ->
          indexOf("cs-uri-stem") == NONE
              ? first(LogView.WHOLE, "cs-uri")
              : new Place(indexOf("cs-uri-stem"), indexOf("cs-uri-query"), '?', LogView.WHOLE);
      case PAGE -> first(LogView.BEFORE_QUERY, "cs-uri-stem", "cs-uri");
      case STATUS -> first(LogView.WHOLE, "sc-status");
      case BYTES -> first(LogView.SIZE, "sc-bytes", "bytes");
      case REFERER -> first(LogView.WHOLE, "cs(Referer)", "cs(Referrer)");
      case AGENT -> first(LogView.WHOLE, "cs(User-Agent)");
      case VHOST -> first(LogView.HOST, "x-host-header", "cs-host", "cs(Host)");
      case USER -> first(LogView.WHOLE, "cs-username");
    };
  }

  private Place time(LogView view) {
    return indexOf("date") == NONE
        ? first(view, "date-time", "time")
        : new Place(indexOf("date"), indexOf("time"), ' ', view);
  }

  private Place first(LogView view, String... candidates) {
    for (String name : candidates) {
      if (indexOf(name) != NONE) {
        return new Place(indexOf(name), view);
      }
    }
    return null;
  }

  int indexOf(String name) {
    return new ColumnNames(names).indexOf(name);
  }

  /** Every name that may be asked for. */
  List<String> knownNames() {
    Set<String> known = LogField.labels(field -> place(field) != null);
    known.addAll(names);
    return List.copyOf(known);
  }
}
