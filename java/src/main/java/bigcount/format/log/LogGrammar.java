package bigcount.format.log;

import bigcount.format.Column;
import bigcount.value.time.TimeStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The kinds of lines in one log, and where each field lies among their variables. */
final class LogGrammar {
  private static final int NONE = 0;
  private static final LogView[] VIEWS = LogView.values();

  /** Null for a format of the user's. */
  final BuiltInLog builtIn;

  final List<LogTemplate> templates;

  /** A pattern for the start of a line that is no record. */
  final String notices;

  /** The variables of all templates, each once. Their places here are their slots. */
  final List<LogVariable> variables = new ArrayList<>();

  LogGrammar(BuiltInLog builtIn, List<LogTemplate> templates, String notices) {
    this.builtIn = builtIn;
    this.templates = templates;
    this.notices = notices;
    for (LogTemplate template : templates) {
      for (LogVariable variable : template.variables()) {
        if (indexOf(variable, variables) < 0) {
          variables.add(variable);
        }
      }
    }
  }

  /** For the name of a built-in log, or a server's own format string. */
  static LogGrammar of(String format) {
    BuiltInLog log = BuiltInLog.named(format);
    return log != null
        ? log.grammar()
        : new LogGrammar(null, List.of(LogFormatParser.parse(format)), BuiltInLog.COMBINED.notices);
  }

  private static int indexOf(LogVariable variable, List<LogVariable> among) {
    for (int index = 0; index < among.size(); index++) {
      if (among.get(index).isSameField(variable)) {
        return index;
      }
    }
    return -1;
  }

  /** Which of a template's variables fills a slot; -1 if none does. */
  int placeOf(int slot, LogTemplate template) {
    return indexOf(variables.get(slot), template.variables());
  }

  /** Whether the first value of a line may hold blanks, and so any prefix. */
  boolean startsWithText() {
    LogVariable first = variables.get(0);
    return builtIn == null
        && templates.get(0).opening().isEmpty()
        && first.shape().compareTo(LogVariable.Shape.LIST) >= 0
        && (first.shape().holdsBlanks() || !first.after().startsWith(" "))
        && !first.after().contains(" | ");
  }

  /** The column's number stands for a slot and a view of it. Null if there is no such field. */
  Column column(String name) {
    int number = numberOf(name);
    if (number == NONE) {
      return null;
    }
    LogField usual = LogField.named(name);
    Column column =
        usual == null ? new Column(name, name, number, List.of()) : usual.column(name, number);
    String letters = variables.get(slotOf(column)).timeFormat();
    return letters == null ? column : column.withTimes(TimeStyle.OPEN.withFormat(letters));
  }

  private int numberOf(String name) {
    LogField usual = LogField.named(name);
    int number = usual == null ? NONE : numberOf(usual);
    for (int slot = 0; number == NONE && slot < variables.size(); slot++) {
      String own = variables.get(slot).name();
      // The case matters only in short names, such as Apache's %d and HAProxy's TR.
      boolean anyCase = name.length() > 3 || builtIn != null && name.length() > 2;
      if (!own.isEmpty()
          && (name.equals(own)
              || name.equals("$" + own)
              || anyCase && name.equalsIgnoreCase(own))) {
        number = number(slot, ownView(variables.get(slot)));
      }
    }
    return number;
  }

  private static LogView ownView(LogVariable variable) {
    if (variable.shape().isNumber()) {
      return LogView.NUMBER;
    }
    return switch (variable.meaning()) {
      case "id" -> LogView.UNLESS_DASH;
      case "rest" -> LogView.MESSAGE;
      default -> LogView.WHOLE;
    };
  }

  boolean isTime(Column column) {
    return !column.isWholeRecord() && column.number() == findTime(LogView.WHOLE);
  }

  static int slotOf(Column column) {
    return (column.number() - 1) / VIEWS.length;
  }

  static LogView viewOf(Column column) {
    return VIEWS[(column.number() - 1) % VIEWS.length];
  }

