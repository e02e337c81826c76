package bigcount.format.log;

import bigcount.base.Ascii;
import bigcount.format.Records;
import bigcount.format.log.LogWalker.Fit;
import java.util.BitSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the template of a log that a line fits, as it stands or else behind a prefix. */
final class LogMatcher {
  /** What a line is. */
  enum Match {
    RECORD,
    /** A record that ends early. */
    CUT_SHORT,
    NOTICE,
    MISFIT
  }

  /** Enough to tell a notice by. */
  private static final int NOTICE_START = 400;

  final LogWalker[] walkers;

  /** The walker that holds the last line; for a misfit, the one that came furthest. */
  int chosen;

  private final LogGrammar grammar;
  private final boolean skipsPrefixes;

  /** Whether a prefix would pass for the start of the first value. */
  private final boolean mayHidePrefix;

  private Matcher notices;

  LogMatcher(LogGrammar grammar, BitSet wanted, boolean skipsPrefixes) {
    this.grammar = grammar;
    walkers = new LogWalker[grammar.templates.size()];
    for (int index = 0; index < walkers.length; index++) {
      LogTemplate template = grammar.templates.get(index);
      int last = 0;
      for (int slot = wanted.nextSetBit(0); slot >= 0; slot = wanted.nextSetBit(slot + 1)) {
        last = Math.max(last, grammar.placeOf(slot, template));
      }
      walkers[index] = new LogWalker(template, last, wanted.get(LogTemplate.USER));
    }
    this.skipsPrefixes = skipsPrefixes && !walkers[0].template.hasCommonStart();
    mayHidePrefix = this.skipsPrefixes && grammar.startsWithText();
  }

  LogWalker walker() {
    return walkers[chosen];
  }

  Match match(byte[] bytes, int start, int to) {
    int from = Records.skipFileStart(bytes, start, to);
    int behindTag = mayHidePrefix ? LinePrefix.skipTagged(bytes, from, to) : from;
    Match match = behindTag > from ? matchSurely(bytes, behindTag, to) : null;
    match = match == null ? matchSurely(bytes, from, to) : match;
    return match == null ? matchUnusual(bytes, from, to) : match;
  }

  /** Whether the line is surely a record, as it stands or behind a prefix. */
  boolean isRecord(byte[] bytes, int start, int to) {
    int from = Records.skipFileStart(bytes, start, to);
    return matchSurely(bytes, from, to) != null
        || skipsPrefixes && matchSurely(bytes, LinePrefix.skipAny(bytes, from, to), to) != null;
  }

  /** Null unless the line is surely one of a template's. */
  private Match matchSurely(byte[] bytes, int from, int to) {
    for (chosen = 0; chosen < walkers.length; chosen++) {
      Fit fit = walkers[chosen].walk(bytes, from, to);
      if (walkers[chosen].isSure(fit)) {
        return fit == Fit.WHOLE ? Match.RECORD : Match.CUT_SHORT;
      }
    }
    return null;
  }

  private Match matchUnusual(byte[] bytes, int from, int to) {
    int message = LinePrefix.skipAny(bytes, from, to);
    boolean prefixed = skipsPrefixes && message > from;
    Match match = prefixed ? matchSurely(bytes, message, to) : null;
    if (match != null) {
      return match;
    }
    if (isNotice(bytes, from, to)) {
      return Match.NOTICE;
    }
    if (prefixed && matchStart(bytes, message, to) == Match.CUT_SHORT) {
      return Match.CUT_SHORT;
    }
    int reached = prefixed ? walker().stop : 0;
    match = matchStart(bytes, from, to);
    return match == Match.MISFIT && reached > walker().stop
        ? matchStart(bytes, message, to)
        : match;
  }

  /** Chooses the first template whose start the line is, or else the one that fits furthest. */
  private Match matchStart(byte[] bytes, int from, int to) {
    int furthest = 0;
    for (chosen = 0; chosen < walkers.length; chosen++) {
      if (walker().walk(bytes, from, to) == Fit.CUT_SHORT) {
        return Match.CUT_SHORT;
      }
      furthest = walker().stop > walkers[furthest].stop ? chosen : furthest;
    }
    chosen = furthest;
    return Match.MISFIT;
  }

  boolean isNotice(byte[] bytes, int from, int to) {
    int message = LinePrefix.skipAny(bytes, from, to);
    return startsNotice(bytes, from, to) || message > from && startsNotice(bytes, message, to);
  }

  private boolean startsNotice(byte[] bytes, int from, int to) {
    notices = notices == null ? Pattern.compile(grammar.notices).matcher("") : notices;
    return notices.reset(Ascii.text(bytes, from, Math.min(to, from + NOTICE_START))).lookingAt();
  }
}
