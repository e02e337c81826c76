package bigcount.format.log;

import bigcount.base.Ascii;
import bigcount.base.Totals.Outcome;
import bigcount.format.Column;
import bigcount.format.FieldFinder;
import bigcount.format.Records;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the wanted fields in the lines of a log, and deals with those that are no records. */
abstract class LogReader implements FieldFinder {
  /** Enough to tell a notice by. */
  private static final int NOTICE_START = 400;

  final LogGrammar grammar;
  final UsualFields fields;
  final Prefixes prefixes = new Prefixes();
  private Matcher notices;

  LogReader(LogGrammar grammar, List<Column> columns) {
    this.grammar = grammar;
    fields = new UsualFields(grammar.names, columns);
  }

  final boolean isNotice(byte[] bytes, int from, int to) {
    int tagged = prefixes.skipTagged(bytes, from, to);
    return startsNotice(bytes, from, to)
        || startsNotice(bytes, tagged, to)
        || startsNotice(bytes, Prefixes.skipTimestamp(bytes, tagged, to), to);
  }

  private boolean startsNotice(byte[] bytes, int from, int to) {
    BuiltInLog log = grammar.builtIn == null ? BuiltInLog.COMBINED : grammar.builtIn;
    notices = notices == null ? Pattern.compile(log.notices).matcher("") : notices;
    return notices.reset(Ascii.text(bytes, from, Math.min(to, from + NOTICE_START))).lookingAt();
  }

  final void dismiss(Records records, int row) {
    if (records.isBlankLine(row)) {
      records.drop(row, Outcome.BLANK);
    } else if (isNotice(records.bytes, records.from[row], records.to[row])) {
      records.drop(row, Outcome.NOTICE);
    } else {
      reject(records, row);
    }
  }

  void reject(Records records, int row) {
    boolean known =
        records.tolerance.skipBad()
            || grammar.builtIn != BuiltInLog.COMBINED
            || LogEvidence.showsRequests(records);
    String advice = "give the server's own format string to --log-format";
    records.reject(
        row,
        "is no line of "
            + (known ? "this " + grammar.builtIn.description : "any log that is built in"),
        records.bytes[records.from[row]] == '{'
            ? "read JSON Lines with --json"
            : advice + (known ? ", or use --skip-bad" : ""));
  }
}