  /** All that a column is worked out from: a load balancer's duration is a sum. */
  List<Integer> slotsOf(Column column) {
    String meaning = variables.get(slotOf(column)).meaning();
    boolean isSum = viewOf(column) == LogView.DURATION && meaning.equals("seconds_part");
    List<Integer> slots = new ArrayList<>();
    for (int slot = 0; slot < variables.size(); slot++) {
      if (isSum ? variables.get(slot).meaning().equals(meaning) : slot == slotOf(column)) {
        slots.add(slot);
      }
    }
    return slots;
  }

  /** The unit of a duration, as {@link Durations} takes it. */
  int unitOf(Column column) {
    return switch (variables.get(slotOf(column)).meaning()) {
      case "microseconds" -> Durations.MICROSECONDS;
      case "milliseconds" -> Durations.MILLISECONDS;
      default -> Durations.SECONDS;
    };
  }

  private static int number(int slot, LogView view) {
    return 1 + slot * VIEWS.length + view.ordinal();
  }

  Set<String> knownNames() {
    Set<String> names = LogField.labels(field -> numberOf(field) != NONE);
    for (LogVariable variable : variables) {
      names.add(variable.name());
    }
    names.remove("");
    return names;
  }

  private int numberOf(LogField field) {
    // The start of a combined line comes with its ports taken off.
    boolean portless = templates.get(0).hasCommonStart();
    return switch (field) {
      case IP ->
          find(
              portless ? LogView.WHOLE : LogView.CLIENT,
              "remote_addr",
              "http_x_forwarded_for",
              "proxy_add_x_forwarded_for",
              "http_x_real_ip",
              "http_cf_connecting_ip",
              "proxy_protocol_addr",
              "realip_remote_addr");
      case TIME -> findTime(LogView.WHOLE);
      case DAY -> findTime(LogView.DAY);
      case HOUR -> findTime(LogView.HOUR);
      case METHOD ->
          first(
              find(LogView.METHOD, "request", "url_request", "proxied_request"),
              find(LogView.UNLESS_DASH, "request_method"));
      case PATH ->
          first(
              find(LogView.PATH, "request"),
              find(LogView.URL_PATH, "url_request", "proxied_request"),
              find(LogView.UNLESS_DASH, "request_uri"),
              find(LogView.JOINED_PATH, "uri_and_args"));
      case PAGE ->
          first(
              find(LogView.PAGE, "request"),
              find(LogView.URL_PAGE, "url_request", "proxied_request"),
              find(LogView.BEFORE_QUERY, "request_uri", "uri"),
              find(LogView.JOINED_PAGE, "uri_and_args"));
      case STATUS ->
          find(
              builtIn == BuiltInLog.COMBINED ? LogView.WHOLE : LogView.NUMBER,
              "status",
              "original_status");
      case BYTES -> find(LogView.SIZE, "body_bytes_sent", "bytes_sent");
      case DURATION ->
          find(
              LogView.DURATION,
              "microseconds",
              "milliseconds",
              "request_time",
              "seconds_part",
              "seconds");
      case REFERER -> find(LogView.WHOLE, "http_referer");
      case AGENT -> find(LogView.WHOLE, "http_user_agent");
      case VHOST ->
          first(
              find(portless ? LogView.WHOLE : LogView.HOST, "host", "server_name", "http_host"),
              find(LogView.URL_HOST, "url_request"));
      case USER -> find(LogView.WHOLE, "remote_user");
    };
  }

  private static int first(int... numbers) {
    for (int number : numbers) {
      if (number != NONE) {
        return number;
      }
    }
    return NONE;
  }

  private int findTime(LogView view) {
    return find(view, "time_local", "time_iso8601", "msec", "formatted_time");
  }

  /** The first of the meanings that some variable has. */
  private int find(LogView view, String... meanings) {
    for (String meaning : meanings) {
      for (int slot = 0; slot < variables.size(); slot++) {
        if (variables.get(slot).meaning().equals(meaning)) {
          return number(slot, view);
        }
      }
    }
    return NONE;
  }
}
