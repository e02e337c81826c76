package bigcount.format.log;

import bigcount.format.Records;
import java.util.Arrays;
import java.util.List;

/**
 * How well some lines fit a log's format.
 *
 * @param lines how many are surely its records
 * @param points higher if the format accounts for more of each line
 * @param isComplete whether every line fits, with nothing left over
 */
public record LogEvidence(int lines, int points, boolean isComplete) {
  public static final LogEvidence NONE = new LogEvidence(0, 0, false);

  /** The format is the name of a built-in log, or a server's own string. */
  public static LogEvidence of(String format, Records rows) {
    LogGrammar grammar = LogGrammar.of(format);
    if (grammar.builtIn == BuiltInLog.SYSLOG) {
      return ofSyslog(rows);
    }
    LogMatcher matcher = new LogMatcher(grammar, List.of());
    int lines = 0;
    int cutLines = 0;
    int points = 0;
    boolean complete = true;
    for (int row = 0; row < rows.size; row++) {
      int from = Records.skipFileStart(rows.bytes, rows.from[row], rows.to[row]);
      if (grammar.builtIn == null
          ? matcher.fits(rows.bytes, from, rows.to[row], true)
          : matcher.isRecord(rows.bytes, from, rows.to[row])) {
        LineWalker walker = matcher.walker();
        boolean cut = walker.stop < walker.readers.length;
        lines++;
        cutLines += cut ? 1 : 0;
        points += cut ? 1 : 2 * walker.readers.length + (walker.hasMore ? 0 : 1);
        // A value that seems cut may end at a quote that another server does not escape.
        complete &= !walker.hasMore && (!cut || walker.stopFrom == rows.to[row]);
      } else {
        complete &= rows.isBlankLine(row);
      }
    }
    // A log that adds to the combined one shows itself only by those additions.
    boolean adds =
        grammar.builtIn != BuiltInLog.COMBINED && grammar.templates.get(0).style().isCommon();
    return adds && 2 * cutLines >= lines
        ? NONE
        : new LogEvidence(lines, points, complete && lines > 0);
  }

  /** Whether any of the lines is surely a request in a built-in log. */
  public static boolean showsRequests(Records rows) {
    return Arrays.stream(BuiltInLog.values())
        .anyMatch(log -> log != BuiltInLog.SYSLOG && of(log.label(), rows).lines > 0);
  }

  private static LogEvidence ofSyslog(Records rows) {
    SyslogLine line = new SyslogLine();
    int lines = 0;
    for (int row = 0; row < rows.size; row++) {
      int from = Records.skipFileStart(rows.bytes, rows.from[row], rows.to[row]);
      lines += line.shows(rows.bytes, from, rows.to[row]) ? 1 : 0;
    }
    return new LogEvidence(lines, 0, false);
  }

  /** With the lines that are notices of the log, which are slow to tell. */
  public LogEvidence withNotices(BuiltInLog log, Records rows) {
    LogReader matcher = log.grammar().newReader(List.of());
    int notices = 0;
    for (int row = 0; row < rows.size; row++) {
      notices += matcher.isNotice(rows.bytes, rows.from[row], rows.to[row]) ? 1 : 0;
    }
    return new LogEvidence(lines + notices, points, false);
  }

  public boolean beats(LogEvidence other) {
    return lines != other.lines ? lines > other.lines : points > other.points;
  }
}
