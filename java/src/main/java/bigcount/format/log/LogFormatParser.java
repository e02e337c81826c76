package bigcount.format.log;

import bigcount.base.Ascii;
import bigcount.base.Failure;
import bigcount.format.log.LogTemplate.Style;
import bigcount.format.log.LogVariable.Shape;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns the string of --log-format into a template. */
final class LogFormatParser {
  private static final Pattern NGINX = Pattern.compile("\\$(?:\\{(\\w+)}|(\\w+))");

  /** A directive may have a condition, such as !200,304, before or behind its braces. */
  private static final Pattern APACHE =
      Pattern.compile("%%|%([!\\d,<>]*)(?:\\{([^}]*)})?([!\\d,<>]*)(\\^[A-Za-z]{2}|[A-Za-z])");

  private final List<LogVariable> variables = new ArrayList<>();

  /** Whether the server writes a dash for each variable that is not set. */
  private final boolean writesDashes;

  private String opening = "";

  private LogFormatParser(boolean writesDashes) {
    this.writesDashes = writesDashes;
  }

  static LogTemplate parse(String pasted) {
    PastedFormat format = PastedFormat.of(pasted);
    if (format.text().contains("\n")) {
      throw new Failure("the --log-format has a line break; a record must be one line");
    }
    LogFormatParser parser =
        new LogFormatParser(!format.isApache() && format.escape().equals("default"));
    Matcher match = (format.isApache() ? APACHE : NGINX).matcher(format.text());
    int at = 0;
    while (match.find()) {
      parser.addText(format.text().substring(at, match.start()));
      at = match.end();
      if (format.isApache()) {
        parser.addDirective(match);
      } else {
        parser.add(ServerVariables.nginx(match.group(match.group(1) == null ? 2 : 1)));
      }
    }
    parser.addText(format.text().substring(at).stripTrailing());

    parser.refuseAmbiguity();
    Style style = format.escape().equals("none") ? Style.USERS_UNESCAPED : Style.USERS;
    return new LogTemplate(parser.opening, parser.variables, style);
  }

  private void addDirective(Matcher match) {
    if (match.group(4) == null) {
      addText("%");
      return;
    }
    String modifiers = (match.group(1) + match.group(3)).replaceAll("[^<>]", "");
    String braces = match.group(2) == null ? "" : "{" + match.group(2) + "}";
    LogVariable variable =
        ServerVariables.apache(
            "%" + modifiers + braces + match.group(4), match.group(2), match.group(4));
    boolean bracketed = variable.meaning().equals("time_local");
    addText(bracketed ? "[" : "");
    add(variable);
    addText(bracketed ? "]" : "");
  }

  private void addText(String text) {
    String raw = Ascii.text(text.getBytes(StandardCharsets.UTF_8));
    if (variables.isEmpty()) {
      opening += raw;
    } else {
      LogVariable last = variables.remove(variables.size() - 1);
      variables.add(last.followedBy(last.after() + raw));
    }
  }

  /** The pieces of one time, and a path and its query, become one variable. */
  private void add(LogVariable next) {
    LogVariable last = variables.isEmpty() ? null : variables.get(variables.size() - 1);
    LogVariable joined = null;
    if (last != null
        && isTimePiece(last)
        && isTimePiece(next)
        && last.after().matches("[ .,T:]?")) {
      String pattern = last.pattern() + last.after() + next.pattern();
      String letters = last.timeFormat() + last.after() + next.timeFormat();
      joined = ServerVariables.time(last.name(), last.meaning(), pattern, letters);
    } else if (last != null
        && last.after().isEmpty()
        && last.meaning().matches("uri|request_uri")
        && next.meaning().matches("is_args|args|query_string|is_args_and_args")) {
      String name = last.name().startsWith("%") ? last.name() + next.name() : "request_uri";
      boolean endsInDash = writesDashes && !next.meaning().equals("is_args");
      joined = ServerVariables.plain(name, endsInDash ? "uri_and_args" : "request_uri", Shape.TEXT);
    }
    if (joined == null) {
      variables.add(next);
    } else {
      variables.set(variables.size() - 1, joined);
    }
  }

  private static boolean isTimePiece(LogVariable variable) {
    return variable.meaning().equals("formatted_time") && variable.pattern() != null;
  }

  private void refuseAmbiguity() {
    if (variables.isEmpty()) {
      throw new Failure(
          "the --log-format has no variable such as $status or %h; put it in single quotes, so"
              + " that the shell leaves it alone, or name one of "
              + String.join(", ", BuiltInLog.labels()));
    }
    LogVariable last = variables.get(variables.size() - 1);
    boolean endsInPhrase = last.shape() == Shape.PHRASE && last.after().isEmpty();
    for (int index = 0; index + 1 < variables.size(); index++) {
      LogVariable variable = variables.get(index);
      LogVariable next = variables.get(index + 1);
      boolean pathFollowsHost =
          variable.meaning().matches("host|http_host|server_name|server_port")
              && next.meaning().matches("uri|request_uri|uri_and_args");
      if (variable.after().isEmpty() && variable.pattern() == null && !pathFollowsHost
          || variable.mayEndEarly()
              && (variable.shape() == Shape.PHRASE
                  || endsInPhrase && variable.shape() != Shape.REQUEST)
          || variable.shape() == Shape.LIST && variable.after().matches(", ?")) {
        String where = variable.name() + " ends and " + next.name() + " starts";
        String advice = "; have the server write quotes round them";
        throw new Failure("the --log-format does not show where " + where + advice);
      }
    }
  }
}
