package bigcount.log;

import bigcount.base.Ascii;
import bigcount.base.Search;
import bigcount.records.Records;
import bigcount.records.Slices;

/** Walks a line along a template, and checks each value for its shape on the way. */
final class LogWalker {
  /** How a line fits. */
  enum Fit {
    WHOLE,
    /** It ends early; {@link #cutVariable} and the later ones are absent. */
    CUT_SHORT,
    MISFIT
  }

  private static final int MISFIT = LogLineStart.MISFIT;

  /** The variable that the line ends in, and where that starts. */
  int cutVariable;

  int cutFrom;

  private final LogTemplate template;
  private final LogValue[] readers;
  private final FixedText opening;
  private final Slices[] values;
  private final LogLineStart lineStart;

  /** The last variable that is read. */
  private final int last;

  LogWalker(LogTemplate template, Slices[] values, int lastWanted, boolean wantsUser) {
    this.template = template;
    this.values = values;
    readers = new LogValue[values.length];
    for (int index = 0; index < readers.length; index++) {
      readers[index] = new LogValue(template, index);
    }
    opening = new FixedText(template.opening(), false);
    lineStart = template.isBuiltIn() ? new LogLineStart(values, wantsUser) : null;
    last = lastToRead(lastWanted);
  }

  /** An extra or missing column shows only at the next quote or bracket, or at the line's end. */
  private int lastToRead(int lastWanted) {
    if (template.isBuiltIn()) {
      boolean looksAhead = lastWanted == LogTemplate.REQUEST || lastWanted == LogTemplate.STATUS;
      return looksAhead ? lastWanted + 1 : lastWanted;
    }
    int index = lastWanted;
    while (index < readers.length - 1 && !(template.escapesQuotes() && isLandmark(index))) {
      index++;
    }
    return index;
  }

  /** Where all values are quoted, one more or fewer leaves every quote in its place. */
  private boolean isLandmark(int index) {
    String after = readers[index].variable.after();
    return !readers[index].quoted
        && (after.contains("\"") || after.contains("[") || after.contains("]"));
  }

  Fit walk(byte[] bytes, int start, int to, int row) {
    int from = Records.skipFileStart(bytes, start, to);
    if (lineStart != null) {
      int time = lineStart.read(bytes, from, to, row);
      return time == MISFIT ? Fit.MISFIT : walk(bytes, LogTemplate.TIME, time, to, row);
    }
    Fit fit = walkFromOpening(bytes, from, to, row);
    int message = fit == Fit.WHOLE ? from : LinePrefix.skipSyslog(bytes, from, to);
    if (message == from) {
      return fit;
    }
    Fit behindPrefix = walkFromOpening(bytes, message, to, row);
    return behindPrefix == Fit.MISFIT ? walkFromOpening(bytes, from, to, row) : behindPrefix;
  }

  private Fit walkFromOpening(byte[] bytes, int from, int to, int row) {
    if (!opening.isAt(bytes, from, to)) {
      return Fit.MISFIT;
    }
    Fit fit = walk(bytes, 0, from + opening.length, to, row);
    return fit == Fit.CUT_SHORT && cutVariable == 0 ? Fit.MISFIT : fit;
  }

  private Fit walk(byte[] bytes, int first, int from, int to, int row) {
    int at = from;
    for (int index = first; index <= last; index++) {
      LogValue reader = readers[index];
      int end = at == to && !reader.endsLine ? to : reader.end(bytes, at, to);
      if (end == MISFIT) {
        return Fit.MISFIT;
      }
      if (end == to && !reader.isWholeAtLineEnd(end - at)) {
        return cutShort(index, at, row);
      }
      values[index].set(row, at, end);
      if (index == last && lineStart != null) {
        return endsBuiltInWalk(bytes, end, to) ? Fit.WHOLE : Fit.MISFIT;
      }
      at =
          lineStart == null && reader.after.isAt(bytes, end, to)
              ? end + reader.after.length
              : skipText(bytes, end, to, reader.variable.after());
      if (at == MISFIT) {
        return Fit.MISFIT;
      }
      if (at > to) {
        return cutShort(index + 1, to, row);
      }
    }
    boolean more = last == readers.length - 1 && Ascii.skipBlanks(bytes, at, to) < to;
    return more ? Fit.MISFIT : Fit.WHOLE;
  }

  private Fit cutShort(int index, int from, int row) {
    cutVariable = index;
    cutFrom = from;
    for (int rest = index; rest <= last; rest++) {
      values[rest].setAbsent(row);
    }
    return Fit.CUT_SHORT;
  }

  /** Servers append columns of their own, but a number between the size and a quote is a shift. */
  private boolean endsBuiltInWalk(byte[] bytes, int end, int to) {
    int next = last == LogTemplate.STATUS || last == LogTemplate.SIZE ? end : end + 1;
    if (next < to && !Ascii.isBlank(bytes[next])) {
      return false;
    }
    if (last != LogTemplate.SIZE) {
      return true;
    }
    int word = Ascii.skipBlanks(bytes, next, to);
    int wordEnd = Ascii.wordEnd(bytes, word, to);
    boolean size = LogText.isInteger(bytes, word, wordEnd) || LogText.isDash(bytes, word, wordEnd);
    return !size || Search.indexOf(bytes, wordEnd, to, '"') == to;
  }

  /** Returns the place behind the text; past {@code to} if the line ends in it. */
  private int skipText(byte[] bytes, int from, int to, String text) {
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
