package bigcount.format.log;

import static bigcount.format.log.LogLineStart.MISFIT;

import bigcount.base.Ascii;
import bigcount.base.Digits;
import bigcount.base.Search;
import bigcount.format.log.LogVariable.Shape;
import java.util.List;

/** Finds where the value of one variable of a template ends, and checks its shape. */
final class LogValue {
  final LogVariable variable;
  final FixedText after;

  /** Null unless the value may be left out; then what opens it, and what follows if it is. */
  final FixedText opening;

  final FixedText afterOmitted;

  final boolean isDashIfOmitted;

  /** Whether it may hold the text that ends it, so that a longer value is worth trying. */
  final boolean stretches;

  /** What stands between it and the field before, and so would between it and a further one. */
  final int separator;

  /** Whether nothing follows it. */
  final boolean endsLine;

  private final Shape shape;
  private final boolean quoted;

  /** Whether a word at the line's end is whole, since older servers wrote no more. */
  private final boolean mayEndLine;

  /** Whether a quote in it shows that the line is not read rightly. */
  private final boolean refusesQuotes;

  /** Null unless nearly every value is plain digits, or plain text up to its mark. */
  final PlainValue plain;

  private final boolean escapesQuotes;
  private final boolean isUser;
  private final boolean mayBeEmpty;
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
    escapesQuotes = template.escapesQuotes();
    isUser = variable.meaning().equals("remote_user");
    before = template.before(index);
    after = new FixedText(variable.after(), false);
    mark = after.length == 0 ? 0 : variable.after().charAt(0);
    quoted = template.isQuoted(index);
    endsLine = isLast && after.length == 0;
    time = variable.pattern() == null ? null : new FixedText(variable.pattern(), true);
    nextTime = isLast ? null : variables.get(index + 1).pattern();
    boolean shifted = false;
    boolean behindQuotes = false;
    for (int earlier = 0; earlier < index; earlier++) {
      shifted |= variables.get(earlier).mayEndEarly() && !template.isBuiltIn();
      behindQuotes |= template.isQuoted(earlier);
    }
    mayBeShifted = shifted;
    mayBeEmpty = !template.isBuiltIn();
    refusesQuotes = !quoted && (escapesQuotes || template.isBuiltIn() && behindQuotes);
    plain = plainForm();
    mayEndLine = template.isBuiltIn() && !quoted && index > template.sureVariable();
    stretches =
        quoted
            ? !escapesQuotes
            : !template.isBuiltIn()
                && variable.mayEndEarly()
                && (isUser || shape == Shape.REQUEST || variable.meaning().equals("uri"));
    String between = before.replace("\"", "").replace("[", "").replace("]", "");
    separator = between.isEmpty() || Ascii.isLetter(between.charAt(0)) ? ' ' : between.charAt(0);
    LogVariable.Option option = variable.optional();
    opening = option == null ? null : new FixedText(option.opening(), false);
    afterOmitted =
        option == null
            ? null
            : new FixedText(variable.after().substring(option.closing().length()), false);
    isDashIfOmitted = option != null && !option.otherwise().isEmpty();
  }

  private PlainValue plainForm() {
    if (after.length == 0 || variable.optional() != null) {
      return null;
    }
    if (shape.isNumber()) {
      return Ascii.isDigit(mark) ? null : PlainValue.ofDigits(shape == Shape.STATUS ? 3 : 0, after);
    }
    boolean isText = quoted ? shape.compareTo(Shape.LIST) >= 0 : shape == Shape.WORD;
    int doubtful = refusesQuotes ? '"' : quoted && escapesQuotes ? '\\' : mark;
    return isText && nextTime == null && !isUser ? PlainValue.ofText(doubtful, after) : null;
  }

  /** Where the value ends, which is {@code to} also if the line is cut short in it. */
  int end(byte[] bytes, int from, int to) {
    return switch (shape) {
      case STATUS, SIZE, NUMBER -> numberEnd(bytes, from, to);
      case FIXED_TIME, ISO_TIME, ANY_TIME -> timeEnd(bytes, from, to);
      case ADDRESS -> addressEnd(bytes, from, to);
      case SYSLOG_TIME -> SyslogText.timeEnd(bytes, from, to);
      case NAME -> SyslogText.hostEnd(bytes, from, to);
      case TAG -> SyslogText.programEnd(bytes, from, to);
      case ELEMENTS -> LogText.elementsEnd(bytes, from, to);
      case REST -> to;
      case REQUEST ->
          mark == ' ' || endsLine ? requestEnd(bytes, from, to) : textEnd(bytes, from, to);
      case LIST, WORD, TEXT, PHRASE -> textEnd(bytes, from, to);
    };
  }

  /** The next place behind {@code end} at which the value could end too, or {@code to}. */
  int laterEnd(byte[] bytes, int from, int end, int to) {
    boolean isWhole = !quoted && (end == from || LogText.isDash(bytes, from, end));
    int later = isWhole || end == to ? to : delimiter(bytes, end + 1, to);
    boolean fits = later != MISFIT && !(refusesQuotes && hasQuote(bytes, from, later));
    return fits && !(isUser && LogText.hasDashAtEdge(bytes, from, later)) ? later : to;
  }

  /** Whether a value that the line ends with is whole. The common log ends with its size. */
  boolean isWholeAtLineEnd(int length) {
    return endsLine
        || mayEndLine && length > 0 && shape != Shape.TEXT
        || shape == Shape.NAME
        || shape == Shape.ELEMENTS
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
      return shape == Shape.ISO_TIME ? LogTimes.isoEnd(bytes, from, to) : from + time.length;
    }
    return LogText.fitsSoFar(bytes, from, to, variable.pattern()) ? to : MISFIT;
  }

  /**
   * Under escape=json there may be nothing for a number. Proxies write -1 for none, and HAProxy a
   * plus before one that was still growing.
   */
  private int numberEnd(byte[] bytes, int from, int to) {
    int end = Digits.skip(bytes, from, to);
    if (end == from) {
      int sign = from < to ? bytes[from] : 0;
      int digitsEnd = sign == '-' || sign == '+' ? Digits.skip(bytes, from + 1, to) : from;
      if (sign == '-') {
        boolean minusOne = shape != Shape.SIZE && digitsEnd == from + 2 && bytes[from + 1] == '1';
        return minusOne ? digitsEnd : from + 1;
      }
      boolean growing = digitsEnd > from + 1 && shape != Shape.STATUS;
      return growing ? digitsEnd : shape == Shape.NUMBER && mayBeEmpty ? from : MISFIT;
    }
    if (shape == Shape.STATUS) {
      boolean none = end == from + 1 && bytes[from] == '0';
      return end - from == 3 || none || end == to && end - from < 3 && !endsLine ? end : MISFIT;
    }
    boolean fraction = shape == Shape.NUMBER && end < to && bytes[end] == '.' && mark != '.';
    return fraction ? Digits.skip(bytes, end + 1, to) : end;
  }

  private int addressEnd(byte[] bytes, int from, int to) {
    int plain = LogHost.ipv4End(bytes, from);
    if (plain > from && (endsLine ? plain == to : bytes[plain] == mark && plain < to)) {
      return plain;
    }
    int bracket = bytes[from] == '[' && mark == ':' ? Search.indexOf(bytes, from, to, ']') : from;
    int end = quoted ? textEnd(bytes, from, to) : listEnd(bytes, bracket, to);
    // The colon before a port is the last of an IPv6 address's.
    for (int at = end;
        mark == ':' && bracket == from && at != MISFIT && at < to && LogHost.isIpv6Byte(bytes[at]);
        at++) {
      end = bytes[at] == ':' ? at : end;
    }
    return end == MISFIT || end == to && !endsLine || host.readClient(bytes, from, end)
        ? end
        : MISFIT;
  }

  /** A request without quotes ends with its protocol. Junk has none, and is taken for one word. */
  private int requestEnd(byte[] bytes, int from, int to) {
    int first = Ascii.wordEnd(bytes, from, to);
    int limit = LogText.isDash(bytes, from, first) ? first : LogText.closingQuote(bytes, from, to);
    for (int blank = first; blank < limit; blank = Search.indexOf(bytes, blank + 1, limit, ' ')) {
      if (Ascii.has(bytes, blank, to, " HTTP/")) {
        boolean hasMethod = bytes[from] >= 'A' && bytes[from] <= 'Z';
        return hasMethod ? Ascii.wordEnd(bytes, blank + 1, to) : MISFIT;
      }
    }
    return endsLine ? to : textEnd(bytes, from, to);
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
    return refusesQuotes && hasQuote(bytes, from, end) ? MISFIT : end;
  }

  /** Apache writes an empty user name as two quotes. */
  private static boolean hasQuote(byte[] bytes, int from, int to) {
    return LogText.closingQuote(bytes, from, to) < to && !(to == from + 2 && bytes[from] == '"');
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
    boolean holdsBlanks = shape.holdsBlanks();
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
        && !(quoted && at == to - 1)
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
