package bigcount.format.log;

import bigcount.format.log.LogTemplate.Style;
import bigcount.format.log.LogVariable.Option;
import java.util.ArrayList;
import java.util.List;

/** Turns a format string of a {@link BuiltInLog}, which describes the syntax, into a template. */
final class BuiltInParser {
  private final String format;
  private int at;

  private BuiltInParser(String format) {
    this.format = format;
  }

  static LogTemplate parse(String format, Style style) {
    BuiltInParser parser = new BuiltInParser(format);
    String opening = parser.textBefore("$(");
    List<LogVariable> variables = new ArrayList<>();
    while (parser.at < format.length()) {
      LogVariable variable = parser.take('(') ? parser.optional() : parser.variable();
      variables.add(variable.followedBy(variable.after() + parser.textBefore("$(")));
    }
    return new LogTemplate(opening, variables, style);
  }

  private LogVariable optional() {
    String opening = textBefore("$");
    LogVariable variable = variable();
    String closing = textBefore("|");
    take('|');
    String otherwise = textBefore(")");
    take(')');
    return variable.leftOutWith(new Option(opening, closing, otherwise));
  }

  private LogVariable variable() {
    take('$');
    if (!take('{')) {
      return ServerVariables.builtIn("", textBefore(" :\"]("));
    }
    String name = textBefore(":}");
    String kind = take(':') ? textBefore("}") : "word";
    take('}');
    return ServerVariables.builtIn(name, kind);
  }

  private boolean take(char mark) {
    boolean found = format.charAt(at) == mark;
    at += found ? 1 : 0;
    return found;
  }

  /** Up to the first of some marks, or to the end. */
  private String textBefore(String marks) {
    int start = at;
    while (at < format.length() && marks.indexOf(format.charAt(at)) < 0) {
      at++;
    }
    return format.substring(start, at);
  }
}
