package bigcount.format.log;

import bigcount.base.Ascii;
import bigcount.base.Batch;
import bigcount.base.Slices;
import bigcount.base.Totals.Outcome;
import bigcount.format.Colours;
import bigcount.format.FieldFinder;
import bigcount.format.Records;
import bigcount.format.log.LineWalker.Fit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the wanted fields in each line of a log that has format strings. A line that the quick lane
 * leaves is tried with every template, as it stands and then behind a prefix.
 */
final class LogMatcher implements FieldFinder {
  /** Enough to tell a notice by. */
  private static final int NOTICE_START = 400;

  private final LogGrammar grammar;
  private final UsualFields fields;
  private final LineWalker[] walkers;

  /** Made when first needed. No line fits two templates, so any lane may go first. */
  private final QuickLane[] lanes;

  private int usualTemplate;

  /** The template that the last line fits, and whether that line ends early. */
  private int chosen;

  private boolean isCut;

  /** How far the last line that is no record came. */
  private int furthest;

  /** Null unless a prefix would pass for the start of the first value. */
  private final int[] behindPrefixes;

  private Matcher notices;

  /** How many lines of the last batch were cut short. */
  int cutLines;

  /**
   * Whether it only asks which log a line is of, for which the line's later values need not fit.
   */
  boolean onlyTellsLog;

  LogMatcher(LogGrammar grammar, UsualFields fields) {
    this.grammar = grammar;
    this.fields = fields;
    walkers = new LineWalker[grammar.templates.size()];
    for (int index = 0; index < walkers.length; index++) {
      walkers[index] = new LineWalker(grammar.templates.get(index), grammar.slots, fields.values);
    }
    lanes = new QuickLane[walkers.length];
    behindPrefixes = grammar.startsWithText() ? new int[Batch.CAPACITY] : null;
  }

  @Override
  public void find(Records records, Slices[] found) {
    for (int row = 0; behindPrefixes != null && row < records.size; row++) {
      if (records.kind[row] != Batch.NONE) {
        behindPrefixes[row] =
            Prefixes.skipTagged(records.bytes, records.from[row], records.to[row]);
      }
    }
    if (lanes[usualTemplate] == null) {
      lanes[usualTemplate] = new QuickLane(walkers[usualTemplate]);
    }
    QuickLane lane = lanes[usualTemplate];
    cutLines = 0;
    if (lane.read(records, behindPrefixes == null ? records.from : behindPrefixes)) {
      int others = 0;
      for (int row = 0; row < records.size; row++) {
        if (records.kind[row] != Batch.NONE && lane.isLeft(row) && read(records, row)) {
          usualTemplate =
              chosen != usualTemplate && ++others > records.size / 2 ? chosen : usualTemplate;
        }
      }
    }
    fields.take(records, found);
  }

  /** Returns whether the line is a record. */
  private boolean read(Records records, int row) {
    Colours.remove(records, row);
    byte[] bytes = records.bytes;
    int to = records.to[row];
    int from = Records.skipFileStart(bytes, records.from[row], to);
    furthest = 0;
    boolean sure = isRecord(bytes, from, to, true);
    if (!sure && isNotice(bytes, from, to)) {
      records.drop(row, Outcome.NOTICE);
    } else if (sure
        || fits(bytes, Prefixes.skipAny(bytes, from, to), to, false)
        || fits(bytes, from, to, false)) {
      walker().keep(row);
      if (isCut && walker().stop < walker().targets.length) {
        fields.noteCut(row, walker().targets[walker().stop], walker().stopFrom);
      }
      cutLines += isCut ? 1 : 0;
      return true;
    } else if (records.isBlankLine(row)) {
      records.drop(row, Outcome.BLANK);
    } else {
      reject(records, row);
    }
    return false;
  }

  /** That of the last record. */
  LineWalker walker() {
    return walkers[chosen];
  }

  /** Whether the line is surely a record, as it stands or else behind a prefix. */
  boolean isRecord(byte[] bytes, int from, int to, boolean skipsPrefixes) {
    if (behindPrefixes == null && fits(bytes, from, to, true)) {
      return true;
    }
    // The line's own time may follow the prefix.
    int tagged = skipsPrefixes ? Prefixes.skipTagged(bytes, from, to) : from;
    int timed = skipsPrefixes ? Prefixes.skipTimestamp(bytes, tagged, to) : from;
    return tagged > from && fits(bytes, tagged, to, true)
        || behindPrefixes != null && fits(bytes, from, to, true)
        || timed > tagged && fits(bytes, timed, to, true);
  }

  private boolean fits(byte[] bytes, int from, int to, boolean surely) {
    for (chosen = 0; chosen < walkers.length; chosen++) {
      Fit fit = walker().walk(bytes, from, to);
      isCut = fit == Fit.CUT_SHORT;
      if (surely ? fit == Fit.WHOLE || (isCut || onlyTellsLog) && walker().isSure() : isCut) {
        return true;
      }
      furthest = Math.max(furthest, walker().stop);
    }
    return false;
  }

  boolean isNotice(byte[] bytes, int from, int to) {
    return startsNotice(bytes, from, to)
        || startsNotice(bytes, Prefixes.skipTagged(bytes, from, to), to)
        || startsNotice(bytes, Prefixes.skipAny(bytes, from, to), to);
  }

  private boolean startsNotice(byte[] bytes, int from, int to) {
    BuiltInLog log = grammar.builtIn == null ? BuiltInLog.COMBINED : grammar.builtIn;
    notices = notices == null ? Pattern.compile(log.notices).matcher("") : notices;
    return notices.reset(Ascii.text(bytes, from, Math.min(to, from + NOTICE_START))).lookingAt();
  }

  private void reject(Records records, int row) {
    if (grammar.builtIn == null) {
      String name = walkers[0].template.variables().get(furthest).name();
      String problem = "does not fit the --log-format at " + (name.startsWith("%") ? "" : "$");
      records.reject(row, problem + name, "mend that, or use --skip-bad");
      return;
    }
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
