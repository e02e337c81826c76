package bigcount.format.log;

import bigcount.base.Ascii;
import bigcount.base.Search;
import java.util.Arrays;

/** Walks a line along a template, and checks each value for its shape on the way. */
final class LogWalker {
  /** How a line fits. */
  enum Fit {
    WHOLE,
    /** It ends early; {@link #stop} and the later variables are absent. */
    CUT_SHORT,
    MISFIT
  }

  static final int ABSENT = -1;
  private static final int MISFIT = LogLineStart.MISFIT;
  private static final int OPEN = -1;
  private static final int ENDED = -1;

  final LogTemplate template;

  /** Entries 2i and 2i + 1 are where variable i starts and ends in the last line. */
  final int[] bounds;

  /** The variable at which the line ended or stopped fitting, and where that starts. */
  int stop;

  int stopFrom;

  /** Whether the line goes on behind the template's end. */
  boolean hasMore;

  private final LogValue[] readers;
  private final FixedText opening;
  private final LogLineStart lineStart;
  private final int sure;

  /** The last variable that is read. */
  private final int last;

  /** Whether the walk ends before what other logs add to the combined one. */
  private final boolean endsInCommonPart;

  /** Those of the readers; null where several blanks may stand for one. */
  private final PlainValue[] plainValues;

  /** How a walk has ended before its last variable was passed. */
  private Fit ended;

  private byte[] bytes;
  private int to;

  LogWalker(LogTemplate template, int lastWanted, boolean wantsUser) {
    this.template = template;
    readers = new LogValue[template.variables().size()];
    for (int index = 0; index < readers.length; index++) {
      readers[index] = new LogValue(template, index);
    }
    bounds = new int[2 * readers.length];
    opening = new FixedText(template.opening(), false);
    lineStart = template.hasCommonStart() ? new LogLineStart(bounds, wantsUser) : null;
    sure = template.isBuiltIn() ? template.sureVariable() : Integer.MAX_VALUE;
    last = template.lastToRead(lastWanted);
    endsInCommonPart = lineStart != null && last <= LogTemplate.AGENT;
    plainValues = new PlainValue[readers.length];
    for (int index = lineStart == null ? 0 : LogTemplate.AGENT + 1; index <= last; index++) {
      plainValues[index] = readers[index].plain;
    }
  }

  /** Whether the last line, which fits so, can be of no other template and no notice. */
  boolean isSure(Fit fit) {
    return fit == Fit.WHOLE || fit == Fit.CUT_SHORT && stop > sure;
  }

  boolean readsPast(int variable) {
    return last > variable;
  }

  Fit walk(byte[] line, int from, int end) {
    bytes = line;
    to = end;
    int first = lineStart == null ? 0 : LogTemplate.TIME;
    int start =
        lineStart != null
            ? lineStart.read(bytes, from, to)
            : opening.isAt(bytes, from, to) ? from + opening.length : MISFIT;
    if (start == MISFIT) {
      return misfit(0, from);
    }
    Fit fit = walk(first, start, OPEN);
    if (fit == Fit.MISFIT) {
      return stretch(first, false);
    }
    if (fit == Fit.CUT_SHORT) {
      // A few words would pass for the start of many a line.
      return stop < fewestVariables() ? Fit.MISFIT : fit;
    }
    return hasMore && !template.isBuiltIn() ? confirmFurtherFields(start) : fit;
  }

  /** Reads on behind a variable whose end is known; returns whether the rest fits wholly. */
  boolean fitsBehind(byte[] line, int variable, int from, int valueEnd, int end) {
    bytes = line;
    to = end;
    return walk(variable, from, valueEnd) == Fit.WHOLE;
  }

  private int fewestVariables() {
    return template.isBuiltIn() && lineStart == null ? Math.min(3, sure) : 1;
  }

  /** If a value with a blank in it would explain the further fields, the line has two readings. */
  private Fit confirmFurtherFields(int start) {
    stop = last + 1;
    if (stretch(0, true) != Fit.MISFIT) {
      return Fit.MISFIT;
    }
    return walk(0, start, OPEN);
  }

  /**
   * Tries longer values for the variables before {@link #stop} that may hold their own end mark,
   * which is a blank or a quote. Returns how the line fits with the first that helps.
   *
   * @param doubts whether to look for any reading that leaves no further fields
   */
  private Fit stretch(int first, boolean doubts) {
    int firstStop = stop;
    int firstStopFrom = stopFrom;
    for (int index = Math.min(firstStop, last); index >= first; index--) {
      LogValue reader = readers[index];
      int from = bounds[2 * index];
      int end = bounds[2 * index + 1];
      boolean tries = doubts ? reader.variable.mayEndEarly() : reader.stretches;
      while (tries && from != ABSENT && (end = reader.laterEnd(bytes, from, end, to)) < to) {
        Fit fit = walk(index, from, end);
        // Behind a combined line, any further quoted fields would pass for a stretched agent.
        boolean fits = lineStart == null ? isSure(fit) : fit == Fit.WHOLE;
        if (fits && !(doubts && hasMore)) {
          // Where the line has two readings, this is the variable at which they part.
          stop = doubts ? index : stop;
          return fit;
        }
      }
    }
    stop = firstStop;
    stopFrom = firstStopFrom;
    return Fit.MISFIT;
  }

