package bigcount.format.log;

import bigcount.format.RecordStarts;
import bigcount.format.Records;
import java.util.List;

/**
 * How well some lines fit a log's format.
 *
 * @param lines how many are surely its records
 * @param points higher if the format accounts for more of each line
 * @param isComplete whether it fits so well that nothing else need be tried
 */
public record LogEvidence(int lines, int points, boolean isComplete) {
  /** Nearly every request holds it. */
  public static final String PROTOCOL = Requests.PROTOCOL_START;

  public static final LogEvidence NONE = new LogEvidence(0, 0, false);

  /** The format is the name of a built-in log, or a server's own string. */
  public static LogEvidence of(String format, Records rows) {
    LogGrammar grammar = LogGrammar.of(format);
    if (grammar.builtIn != null && !grammar.builtIn.hasRequests()) {
      return ofTimed(grammar.builtIn, rows);
    }
    LogMatcher matcher = new LogMatcher(grammar, null, List.of());
    int lines = 0;
    int cutLines = 0;
    int points = 0;
    boolean complete = true;
    for (int row = 0; row < rows.size; row++) {
      int from = Records.skipFileStart(rows.bytes, rows.from[row], rows.to[row]);
      if (matcher.holdsRecord(rows.bytes, from, rows.to[row], true)) {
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

  /**
   * Syslog must have most of the lines that start with a time. An application's log shows itself by
   * its levels; a stack trace is mostly indented, and any other lines must not be the bulk, nor
   * look like the requests of an unknown format.
   */
  private static LogEvidence ofTimed(BuiltInLog log, Records rows) {
    SyslogLine syslog = new SyslogLine();
    ApplicationLine application = new ApplicationLine();
    int tagged = 0;
    int timed = 0;
    int levels = 0;
    int others = 0;
    int clients = 0;
    for (int row = 0; row < rows.size; row++) {
      int from = Records.skipFileStart(rows.bytes, rows.from[row], rows.to[row]);
      tagged += log == BuiltInLog.SYSLOG && syslog.shows(rows.bytes, from, rows.to[row]) ? 1 : 0;
      boolean isTimed = application.read(rows.bytes, from, rows.to[row]);
      timed += isTimed ? 1 : 0;
      levels += isTimed && application.hasLevel() ? 1 : 0;
      others += isTimed || rows.bytes[from] <= ' ' ? 0 : 1;
      clients += !isTimed && HostParser.dottedEnd(rows.bytes, from) > from ? 1 : 0;
    }
    if (log == BuiltInLog.SYSLOG) {
      return 2 * tagged > timed ? new LogEvidence(tagged, 1, false) : NONE;
    }
    boolean isSure = 2 * levels > timed;
    return timed > clients && 4 * others <= 3 * rows.size
        ? new LogEvidence(isSure ? levels : 0, 1, isSure)
        : NONE;
  }

  /** How many of the lines start a server's notice. */
  public static int notices(Records rows) {
    RecordStarts starts = BuiltInLog.COMBINED.grammar().newReader(null, List.of());
    int notices = 0;
    for (int row = 0; row < rows.size; row++) {
      notices += starts.reach(rows.bytes, rows.from[row], rows.to[row]) > 0 ? 1 : 0;
    }
    return notices;
  }

  public boolean beats(LogEvidence other) {
    return lines != other.lines ? lines > other.lines : points > other.points;
  }
}
