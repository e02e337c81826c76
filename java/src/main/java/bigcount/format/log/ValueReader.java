package bigcount.format.log;

import static bigcount.format.log.LogText.MISFIT;

import bigcount.base.Ascii;
import bigcount.base.Digits;
import bigcount.base.Search;
import bigcount.format.log.LogTemplate.Style;
import bigcount.format.log.LogVariable.Option;
import bigcount.format.log.LogVariable.Shape;

/**
 * Reads one variable of a template and the text behind it. The value's own shape says where it
 * ends, and never whether the rest of the line then fits.
 */
final class ValueReader {
  /** In place of the next value's start: the line ends in this value, or in the text behind it. */
  static final int CUT = -2;

  static final int LINE_END = -3;

  /** So few bytes at a line's end might be the start of a time by chance. */
  private static final int TELLING_BYTES = 4;

  final LogVariable variable;
  final Shape shape;
  final boolean isQuoted;

  /** The first byte of the text that follows; 0 if none does. */
  final int mark;

  /** What stands between it and the field before, and so would between it and a further one. */
  final int separator;

  /** Where the last value lies, without what is no part of it; negative if it was left out. */
  int from;

  int to;

  /** Null unless a time follows, which then shows where this value ends. */
  ValueReader nextTime;

  private final HostParser host = new HostParser();
  private final Style style;
  private final String before;
  private final FixedText opening;
  private final FixedText after;
  private final FixedText afterOmitted;
  private final FixedText time;
  private final boolean skipsBlanks;
  private final boolean endsLine;

  /** Whether a word at the line's end is whole, since older servers wrote no more. */
  private final boolean mayEndLine;

  /** Whether a quote in it shows that the line is not read rightly. */
  private final boolean refusesQuotes;

  /** Whether the blanks of an earlier value may push this one along. */
  private final boolean mayBeShifted;

  /** {@code isLastRead} says that the walk ends with it. */
  ValueReader(LogTemplate template, int index, boolean isLastRead) {
    variable = template.variables().get(index);
    shape = variable.shape();
    style = template.style();
    isQuoted = template.isQuoted(index);
    before = template.before(index);
    String text = variable.after();
    int blank = isLastRead && style.isCommon() ? text.indexOf(' ') : -1;
    after = new FixedText(blank < 0 ? text : text.substring(0, blank + 1));
    mark = text.isEmpty() ? 0 : text.charAt(0);
    Option option = variable.option();
    opening = new FixedText(option == null ? "" : option.opening());
    afterOmitted = option == null ? null : new FixedText(text.substring(option.closing().length()));
    time = variable.pattern() == null ? null : FixedText.like(variable.pattern());
    boolean shifted = false;
    boolean behindQuotes = false;
    for (int earlier = 0; earlier < index; earlier++) {
      shifted |= template.variables().get(earlier).mayEndEarly();
      behindQuotes |= template.isQuoted(earlier);
    }
    mayBeShifted = shifted;
    refusesQuotes = style.isBuiltIn() ? behindQuotes : style.escapesQuotes();
    skipsBlanks =
        (style.isCommon() || style.isBuiltIn() && shape == Shape.NUMBER)
            && shape != Shape.USER
            && (index == 0 || before.endsWith(" "));
    endsLine = index == template.variables().size() - 1 && text.isEmpty();
    mayEndLine = !isQuoted && index > template.sureVariable() && shape != Shape.TEXT;
    String between = before.replace("\"", "").replace("[", "").replace("]", "").replace("}", "");
    separator = between.isEmpty() || Ascii.isLetter(between.charAt(0)) ? ' ' : between.charAt(0);
  }

  /** Whether the last value was an address, and not a name. */
  boolean isAddress() {
    return shape == Shape.ADDRESS && host.isAddress;
  }

  /** Returns where the next value starts; or MISFIT, {@link #CUT} or {@link #LINE_END}. */
  int read(byte[] bytes, int start, int end) {
    int at = skipsBlanks ? Ascii.skipBlanks(bytes, start, end) : start;
    if (afterOmitted == null) {
      return readValue(bytes, at, end);
    }
    int next = opening.isAt(bytes, at, end) ? readValue(bytes, at + opening.length, end) : MISFIT;
    if (next != MISFIT) {
      return next;
    } else if (!variable.option().leavesDash()) {
      from = to = MISFIT;
      return skip(afterOmitted, bytes, at, end);
    }
    from = at;
    to = at + 1;
    return at == end ? CUT : bytes[at] == '-' ? skip(afterOmitted, bytes, to, end) : MISFIT;
  }