  /** {@code firstEnd} is where the first value ends, or {@link #OPEN}. */
  private Fit walk(int first, int from, int firstEnd) {
    byte[] line = bytes;
    int lineEnd = to;
    hasMore = false;
    ended = null;
    int at = firstEnd == OPEN ? from : pass(first, from, firstEnd);
    for (int index = firstEnd == OPEN ? first : first + 1; index <= last && at >= 0; index++) {
      PlainValue plain = plainValues[index];
      int end = plain == null ? PlainValue.UNUSUAL : plain.end(line, at, lineEnd);
      if (end == PlainValue.UNUSUAL) {
        at = read(index, at);
      } else {
        set(index, at, end);
        at = end + plain.after.length;
      }
    }
    if (at == ENDED) {
      return ended;
    }
    return last < readers.length - 1 || at == to || mayFollow(at) ? Fit.WHOLE : misfitBehind(last);
  }

  /** Reads one value and the text behind it. Returns where the next starts, or {@link #ENDED}. */
  private int read(int index, int from) {
    LogValue reader = readers[index];
    if (reader.opening == null || reader.opening.isAt(bytes, from, to)) {
      int at = reader.opening == null ? from : from + reader.opening.length;
      return pass(index, at, at == to && !reader.endsLine ? to : reader.end(bytes, at, to));
    }
    if (!reader.isDashIfOmitted) {
      set(index, ABSENT, ABSENT);
      return passText(index, reader.afterOmitted, from);
    }
    if (from == to || bytes[from] != '-') {
      return end(from == to ? cutShort(index, from) : misfit(index, from));
    }
    set(index, from, from + 1);
    return passText(index, reader.afterOmitted, from + 1);
  }

  /** As {@link #read}, for a value whose end is known. */
  private int pass(int index, int from, int end) {
    if (end == MISFIT) {
      return end(misfit(index, from));
    }
    if (end == to && !readers[index].isWholeAtLineEnd(end - from)) {
      return end(cutShort(index, from));
    }
    set(index, from, end);
    if (index == last && endsInCommonPart) {
      return end(endsCommonWalk(end) ? Fit.WHOLE : misfitBehind(index));
    }
    return passText(index, readers[index].after, end);
  }

  private int passText(int index, FixedText text, int from) {
    int at =
        lineStart == null && text.isAt(bytes, from, to) ? from + text.length : skip(text, from);
    return at == MISFIT ? end(misfitBehind(index)) : at > to ? end(cutShort(index + 1, to)) : at;
  }

  private int end(Fit fit) {
    ended = fit;
    return ENDED;
  }

  /** Servers add fields at the end. But where quotes are not escaped, one shows a shift. */
  private boolean mayFollow(int at) {
    hasMore = Ascii.skipBlanks(bytes, at, to) < to;
    boolean shifted =
        template.style() == LogTemplate.Style.USERS_UNESCAPED
            && Search.indexOf(bytes, at, to, '"') < to;
    return (Ascii.isBlank(bytes[at]) || bytes[at] == readers[last].separator) && !shifted;
  }

  private void set(int index, int from, int end) {
    bounds[2 * index] = from;
    bounds[2 * index + 1] = end;
  }

  private Fit misfit(int index, int from) {
    set(index, ABSENT, ABSENT);
    stopFrom = from;
    return misfitBehind(index);
  }

  /** The value has its shape, but what follows it is not the template's. */
  private Fit misfitBehind(int index) {
    stop = index;
    return Fit.MISFIT;
  }

  private Fit cutShort(int index, int from) {
    stop = index;
    stopFrom = from;
    Arrays.fill(bounds, 2 * index, bounds.length, ABSENT);
    return Fit.CUT_SHORT;
  }

  /** Servers append columns of their own, but a number between the size and a quote is a shift. */
  private boolean endsCommonWalk(int end) {
    int next = last == LogTemplate.STATUS || last == LogTemplate.SIZE ? end : end + 1;
    if (next < to && !Ascii.isBlank(bytes[next])) {
      return false;
    }
    int word = Ascii.skipBlanks(bytes, next, to);
    hasMore = word < to;
    if (last != LogTemplate.SIZE) {
      return true;
    }
    int wordEnd = Ascii.wordEnd(bytes, word, to);
    boolean size = LogText.isInteger(bytes, word, wordEnd) || LogText.isDash(bytes, word, wordEnd);
    return !size || Search.indexOf(bytes, wordEnd, to, '"') == to;
  }

  /** Returns the place behind the text; past the line's end if that comes first. */
  private int skip(FixedText fixed, int from) {
    String text = fixed.text;
    int at = from;
    for (int index = 0; index < text.length(); index++) {
      if (at == to) {
        return to + 1;
      }
      if (lineStart != null && text.charAt(index) == ' ' && Ascii.isBlank(bytes[at])) {
        at = Ascii.skipBlanks(bytes, at, to);
      } else if (bytes[at++] != (byte) text.charAt(index)) {
        return MISFIT;
      }
    }
    return at;
  }
}
