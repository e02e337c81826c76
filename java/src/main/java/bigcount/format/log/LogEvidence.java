package bigcount.format.log;

import bigcount.format.Records;
import java.util.BitSet;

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
    LogMatcher matcher = matcher(grammar);
    int lines = 0;
    int cutLines = 0;
    int points = 0;
    boolean complete = true;
    for (int row = 0; row < rows.size; row++) {
      if (matcher.isRecord(rows.bytes, rows.from[row], rows.to[row])
          && isTelling(grammar, matcher)) {
        LogWalker walker = matcher.walker();
        int variables = walker.bounds.length / 2;
        boolean cut = walker.bounds[2 * variables - 1] == LogWalker.ABSENT;
        lines++;
        cutLines += cut ? 1 : 0;
        points += cut ? 1 : 2 * variables + (walker.hasMore ? 0 : 1);
        complete &= !walker.hasMore;
      } else {
        complete &= rows.isBlankLine(row);
      }
    }
    // A log that adds to the combined one shows itself only by those additions.
    boolean adds =
        grammar.builtIn != BuiltInLog.COMBINED && grammar.templates.get(0).hasCommonStart();
    return adds && 2 * cutLines >= lines
        ? NONE
        : new LogEvidence(lines, points, complete && lines > 0);
  }

  /** Any line that starts with a time would pass for one of syslog's with no tag. */
  private static boolean isTelling(LogGrammar grammar, LogMatcher matcher) {
    return grammar.builtIn != BuiltInLog.SYSLOG || matcher.chosen < matcher.walkers.length - 1;
  }

  /** With the lines that are notices of the log, which are slow to tell. */
  public LogEvidence withNotices(BuiltInLog log, Records rows) {
    LogMatcher matcher = matcher(log.grammar());
    int notices = 0;
    for (int row = 0; row < rows.size; row++) {
      notices += matcher.isNotice(rows.bytes, rows.from[row], rows.to[row]) ? 1 : 0;
    }
    return new LogEvidence(lines + notices, points, false);
  }

  private static LogMatcher matcher(LogGrammar grammar) {
    BitSet all = new BitSet();
    all.set(0, grammar.variables.size());
    return new LogMatcher(grammar, all, grammar.builtIn != null);
  }

  public boolean beats(LogEvidence other) {
    return lines != other.lines ? lines > other.lines : points > other.points;
  }
}
