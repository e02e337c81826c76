package bigcount.log;

import static bigcount.log.LogLineStart.MISFIT;

import bigcount.base.Ascii;
import bigcount.base.Digits;
import bigcount.base.Search;
import bigcount.log.LogVariable.Shape;
import java.util.List;

/** Finds where the value of one variable of a template ends, and checks its shape. */
final class LogValue {
  final LogVariable variable;
  final FixedText after;

  /** Whether it stands alone between quotes. */
  final boolean quoted;

  /** Whether nothing follows it. */
  final boolean endsLine;

  private final Shape shape;
  private final boolean builtIn;
  private final boolean escapesQuotes;
  private final boolean isUser;
  private final String before;

  /** The first byte of what follows; 0 if no fixed text does. */
  private final int mark;

  private final FixedText time;
  private final String nextTime;
  private final LogHost host = new LogHost();

  /** Whether the blanks of an earlier value may push this one along. */
  private final boolean mayBeShifted;

  LogValue(LogTemplate template, int index) {
    List<LogVariable> variables = template.variables();
    boolean isLast = index == variables.size() - 1;
    variable = variables.get(index);
    shape = variable.shape();
    builtIn = template.isBuiltIn();
    escapesQuotes = template.escapesQuotes();
    isUser = variable.meaning().equals("remote_user");
    before = index == 0 ? template.opening() : variables.get(index - 1).after();
    after = new FixedText(variable.after(), false);
    mark = after.length == 0 ? 0 : variable.after().charAt(0);
    quoted = before.endsWith("\"") && mark == '"';
    endsLine = isLast && after.length == 0;
    time = variable.pattern() == null ? null : new FixedText(variable.pattern(), true);
    nextTime = isLast ? null : variables.get(index + 1).pattern();
    boolean shifted = false;
    for (LogVariable earlier : variables.subList(0, index)) {
      shifted |= earlier.mayEndEarly();
    }
    mayBeShifted = shifted;
  }

  /** Where the value ends, which is {@code to} also if the line is cut short in it. */
  int end(byte[] bytes, int from, int to) {
    if (shape == Shape.STATUS || shape == Shape.SIZE || shape == Shape.NUMBER) {
      return numberEnd(bytes, from, to);
    }
    if (shape == Shape.FIXED_TIME || shape == Shape.ANY_TIME) {
      return timeEnd(bytes, from, to);
    }
    return shape == Shape.ADDRESS ? addressEnd(bytes, from, to) : textEnd(bytes, from, to);
  }

  /** Whether a value that the line ends with is whole. The common log ends with its size. */
  boolean isWholeAtLineEnd(int length) {
    return endsLine
        || shape == Shape.STATUS && length == 3
        || shape == Shape.SIZE && length > 0 && variable.after().equals(" \"")
        || shape == Shape.FIXED_TIME && length == time.length;
  }

  private int timeEnd(byte[] bytes, int from, int to) {
    if (time == null) {
      int bracket = Search.indexOf(bytes, from, to, ']');
      return Search.indexOf(bytes, from, bracket, '"') < bracket ? MISFIT : bracket;
    }
    if (time.isAt(bytes, from, to)) {
      return from + time.length;
    }
    return LogText.fitsSoFar(bytes, from, to, variable.pattern()) ? to : MISFIT;
  }

  /** A format of the server's own may have a dash, or under escape=json nothing, for a number. */
  private int numberEnd(byte[] bytes, int from, int to) {
    int end = Digits.skip(bytes, from, to);
    if (end == from) {
      boolean dash = from < to && bytes[from] == '-' && (!builtIn || shape == Shape.SIZE);
      return dash ? from + 1 : shape == Shape.NUMBER ? from : MISFIT;
    }
    if (shape == Shape.STATUS) {
      return end - from == 3 || end == to && end - from < 3 ? end : MISFIT;
    }
    boolean fraction = shape == Shape.NUMBER && end < to && bytes[end] == '.' && mark != '.';
    return fraction ? Digits.skip(bytes, end + 1, to) : end;
  }

  private int addressEnd(byte[] bytes, int from, int to) {
    int plain = LogHost.ipv4End(bytes, from);
    if (plain > from && (endsLine ? plain == to : bytes[plain] == mark && plain < to)) {
      return plain;
    }
    int end = quoted ? textEnd(bytes, from, to) : listEnd(bytes, from, to);
    // The colon before a port is the last of an IPv6 address's.
    for (int at = end;
        mark == ':' && at != MISFIT && at < to && LogHost.isIpv6Byte(bytes[at]);
        at++) {
      end = bytes[at] == ':' ? at : end;
    }
    return end == MISFIT || end == to && !endsLine || host.readClient(bytes, from, end)
        ? end
        : MISFIT;
  }

  private int textEnd(byte[] bytes, int from, int to) {
    if (quoted && escapesQuotes) {
      return LogText.closingQuote(bytes, from, to);
    }
    if (bytes[from] == '-'
        && bytes[from + 1] == mark
        && shape != Shape.LIST
        && after.length > 0
        && after.isAt(bytes, from + 1, to)) {
      return from + 1;
    }
    int end = shape == Shape.LIST ? listEnd(bytes, from, to) : delimiter(bytes, from, to);
    if (end == MISFIT || isUser && LogText.hasDashAtEdge(bytes, from, end)) {
      return MISFIT;
    }
    // Apache writes an empty user name as two quotes.
    boolean hasQuote = escapesQuotes && LogText.closingQuote(bytes, from, end) < end;
    return hasQuote && !(end == from + 2 && bytes[from] == '"') ? MISFIT : end;
  }

  private int listEnd(byte[] bytes, int from, int to) {
    int at = from;
    while (endsLine || mark == ' ') {
      int end = Search.indexOf(bytes, at, to, ' ');
      if (end > at && end < to && bytes[end - 1] == ',') {
        at = end + 1;
      } else if (Ascii.has(bytes, end, to, " : ") && !variable.after().startsWith(" :")) {
        at = end + 3;
      } else {
        break;
      }
    }
    return delimiter(bytes, at, to);
  }

  /** Where the text that follows the variable first stands, or {@code to}. */
  private int delimiter(byte[] bytes, int from, int to) {
    boolean holdsBlanks = shape == Shape.TEXT || shape == Shape.PHRASE;
    if (endsLine) {
      return lastValueEnd(bytes, holdsBlanks, from, to);
    }
    if (after.length == 0) {
      // A host that its path follows at once.
      int end = LogText.closingQuote(bytes, from, Ascii.wordEnd(bytes, from, to));
      return Search.indexOf(bytes, from, end, '/');
    }
    int at = Search.indexOf(bytes, from, to, mark);
    while (at < to
        && !(after.isAt(bytes, at, to)
            && (nextTime == null || LogText.fitsSoFar(bytes, at + after.length, to, nextTime)))) {
      if (!holdsBlanks && mark == ' ') {
        return to - at < after.length ? at : MISFIT;
      }
      at = Search.indexOf(bytes, at + 1, to, mark);
    }
    return at;
  }

  /** The rest of the line, unless that looks like several columns. */
  private int lastValueEnd(byte[] bytes, boolean holdsBlanks, int from, int to) {
    if (before.isEmpty() || before.endsWith(" ")) {
      return holdsBlanks && !mayBeShifted ? to : Ascii.wordEnd(bytes, from, to);
    }
    return before.length() == 1 ? Search.indexOf(bytes, from, to, before.charAt(0)) : to;
  }
}