  private int readValue(byte[] bytes, int start, int lineEnd) {
    int end = start == lineEnd && !endsLine ? start : valueEnd(bytes, start, lineEnd);
    from = start;
    to = end;
    if (end == lineEnd && !isWholeAtLineEnd(end - start)) {
      return CUT;
    }
    return end != MISFIT && accept(bytes, lineEnd) ? skip(after, bytes, end, lineEnd) : MISFIT;
  }

  /** It is {@code end} also if the line is cut short in the value. */
  private int valueEnd(byte[] bytes, int start, int end) {
    return switch (shape) {
      case STATUS, SIZE, NUMBER -> numberEnd(bytes, start, end);
      case FIXED_TIME ->
          time.startsAt(bytes, start, end) ? Math.min(end, start + time.length) : MISFIT;
      case ISO_TIME -> LogTimes.isoEnd(bytes, start, end);
      case BRACKETED_TIME -> LogTimes.bracketedEnd(bytes, start, end);

      case ADDRESS -> addressEnd(bytes, start, end);

      case REQUEST -> {
        int protocol = mark == ' ' || endsLine ? Requests.bareEnd(bytes, start, end) : start;
        yield protocol != start ? protocol : endsLine ? end : textEnd(bytes, start, end);
      }
      default -> textEnd(bytes, start, end);
    };
  }

  /** The common log ends with its size. */
  private boolean isWholeAtLineEnd(int length) {
    return endsLine
        || length > 0 && mayEndLine
        || shape == Shape.STATUS && length == 3
        || shape == Shape.SIZE && length > 0 && variable.after().equals(" \"")
        || shape == Shape.FIXED_TIME && length == time.length;
  }

  /** Checks a whole value, and takes off what is no part of it. */
  private boolean accept(byte[] bytes, int lineEnd) {
    switch (shape) {
      case ADDRESS, VIRTUAL_HOST -> {
        boolean fits =
            shape == Shape.ADDRESS
                ? host.readClient(bytes, from, to)
                : host.read(bytes, from, to)
                    && (!host.isAddress || host.to < to)
                    && bytes[Ascii.skipBlanks(bytes, to, lineEnd)] != '-';
        from = host.from;
        to = host.to;
        return fits;
      }
      case IDENTITY -> {
        return !LogText.isDash(bytes, from, to)
            && !(host.readClient(bytes, from, to)
                && (host.isAddress || LogText.holds(bytes, from, to, '.')));
      }
      case USER, COLUMNS -> {
        return acceptUser(bytes);
      }
      case STATUS, SIZE, NUMBER -> {
        // Proxies write -1 for none, and HAProxy a plus before a number that was still growing.
        to = to > from && bytes[from] == '-' ? from + 1 : to;
        from += to > from && bytes[from] == '+' ? 1 : 0;
      }
      default -> {}
    }
    return true;
  }

  private boolean acceptUser(byte[] bytes) {
    if (style.isCommon()) {
      from = Ascii.skipBlanks(bytes, from, to);
      to = Ascii.trimEnd(bytes, from, to);
    }
    boolean several =
        to - from > 2 && (Ascii.has(bytes, from, to, "- ") || Ascii.has(bytes, to - 2, to, " -"));
    for (int word = from; several && word < to; word = LogText.nextWord(bytes, word, to)) {
      if (host.readClient(bytes, word, Ascii.wordEnd(bytes, word, to)) && host.isAddress) {
        return false;
      }
    }
    return several == (shape == Shape.COLUMNS);
  }

  /** Under escape=json there may be nothing for a number. */
  private int numberEnd(byte[] bytes, int start, int lineEnd) {
    int sign = start < lineEnd ? bytes[start] : 0;
    if (sign == '-') {
      return shape != Shape.SIZE && Ascii.has(bytes, start, lineEnd, "-1") ? start + 2 : start + 1;
    }
    int digits = sign == '+' && shape != Shape.STATUS ? start + 1 : start;
    int end = Digits.skip(bytes, digits, lineEnd);
    if (end == digits) {
      return shape == Shape.NUMBER && !style.isBuiltIn() ? start : MISFIT;
    } else if (shape == Shape.STATUS) {
      boolean cut = end == lineEnd && end - start < 3 && !endsLine;
      return end - start == 3 || end == start + 1 && sign == '0' || cut ? end : MISFIT;
    }
    return hasFraction() && bytes[end] == '.' ? Digits.skip(bytes, end + 1, lineEnd) : end;
  }

  boolean hasFraction() {
    return shape == Shape.NUMBER && mark != '.';
  }

