package bigcount.schema;

import bigcount.base.Ascii;
import bigcount.format.log.BuiltInLog;
import bigcount.format.log.LogEvidence;
import bigcount.format.log.LogFormat;
import bigcount.format.log.W3cFormat;
import bigcount.format.wrapper.Wrapper;
import java.util.List;

/** Decides which log an input is, and what stands around its lines. */
public final class LogChoice {
  /** A format inside a wrapper, and how well the first lines fit. */
  private record Candidate(String format, Wrapper wrapper, LogEvidence evidence) {
    Candidate orBetter(Candidate other) {
      return other.evidence.beats(evidence) ? other : this;
    }

    boolean fits() {
      return evidence.points() > 0;
    }
  }

  /** Its header names the columns, so it has no format. */
  private static final Candidate W3C = new Candidate(null, null, new LogEvidence(1, 1, true));

  private final InputStart input;
  private final InnerLines lines;

  /** Where no log fits, it is read as a combined one. */
  private final Candidate unknown;

  private final Candidate chosen;

  LogChoice(InputStart input, int start) {
    this.input = input;
    lines = new InnerLines(input, start, true);
    unknown = new Candidate(BuiltInLog.COMBINED.label(), lines.surest(), LogEvidence.NONE);
    boolean bare = !input.stated.unwraps() && !input.form.isWrapped();
    boolean isW3c = input.form.isW3c() && bare && W3cFormat.opens(input.head, start);
    String stated = input.form.logFormat();
    chosen = isW3c ? W3C : stated == null ? ofBuiltIn(start) : ofStated(stated);
  }

  /** Whether the first lines show a server's requests. */
  public boolean hasRequests() {
    BuiltInLog log = BuiltInLog.named(chosen.format);
    return chosen.fits() && (log == null || log.hasRequests());
  }

  public boolean isApplication() {
    return BuiltInLog.named(chosen.format) == BuiltInLog.APPLICATION;
  }

  /** For an input that is not read as a log. Empty unless its first lines are surely one. */
  public static String hint(InputStart input) {
    Candidate found = input.form.syntax() == Syntax.OPEN ? input.log().chosen : null;
    if (found == null || found.evidence.lines() == 0) {
      return "";
    }
    String kind = BuiltInLog.named(found.format).description;
    String names = String.join(", ", new LogFormat(found.format).names());
    return "%s looks like a log (%s); add --log to read its fields: %s"
        .formatted(input.name, kind, names);
  }

  /** Beside another input's requests, an error log holds their notices. */
  Form form() {
    boolean yields = input.place.isBesideRequests() && input.form.logFormat() == null;
    Candidate read = yields && (isApplication() || holdsOnlyNotices()) ? unknown : chosen;
    return Form.ofLines(Syntax.LOG, read.format, read.wrapper);
  }

  /** A file with nothing but notices may be any server's log. */
  public List<Form> otherForms() {
    boolean isOpen =
        input.form.logFormat() == null
            && (lines.rows(unknown.wrapper).size == 0 || holdsOnlyNotices());
    List<BuiltInLog> logs = isOpen ? List.of(BuiltInLog.values()) : List.of();
    return logs.stream()
        .map(log -> Form.ofLines(Syntax.LOG, log.label(), unknown.wrapper))
        .toList();
  }

  private boolean holdsOnlyNotices() {
    return !hasRequests() && isMostlyNotices(unknown);
  }

  private boolean isMostlyNotices(Candidate server) {
    int notices = LogEvidence.notices(lines.rows(server.wrapper));
    return lines.areMost(server.evidence.lines() + notices, server.wrapper);
  }

  private Candidate candidate(String format, Wrapper wrapper) {
    return new Candidate(format, wrapper, LogEvidence.of(format, lines.rows(wrapper)));
  }

  /** A wrapper wins a tie. */
  private Candidate inBestWrapper(String format) {
    Candidate best = new Candidate(format, lines.surest(), LogEvidence.NONE);
    for (Wrapper wrapper : lines.wrappers) {
      best = best.evidence.isComplete() ? best : best.orBetter(candidate(format, wrapper));
    }
    return best;
  }

  /** The format may also spell its wrapper out. */
  private Candidate ofStated(String format) {
    Candidate best = inBestWrapper(format);
    boolean spellsOut =
        best.wrapper == Wrapper.PREFIX
            ? format.contains(" | ")
            : best.wrapper == Wrapper.TIMESTAMPS && new LogFormat(format).startsWithWord();
    if (!spellsOut || lines.wrappers.size() == 1) {
      return best;
    }
    Candidate bare = candidate(format, Wrapper.NONE);
    if (bare.evidence.lines() < best.evidence.lines()) {
      return best;
    } else if (best.evidence.beats(bare.evidence)) {
      throw input.twoReadings(
          ("the lines of %s fit the --log-format behind a prefix (--wrapper %s),"
                  + " and also from their start, with further fields (--wrapper none); give one")
              .formatted(input.name, best.wrapper.label()));
    }
    return bare;
  }

  /**
   * A server's log may start with many notices, and may have been sent to syslog. So its requests
   * come first, unless other programs have written most of the lines.
   */
  private Candidate ofBuiltIn(int start) {
    String head = Ascii.text(input.head.bytes(), 0, input.head.size());
    boolean hasProtocol = head.lastIndexOf(LogEvidence.PROTOCOL, lines.end()) >= start;
    Candidate application = hasProtocol ? null : inBestWrapper(BuiltInLog.APPLICATION.label());
    // To try every server takes time, which the usual application's log is spared.
    boolean mayServe = hasProtocol || application.evidence.lines() == 0;
    Candidate server = unknown;
    for (BuiltInLog log : BuiltInLog.values()) {
      if (mayServe && log.hasRequests() && !server.evidence.isComplete()) {
        server = server.orBetter(inBestWrapper(log.label()));
      }
    }
    if (lines.areMost(server.evidence.lines(), server.wrapper)) {
      return server;
    }
    Candidate syslog = inBestWrapper(BuiltInLog.SYSLOG.label());
    if (server.fits()) {
      return isMostlyNotices(server) ? server : server.orBetter(syslog);
    }
    int protocol = head.indexOf(LogEvidence.PROTOCOL, lines.end());
    if (protocol >= 0 && (!syslog.fits() || isMostlyNotices(unknown))) {
      LogChoice later = new LogChoice(input, head.lastIndexOf('\n', protocol) + 1);
      if (later.hasRequests()) {
        return later.chosen;
      }
    }
    application = hasProtocol ? inBestWrapper(BuiltInLog.APPLICATION.label()) : application;
    return syslog.fits() ? syslog : application.fits() ? application : unknown;
  }
}
