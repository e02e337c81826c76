package bigcount.log;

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
      return stretch(first, false) ? Fit.WHOLE : Fit.MISFIT;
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
    if (stretch(0, true)) {
      return Fit.MISFIT;
    }
    return walk(0, start, OPEN);
  }

  /**
   * Tries longer values for the variables before {@link #stop} that may hold their own end mark,
   * which is a blank or a quote. Returns whether one makes the line fit.
   *
   * @param doubts whether to look for any reading that leaves no further fields
   */
  private boolean stretch(int first, boolean doubts) {
    int firstStop = stop;
    int firstStopFrom = stopFrom;
    for (int index = Math.min(firstStop, last); index >= first; index--) {
      LogValue reader = readers[index];
      int from = bounds[2 * index];
      int end = bounds[2 * index + 1];
      boolean tries = doubts ? reader.variable.mayEndEarly() : reader.stretches;
      while (tries && from != ABSENT && (end = reader.laterEnd(bytes, from, end, to)) < to) {
        if (walk(index, from, end) == Fit.WHOLE && !(doubts && hasMore)) {
          stop = index;
          return true;
        }
      }
    }
    stop = firstStop;
    stopFrom = firstStopFrom;
    return false;
  }

  /** {@code firstEnd} is where the first value ends, or {@link #OPEN}. */
  private Fit walk(int first, int from, int firstEnd) {
    byte[] line = bytes;
    int at = from;
    int end = firstEnd;
    hasMore = false;
    for (int index = first; index <= last; index++, end = OPEN) {
      LogValue reader = readers[index];
      FixedText after = reader.after;
      if (end == OPEN && reader.opening != null && !reader.opening.isAt(line, at, to)) {
        boolean dash = reader.dashLength > 0;
        if (dash && (at == to || line[at] != '-')) {
          return at == to ? cutShort(index, at) : misfit(index, at);
        }
        end = at + reader.dashLength;
        set(index, dash ? at : ABSENT, dash ? end : ABSENT);
        after = reader.afterOmitted;
      } else {
        if (end == OPEN) {
          at += reader.opening == null ? 0 : reader.opening.length;
          end = at == to && !reader.endsLine ? to : reader.end(line, at, to);
        }
        if (end == MISFIT) {
          return misfit(index, at);
        }
        if (end == to && !reader.isWholeAtLineEnd(end - at)) {
          return cutShort(index, at);
        }
        set(index, at, end);
      }
      if (index == last && lineStart != null && last <= LogTemplate.AGENT) {
        return endsCommonWalk(end) ? Fit.WHOLE : misfitBehind(index);
      }
      at = lineStart == null && after.isAt(line, end, to) ? end + after.length : skip(after, end);
      if (at == MISFIT) {
        return misfitBehind(index);
      }
      if (at > to) {
        return cutShort(index + 1, to);
      }
    }
    return last < readers.length - 1 || at == to || mayFollow(at) ? Fit.WHOLE : misfitBehind(last);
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
