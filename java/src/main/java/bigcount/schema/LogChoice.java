package bigcount.schema;

import bigcount.format.log.BuiltInLog;
import bigcount.format.log.LogEvidence;
import bigcount.format.log.LogFormat;
import bigcount.format.wrapper.Wrapper;
import bigcount.query.Field;
import java.util.ArrayList;
import java.util.List;

/** Decides which log an input is, and what stands around its lines. */
final class LogChoice {
  /** A format inside a wrapper, and how well the first lines fit. */
  private record Candidate(String format, Wrapper wrapper, LogEvidence evidence) {
    Candidate orBetter(Candidate other) {
      return other.evidence.beats(evidence) ? other : this;
    }
  }

  private final InputStart input;
  private final Question question;
  private final InnerLines lines;

  LogChoice(InputStart input, Question question) {
    this.input = input;
    this.question = question;
    lines = new InnerLines(input, true);
  }

  Reading decide() {
    String stated = input.stated.form().logFormat();
    Candidate best = stated == null ? ofBuiltIn() : ofStated(stated);
    return input.stated.withLines(Form.ofLog(best.format), best.wrapper);
  }

  private Candidate candidate(String format, Wrapper wrapper) {
    return new Candidate(format, wrapper, LogEvidence.of(format, lines.rows(wrapper)));
  }

  /** A wrapper wins a tie, unless the format may spell it out. */
  private Candidate ofStated(String format) {
    Candidate best = new Candidate(format, lines.surest(), LogEvidence.NONE);
    if (lines.wrappers.size() == 1) {
      return best;
    }
    for (Wrapper wrapper : lines.wrappers) {
      best = best.orBetter(candidate(format, wrapper));
    }
    Candidate bare = candidate(format, Wrapper.NONE);
    if (!spellsOut(format, best.wrapper) || bare.evidence.lines() < best.evidence.lines()) {
      return best;
    }
    if (best.evidence.beats(bare.evidence)) {
      throw question.twoReadings(
          "the lines of "
              + input.name
              + " fit the --log-format behind a prefix (--wrapper "
              + best.wrapper.label()
              + "), and also from their start, with further fields (--wrapper none); give one");
    }
    return bare;
  }

  private static boolean spellsOut(String format, Wrapper wrapper) {
    return wrapper == Wrapper.PREFIX
        ? format.contains(" | ")
        : wrapper == Wrapper.TIMESTAMPS && new LogFormat(format).startsWithWord();
  }

  /** Syslog comes last, since it fits any other log that was sent to it. */
  private Candidate ofBuiltIn() {
    List<Candidate> candidates = new ArrayList<>();
    Candidate best = new Candidate(firstWithFields(), lines.surest(), LogEvidence.NONE);
    Candidate syslog = best;
    for (Wrapper wrapper : lines.wrappers) {
      for (BuiltInLog log : BuiltInLog.values()) {
        Candidate next = candidate(log.label(), wrapper);
        if (log == BuiltInLog.SYSLOG) {
          syslog = syslog.orBetter(next);
        } else if (next.evidence.isComplete()) {
          return next;
        } else {
          candidates.add(next);
          best = best.orBetter(next);
        }
      }
    }
    if (!fitsMost(best)) {
      best = withNotices(best, candidates);
    }
    boolean ruledOut = best.evidence.lines() > 0 && !hasFields(BuiltInLog.SYSLOG.label());
    return fitsMost(best) || ruledOut ? best : best.orBetter(syslog);
  }

  /** A file may hold nothing else, and is then any log that has such notices and the fields. */
  private Candidate withNotices(Candidate bestWithout, List<Candidate> candidates) {
    Candidate best = bestWithout;
    for (Candidate next : candidates) {
      if (next.evidence.lines() > 0
          || bestWithout.evidence.lines() == 0 && hasFields(next.format)) {
        LogEvidence evidence =
            next.evidence.withNotices(BuiltInLog.named(next.format), lines.rows(next.wrapper));
        best = best.orBetter(new Candidate(next.format, next.wrapper, evidence));
      }
    }
    return best;
  }

  private boolean fitsMost(Candidate candidate) {
    return lines.areMost(candidate.evidence.lines(), candidate.wrapper);
  }

  /** An empty file is any log, so it is one of which the question can be asked. */
  private String firstWithFields() {
    boolean empty = lines.rows(lines.surest()).size == 0;
    for (BuiltInLog log : BuiltInLog.values()) {
      if (empty && hasFields(log.label())) {
        return log.label();
      }
    }
    return BuiltInLog.COMBINED.label();
  }

  private boolean hasFields(String format) {
    for (Field field : question.spec().fields()) {
      if (!field.isWholeRecord() && new LogFormat(format).column(field.name()) == null) {
        return false;
      }
    }
    return true;
  }
}