  private int addressEnd(byte[] bytes, int start, int lineEnd) {
    int end = HostParser.dottedEnd(bytes, start);
    if (end > start && !endsLine && after.isAt(bytes, end, lineEnd)) {
      return end;
    } else if (bytes[start] <= 0 || bytes[start] == '<') {
      // A byte order mark or a priority would pass for junk at the start of a list.
      return MISFIT;
    }
    end = textEnd(bytes, start, lineEnd);
    return mark == ':' && end != MISFIT ? HostParser.portColon(bytes, end, lineEnd) : end;
  }

  private int textEnd(byte[] bytes, int start, int lineEnd) {
    if (isQuoted) {
      return style.escapesQuotes()
          ? LogText.closingQuote(bytes, start, lineEnd)
          : LogText.unescapedClosingQuote(
              bytes, start, lineEnd, after.length > 1 ? after.text.charAt(1) : separator);
    }
    boolean listed = shape == Shape.LIST || shape == Shape.ADDRESS;
    if (bytes[start] == '-' && !listed && mark != 0 && after.isAt(bytes, start + 1, lineEnd)) {
      return start + 1;
    }
    int last = listed ? lastItem(bytes, start, lineEnd) : start;
    int end = delimiter(bytes, last, lineEnd);
    // A server's word has no blank, and in a line that is cut short, nor can a user's name be told.
    boolean oneWord =
        style.isBuiltIn() && (!shape.holdsBlanks() || end == lineEnd && nextTime != null);
    if (oneWord && LogText.nextWord(bytes, Ascii.skipBlanks(bytes, last, end), end) < end) {
      return MISFIT;
    }
    // Apache writes an empty user name as two quotes.
    boolean quotes = refusesQuotes && LogText.closingQuote(bytes, start, end) < end;
    return quotes && !(end == start + 2 && bytes[start] == '"') ? MISFIT : end;
  }

  private int lastItem(byte[] bytes, int start, int lineEnd) {
    int at = start;
    while (endsLine || mark == ' ') {
      int end = Ascii.wordEnd(bytes, at, lineEnd);
      if (end > at && end < lineEnd && bytes[end - 1] == ',') {
        at = end + 1;
      } else if ((Ascii.has(bytes, end, lineEnd, " : ") || Ascii.has(bytes, end, lineEnd, " , "))
          && !(after.length > 1 && after.isAt(bytes, end, lineEnd))) {
        at = end + 3;
      } else {
        break;
      }
    }
    return at;
  }

  /** Where the text that follows the variable first stands, or the line's end. */
  private int delimiter(byte[] bytes, int start, int end) {
    if (endsLine && (before.isEmpty() || before.endsWith(" "))) {
      // The last value is the rest of the line, unless that looks like several columns.
      return shape.holdsBlanks() && !mayBeShifted ? end : Ascii.wordEnd(bytes, start, end);
    } else if (endsLine) {
      return before.length() == 1 ? Search.indexOf(bytes, start, end, before.charAt(0)) : end;
    } else if (mark == 0) {
      // A host that its path follows at once.
      int quote = LogText.closingQuote(bytes, start, Ascii.wordEnd(bytes, start, end));
      return Search.indexOf(bytes, start, quote, '/');
    } else if (mark == ' ' && !shape.holdsBlanks()) {
      return Ascii.wordEnd(bytes, start, end);
    }
    int at = nextMark(bytes, start, end);
    while (at < end && !isDelimiter(bytes, at, end)) {
      at = nextMark(bytes, at + 1, end);
    }
    return at;
  }

  private int nextMark(byte[] bytes, int start, int end) {
    return style.isCommon() && mark == ' '
        ? Ascii.wordEnd(bytes, start, end)
        : Search.indexOf(bytes, start, end, mark);
  }

  private boolean isDelimiter(byte[] bytes, int at, int end) {
    int next = skip(after, bytes, at, end);
    return next >= 0
        && (nextTime == null
            || next + TELLING_BYTES <= end && nextTime.valueEnd(bytes, next, end) != MISFIT);
  }

  /** Returns the place behind the text. */
  private int skip(FixedText text, byte[] bytes, int start, int end) {
    if (text.length == 0 || text.isAt(bytes, start, end)) {
      return start + text.length;
    }
    int at = start;
    for (int index = 0; index < text.length; index++) {
      if (at == end) {
        return LINE_END;
      } else if (style.isCommon() && text.text.charAt(index) == ' ' && Ascii.isBlank(bytes[at])) {
        at = index + 1 == text.length ? at + 1 : Ascii.skipBlanks(bytes, at, end);
      } else if (bytes[at++] != (byte) text.text.charAt(index)) {
        return MISFIT;
      }
    }
    return at;
  }
}
