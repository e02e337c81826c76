package bigcount.schema;

import bigcount.format.log.BuiltInLog;
import bigcount.format.log.LogEvidence;
import bigcount.format.log.LogFormat;
import bigcount.format.wrapper.Wrapper;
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
  private final InnerLines lines;

  LogChoice(InputStart input, int start) {
    this.input = input;
    lines = new InnerLines(input, start, true);
  }

  /** The best first. A file with no request in it may be any log, or any that has such notices. */
  List<Form> forms() {
    String stated = input.form.logFormat();
    List<Form> forms = new ArrayList<>();
    for (Candidate fitting : stated == null ? ofBuiltIn() : List.of(ofStated(stated))) {
      forms.add(Form.ofLines(Syntax.LOG, fitting.format, fitting.wrapper));
    }
    return forms;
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
      throw input.twoReadings(
          ("the lines of %s fit the --log-format behind a prefix (--wrapper %s),"
                  + " and also from their start, with further fields (--wrapper none); give one")
              .formatted(input.name, best.wrapper.label()));
    }
    return bare;
  }

  private static boolean spellsOut(String format, Wrapper wrapper) {
    return wrapper == Wrapper.PREFIX
        ? format.contains(" | ")
        : wrapper == Wrapper.TIMESTAMPS && new LogFormat(format).startsWithWord();
  }

  /** Syslog comes last, since it fits any other log that was sent to it. */
  private List<Candidate> ofBuiltIn() {
    List<Candidate> candidates = new ArrayList<>();
    Candidate best = new Candidate(BuiltInLog.COMBINED.label(), lines.surest(), LogEvidence.NONE);
    Candidate syslog = best;
    for (Wrapper wrapper : lines.wrappers) {
      for (BuiltInLog log : BuiltInLog.values()) {
        Candidate next = candidate(log.label(), wrapper);
        if (log == BuiltInLog.SYSLOG) {
          syslog = syslog.orBetter(next);
        } else if (next.evidence.isComplete()) {
          return List.of(next);
        } else {
          candidates.add(next);
          best = best.orBetter(next);
        }
      }
    }
    if (fitsMost(best)) {
      return List.of(best);
    }
    boolean hasRequests = best.evidence.lines() > 0;
    List<Candidate> withNotices = new ArrayList<>();
    for (Candidate next : candidates) {
      if (next.evidence.lines() > 0 || !hasRequests) {
        LogEvidence evidence =
            next.evidence.withNotices(BuiltInLog.named(next.format), lines.rows(next.wrapper));
        withNotices.add(new Candidate(next.format, next.wrapper, evidence));
        best = best.orBetter(withNotices.get(withNotices.size() - 1));
      }
    }
    // Several logs share their notices, so only the first requests tell which it is.
    boolean onlyNotices = !hasRequests && fitsMost(best);
    for (int at = lines.end(); onlyNotices && at < input.head.size(); ) {
      LogChoice later = new LogChoice(input, at);
      if (LogEvidence.showsRequests(later.lines.rows(best.wrapper))) {
        return later.ofBuiltIn();
      }
      at = later.lines.end();
    }
    Candidate chosen = fitsMost(best) ? best : best.orBetter(syslog);
    boolean empty = lines.rows(lines.surest()).size == 0;

    withNotices.removeIf(other -> !empty && (hasRequests || !fitsMost(other)));
    withNotices.add(0, chosen);
    if (empty) {
      withNotices.add(candidate(BuiltInLog.SYSLOG.label(), chosen.wrapper));
    }
    return withNotices;
  }

  private boolean fitsMost(Candidate candidate) {
    return lines.areMost(candidate.evidence.lines(), candidate.wrapper);
  }
}
