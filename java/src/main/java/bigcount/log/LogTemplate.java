package bigcount.log;

import bigcount.base.Failure;
import bigcount.field.Field;
import bigcount.log.LogVariable.Shape;
import bigcount.records.Column;
import bigcount.step.Steps;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * The lines of a log as a row of variables and fixed text, and where each field lies among them.
 *
 * @param opening the fixed text before the first variable
 * @param escapesQuotes whether a quote in a value is escaped, so that a bare one ends it
 */
record LogTemplate(String opening, List<LogVariable> variables, boolean escapesQuotes) {
  /** The places of the variables of {@link #COMBINED}. */
  static final int VHOST = 0;

  static final int CLIENT = 1;
  static final int USER = 2;
  static final int TIME = 3;
  static final int REQUEST = 4;
  static final int STATUS = 5;
  static final int SIZE = 6;
  static final int REFERER = 7;
  static final int AGENT = 8;

  /**
   * What --log reads. The common log is its beginning; {@link LogLineStart} reads up to the time.
   */
  static final LogTemplate COMBINED =
      new LogTemplate(
          "",
          List.of(
              builtIn("host", Shape.WORD, " "),
              builtIn("remote_addr", Shape.ADDRESS, " - "),
              builtIn("remote_user", Shape.TEXT, " ["),
              builtIn("time_local", Shape.ANY_TIME, "] \""),
              builtIn("request", Shape.PHRASE, "\" "),
              builtIn("status", Shape.STATUS, " "),
              builtIn("body_bytes_sent", Shape.SIZE, " \""),
              builtIn("http_referer", Shape.TEXT, "\" \""),
              builtIn("http_user_agent", Shape.PHRASE, "\"")),
          true);

  private static final int NONE = 0;
  private static final LogView[] VIEWS = LogView.values();

  private static LogVariable builtIn(String meaning, Shape shape, String after) {
    return new LogVariable(null, meaning, shape, null, after);
  }

  boolean isBuiltIn() {
    return this == COMBINED;
  }

  /** The column's number stands for a variable and a view of it. */
  Column column(Field field) {
    String name = field.name();
    LogField usual = LogField.named(name);
    int number = usual == null ? NONE : numberOf(usual);
    for (int index = 0; number == NONE && index < variables.size(); index++) {
      String own = variables.get(index).name();
      // Only in Apache's one-letter names does the case matter.
      if (name.equals(own)
          || name.equals("$" + own)
          || own != null && name.length() > 3 && name.equalsIgnoreCase(own)) {
        number = number(index, LogView.WHOLE);
      }
    }
    if (number == NONE) {
      String problem = (isBuiltIn() ? "a log" : "the --log-format") + " has no field '" + name;
      throw new Failure(
          problem + "'; choose from " + String.join(", ", knownNames()) + Steps.hintFor(name));
    }
    return new Column(field.typed(), field.label(), number, LogField.stepsOf(field));
  }

  boolean isTime(Column column) {
    return !column.isWholeRecord() && column.number() == findTime(LogView.WHOLE);
  }

  static int variableOf(Column column) {
    return (column.number() - 1) / VIEWS.length;
  }

  static LogView viewOf(Column column) {
    return VIEWS[(column.number() - 1) % VIEWS.length];
  }

  private static int number(int variable, LogView view) {
    return 1 + variable * VIEWS.length + view.ordinal();
  }

  Set<String> knownNames() {
    Set<String> names = LogField.labels(field -> numberOf(field) != NONE);
    for (LogVariable variable : isBuiltIn() ? new ArrayList<LogVariable>() : variables) {
      names.add(variable.name());
    }
    return names;
  }

  private int numberOf(LogField field) {
    // The start of a built-in line comes with its ports taken off.
    return switch (field) {
      case IP ->
          find(
              isBuiltIn() ? LogView.WHOLE : LogView.CLIENT,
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
          either(
              find(LogView.METHOD, "request"), find(LogView.REQUEST_PART, "request_method"), NONE);
      case PATH ->
          either(
              find(LogView.PATH, "request"),
              find(LogView.REQUEST_PART, "request_uri"),
              find(LogView.JOINED_PATH, "uri_and_args"));
      case PAGE ->
          either(
              find(LogView.PAGE, "request"),
              find(LogView.BEFORE_QUERY, "request_uri", "uri"),
              find(LogView.JOINED_PAGE, "uri_and_args"));
      case STATUS -> find(LogView.WHOLE, "status", "original_status");
      case BYTES -> find(LogView.SIZE, "body_bytes_sent", "bytes_sent");
      case REFERER -> find(LogView.WHOLE, "http_referer");
      case AGENT -> find(LogView.WHOLE, "http_user_agent");
      case VHOST ->
          find(isBuiltIn() ? LogView.WHOLE : LogView.HOST, "host", "server_name", "http_host");
      case USER -> find(LogView.WHOLE, "remote_user");
    };
  }

  private static int either(int first, int second, int third) {
    return first != NONE ? first : second != NONE ? second : third;
  }

  private int findTime(LogView view) {
    return find(view, "time_local", "time_iso8601", "msec", "formatted_time");
  }

  /** The first of the meanings that some variable has. */
  private int find(LogView view, String... meanings) {
    for (String meaning : meanings) {
      for (int index = 0; index < variables.size(); index++) {
        if (variables.get(index).meaning().equals(meaning)) {
          return number(index, view);
        }
      }
    }
    return NONE;
  }
}
