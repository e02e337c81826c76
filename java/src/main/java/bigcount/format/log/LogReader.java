package bigcount.format.log;

import bigcount.base.Ascii;
import bigcount.base.Sizes;
import bigcount.base.Totals.Outcome;
import bigcount.format.Column;
import bigcount.format.Cutter;
import bigcount.format.FieldFinder;
import bigcount.format.RecordCutter;
import bigcount.format.RecordStarts;
import bigcount.format.Records;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the wanted fields in the lines of a log, and deals with those that are no records.
 *
 * <p>A server's notice is what would be a record of an application's log. Its further lines are
 * those that look like no request.
 */
abstract class LogReader implements FieldFinder, RecordStarts {
  /** A change of the log's format must not pass for the rest of a notice. */
  private static final int LONGEST_NOTICE = 64 * Sizes.KB;

  /**
   * How a notice with no time starts: with a rule, an indent, a program's name or a level, also in
   * logfmt; or as the test line of AWS and the reports of HAProxy do.
   */
  private static final String UNTIMED =
      "--|[ \\t]+\\S|[\\w./\\[\\]-]+: |\\[[A-Z]+] |(time=\"[^\"]+\" |ts=\\S+ )?level=|Enable AccessLog "
          + "|Connect from |\\S+ \\[[\\w/:.]+] [^ /]+/\\S+: |(Health|Agent) check for |(Stopping|Pausing|Resuming|Enabling) (proxy|\\w+end) "
          + "|([Pp]roxy|backend|frontend|(Backup )?Server) \\S+ (is|was|has|st|re|ad|ch)";

  private static final int TELLING_BYTES = Sizes.KB;

  final LogGrammar grammar;
  final UsualFields fields;

  /** A server may write syslog's header itself, also inside a container's wrapper. */
  final SyslogLine syslog = new SyslogLine();

  /** Null if the reader only tells single lines apart. */
  final RecordCutter cutter;

  /** These two are made when first needed, since most logs have no notices. */
  private ApplicationLine notice;

  private Matcher untimed;

  LogReader(LogGrammar grammar, Cutter cutter, List<Column> columns) {
    this.grammar = grammar;
    this.cutter = (RecordCutter) cutter;
    fields = new UsualFields(grammar.names, columns);
  }

  /** Unless it must be one {@code surely}, the line may end after its first values. */
  abstract boolean holdsRecord(byte[] bytes, int from, int to, boolean surely);

  /** The last line of every block is asked, so a usual request takes the quickest way. */
  @Override
  public final int reach(byte[] bytes, int from, int to) {
    int address = HostParser.dottedEnd(bytes, from);
    if (address > from && bytes[address] == ' ') {
      return 0;
    }
    notice = notice == null ? new ApplicationLine() : notice;
    int start = syslog.skip(bytes, from, to);
    boolean timed = notice.read(bytes, start, to);
    // A wrapper may have taken the notice's own time off.
    if (timed && notice.hasLevel() || Levels.end(bytes, start, true) > start + 1) {
      return LONGEST_NOTICE;
    }
    String text = Ascii.text(bytes, start, Math.min(to, start + TELLING_BYTES));
    if (text.contains(Requests.PROTOCOL_START) || holdsRecord(bytes, from, to, true)) {
      return 0;
    }
    untimed = untimed == null ? Pattern.compile(UNTIMED).matcher("") : untimed;
    // A time alone makes no notice where a request may start so, nor does syslog's month.
    timed &= grammar.templates.get(0).style().isCommon() && !Ascii.isLetter(bytes[start]);
    if (timed || untimed.reset(text).lookingAt()) {
      return LONGEST_NOTICE;
    }
    return holdsRecord(bytes, from, to, false) ? 0 : NONE;
  }

  final boolean isNotice(Records records, int row) {
    return cutter.isOpenAt(records.recordStart[row]);
  }

  final void dismiss(Records records, int row) {
    if (records.isBlankLine(row)) {
      records.drop(row, Outcome.BLANK);
    } else if (isNotice(records, row)) {
      records.drop(row, Outcome.NOTICE);
    } else {
      reject(records, row);
    }
  }

  void reject(Records records, int row) {
    boolean known =
        records.tolerance.skipBad()
            || grammar.builtIn != BuiltInLog.COMBINED
            || LogEvidence.of(BuiltInLog.COMBINED.label(), records).lines() > 0;
    String log = known ? "this " + grammar.builtIn.description : "any log that is built in";
    String advice = "give the server's own format string to --log-format";
    advice += known ? ", or use --skip-bad" : "";
    boolean isJson = records.bytes[records.from[row]] == '{';
    records.reject(row, "is no line of " + log, isJson ? "read JSON Lines with --json" : advice);
  }
}
