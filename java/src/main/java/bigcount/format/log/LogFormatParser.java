package bigcount.format.log;

import bigcount.base.Ascii;
import bigcount.base.Failure;
import bigcount.format.log.LogTemplate.Style;
import bigcount.format.log.LogVariable.Option;
import bigcount.format.log.LogVariable.Shape;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns a format string into a template: a server's own, or one of a {@link BuiltInLog}. */
final class LogFormatParser {
  /** A directive may have a condition, such as !200,304, before or behind its braces. */
  private static final String APACHE =
      "%%|%([!\\d,<>]*)(?:\\{([^}]*)})?([!\\d,<>]*)(\\^[A-Za-z]{2}|[A-Za-z])";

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
    String text = format.text().stripTrailing();
    if (format.isApache()) {
      parser.addApache(text);
    } else {
      parser.addNginx(text, false);
    }
    parser.refuseAmbiguity();
    Style style = new Style(false, !format.escape().equals("none"), false);
    return new LogTemplate(parser.opening, parser.variables, style);
  }

  static LogTemplate parseBuiltIn(String format, Style style) {
    LogFormatParser parser = new LogFormatParser(false);
    int at = 0;
    for (int open = format.indexOf('('); open >= 0; open = format.indexOf('(', at)) {
      parser.addNginx(format.substring(at, open), true);
      int dollar = format.indexOf('$', open);
      int bar = format.indexOf('|', open);
      parser.addNginx(format.substring(dollar, bar), true);
      at = format.indexOf(')', bar) + 1;
      LogVariable last = parser.variables.remove(parser.variables.size() - 1);
      Option option = new Option(format.substring(open + 1, dollar), last.after(), at > bar + 2);
      parser.variables.add(last.followedBy("", option));
    }
    parser.addNginx(format.substring(at), true);
    return new LogTemplate(parser.opening, parser.variables, style);
  }

  private void addNginx(String format, boolean isBuiltIn) {
    int at = 0;
    for (int dollar = format.indexOf('$'); dollar >= 0; dollar = format.indexOf('$', dollar + 1)) {
      int brace = format.startsWith("{", dollar + 1) ? format.indexOf('}', dollar) : -1;
      int end = brace < 0 ? dollar + 1 : brace + 1;
      while (brace < 0 && end < format.length() && isInName(format.charAt(end))) {
        end++;
      }
      if (end > dollar + 1) {
        addText(format.substring(at, dollar));
        String name =
            brace < 0 ? format.substring(dollar + 1, end) : format.substring(dollar + 2, brace);
        add(
            isBuiltIn
                ? ServerVariables.builtIn(brace < 0 ? ":" + name : name)
                : ServerVariables.nginx(name));
        at = end;
      }
    }
    addText(format.substring(at));
  }

  private static boolean isInName(char letter) {
    return Ascii.isLetter(letter) || Ascii.isDigit(letter) || letter == '_';
  }

  private void addApache(String format) {
    Matcher match = Pattern.compile(APACHE).matcher(format);
    int at = 0;
    for (; match.find(); at = match.end()) {
      addText(format.substring(at, match.start()));
      addDirective(match);
    }
    addText(format.substring(at));
  }

  private void addDirective(Matcher match) {
    if (match.group(4) == null) {
      addText("%");
      return;
    }
    String modifiers = (match.group(1) + match.group(3)).replaceAll("[^<>]", "");
    String braces = match.group(2) == null ? "" : "{" + match.group(2) + "}";
    String name = "%" + modifiers + braces + match.group(4);
    LogVariable variable = ServerVariables.apache(name, match.group(2), match.group(4));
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
      variables.add(last.followedBy(raw, last.option()));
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
        && (last.meaning().equals("uri") || last.meaning().equals("request_uri"))
        && next.meaning().matches("is_args|args|query_string|is_args_and_args")) {
      String name = last.name().startsWith("%") ? last.name() + next.name() : "request_uri";
      boolean endsInDash = writesDashes && !next.meaning().equals("is_args");
      joined = new LogVariable(name, endsInDash ? "uri_and_args" : "request_uri", Shape.TEXT);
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
      if (variable.after().isEmpty() && !variable.shape().isTime() && !pathFollowsHost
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
