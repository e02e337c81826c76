package bigcount.format.log;

import bigcount.base.Ascii;
import bigcount.base.Search;

/**
 * Reads a common or combined log line up to its time: perhaps a syslog prefix and a virtual host,
 * then the client or a forwarded-for list, the identity and the user.
 */
final class LogLineStart {
  static final int MISFIT = -1;
  static final String LOG_HOUR = "00/aaa/0000:00";
  static final String ISO_HOUR = "0000-00-00?00";
  private static final int ABSENT = LogWalker.ABSENT;
  private static final int ISO_DAY_LENGTH = "2022-05-11".length();

  private final LogHost host = new LogHost();
  private final int[] bounds;
  private final boolean wantsUser;

  /** The bounds are those of a {@link LogWalker}. */
  LogLineStart(int[] bounds, boolean wantsUser) {
    this.bounds = bounds;
    this.wantsUser = wantsUser;
  }

  /** Returns where the time starts, which is {@code to} if the line is cut short before it. */
  int read(byte[] bytes, int start, int to) {
    int first = Ascii.skipBlanks(bytes, start, to);
    int from = LinePrefix.skipAny(bytes, first, to);
    int bracket = timeBracket(bytes, from, to);
    int clientEnd = listEnd(bytes, from, bracket);
    int identity = Ascii.skipBlanks(bytes, clientEnd, bracket);
    int identityEnd = listEnd(bytes, identity, bracket);
    int user = Ascii.skipBlanks(bytes, identityEnd, bracket);
    set(LogTemplate.VHOST, ABSENT, ABSENT);
    if (!LogText.isDash(bytes, identity, identityEnd)) {
      int third = Ascii.wordEnd(bytes, user, bracket);
      int fourth = Ascii.skipBlanks(bytes, third, bracket);
      if (fourth < bracket || bracket == to) {
        // Of two bare addresses, either may be the client.
        if (!LogText.isDash(bytes, user, third)
            || !host.read(bytes, from, clientEnd)
            || host.isAddress && !host.hasPort) {
          return MISFIT;
        }
        set(LogTemplate.VHOST, host.from, host.to);
        from = identity;
        clientEnd = identityEnd;
        user = fourth;
      } else if (host.readClient(bytes, identity, identityEnd) && isQualified(bytes)) {
        return MISFIT;
      }
    }
    if (!host.readClient(bytes, from, clientEnd)) {
      return MISFIT;
    }
    set(LogTemplate.CLIENT, host.from, host.to);
    if (bracket == to) {
      set(LogTemplate.USER, ABSENT, ABSENT);
      boolean oneWord = Ascii.skipBlanks(bytes, Ascii.wordEnd(bytes, user, to), to) == to;
      return oneWord
              && isQualified(bytes)
              && (host.isAddress || bounds[2 * LogTemplate.VHOST] != ABSENT)
          ? to
          : MISFIT;
    }
    boolean fits = readUser(bytes, user, bracket);
    if (to - bracket <= ISO_DAY_LENGTH) {
      // So little follows that the bracket may be the user's own.
      set(LogTemplate.USER, ABSENT, ABSENT);
    }
    return fits ? bracket + 1 : MISFIT;
  }

  private void set(int variable, int from, int to) {
    bounds[2 * variable] = from;
    bounds[2 * variable + 1] = to;
  }

  private boolean isQualified(byte[] bytes) {
    return host.isAddress || Search.indexOf(bytes, host.from, host.to, '.') < host.to;
  }

  /** A name may have blanks, but a dash among its words shows that they are further columns. */
  private boolean readUser(byte[] bytes, int from, int bracket) {
    int to = Ascii.trimEnd(bytes, from, bracket);
    set(LogTemplate.USER, from, to);
    if (!LogText.hasDashAtEdge(bytes, from, to)) {
      // Under escape=none, nginx writes nothing between the two blanks for no user.
      return to > from || Ascii.has(bytes, Math.max(0, bracket - 3), bracket, "-  ");
    }
    boolean clientIsSure = host.isAddress && !wantsUser;
    for (int word = from; clientIsSure && word < to; ) {
      int end = Ascii.wordEnd(bytes, word, to);
      clientIsSure = !host.readClient(bytes, word, end) || !host.isAddress;
      word = Ascii.skipBlanks(bytes, end, to);
    }
    return clientIsSure;
  }

  /** The bracket that opens the time, or {@code to}. A user's name may hold others. */
  private static int timeBracket(byte[] bytes, int from, int to) {
    int at = Search.indexOf(bytes, from + 1, to, '[');
    while (at < to
        && !(Ascii.isBlank(bytes[at - 1])
            && (LogText.fitsSoFar(bytes, at + 1, to, LOG_HOUR)
                || LogText.fitsSoFar(bytes, at + 1, to, ISO_HOUR + ":")))) {
      at = Search.indexOf(bytes, at + 1, to, '[');
    }
    return at;
  }

  /** The end of a word, or of several that commas join. */
  private static int listEnd(byte[] bytes, int from, int to) {
    int end = Ascii.wordEnd(bytes, from, to);
    while (end > from && end < to) {
      int next = Ascii.skipBlanks(bytes, end, to);
      if (next == to || bytes[end - 1] != ',' && bytes[next] != ',') {
        break;
      }
      end = Ascii.wordEnd(bytes, next, to);
    }
    return end;
  }
}
