package bigcount.format.log;

import static bigcount.format.log.LogText.MISFIT;

import bigcount.base.Ascii;
import bigcount.base.Digits;
import bigcount.base.Search;
import bigcount.base.Words;
import bigcount.format.Records;

/** A line of syslog or the journal, in the form of RFC 3164 or RFC 5424. */
public final class SyslogLine extends TimedLine {
  /** The log's variables. Each has the slot of its place here. */
  static final String PARTS =
      "$BRACKETED_TIME${priority:number}${host}${program}${pid}${message}${msgid}${structured_data}";

  private static final int PRIORITY = 1;
  private static final int HOST = 2;
  private static final int PROGRAM = 3;
  private static final int PID = 4;
  private static final int MESSAGE = 5;
  private static final int MESSAGE_ID = 6;
  private static final int ELEMENTS = 7;
  private static final int[] WORDS_OF_RFC_5424 = {TIME, HOST, PROGRAM, PID, MESSAGE_ID};
  private static final int MOST_WORDS_IN_A_PROGRAM = 5;

  /** Those of syslog, of journalctl's short-full and short-unix, and two that are only a prefix. */
  private static final FixedText[] FORMS =
      FixedText.eachLike(
          "aaa ?0 00:00:00|aaa 0 00:00:00|0000-00-00T00:00:00|aaa 0000-00-00 00:00:00|0000000000.000000|0000-00-00 00:00:00|aaa ?0 0000 00:00:00");

  private static final FixedText ISO = FORMS[2];
  private static final FixedText WITH_WEEKDAY = FORMS[3];
  private static final FixedText PLAIN = FORMS[5];
  private static final FixedText MICROSECONDS = FixedText.like(".000000");

  /** Where the last line goes on behind any priority, also if the rest did not fit. */
  private int behindPriority;

  /** Whether the end of its header is beyond doubt. */
  private boolean isTagged;

  public SyslogLine() {
    super(FORMS);
  }

  @Override
  boolean read(byte[] bytes, int from, int to) {
    int close = bytes[from] == '<' ? Digits.skip(bytes, from + 1, to) : from;
    behindPriority = close > from + 1 && bytes[close] == '>' ? close + 1 : from;
    take(PRIORITY, from + 1, behindPriority > from ? close : MISFIT);
    isTagged = behindPriority > from && Ascii.has(bytes, behindPriority, to, "1 ");
    int end = isTagged ? readWords(bytes, behindPriority + 1, to) : readHeader(bytes, to);
    if (end == MISFIT || end < to && bytes[end] != ':' && bytes[end] != ' ') {
      return false;
    }
    int text = bytes[end] == ':' && bytes[end + 1] == ' ' ? end + 2 : end + 1;
    boolean none = text > to || text == to && bytes[to - 1] == ':';
    take(MESSAGE, Records.skipFileStart(bytes, text, to), none ? MISFIT : to);
    return true;
  }

  /** Skips a header that ends in a tag, or else a priority such as &lt;6&gt; and any ISO time. */
  public int skip(byte[] bytes, int from, int to) {
    boolean fits = read(bytes, from, to);
    if (!fits || !isTagged || startsWithLevel(bytes)) {
      return fits && behindPriority > from && form == ISO
          ? Math.min(to, parts.to[TIME] + 1)
          : behindPriority;
    }
    return parts.isAbsent(MESSAGE) ? to : Ascii.skipBlanks(bytes, parts.from[MESSAGE], to);
  }

  /** Any line that starts with a time would pass for one with no program. */
  boolean shows(byte[] bytes, int from, int to) {
    return read(bytes, from, to)
        && (isTagged || !parts.isAbsent(PROGRAM))
        && form != PLAIN
        && !startsWithLevel(bytes);
  }

  /** An application's level would pass for the host or the program. */
  private boolean startsWithLevel(byte[] bytes) {
    int first = parts.from[parts.isAbsent(HOST) ? PROGRAM : HOST];
    return first >= 0 && Levels.end(bytes, first, true) > first + 1;
  }

  /** RFC 5424 has a word for each part, and then structured data such as [a b="]"][c]. */
  private int readWords(byte[] bytes, int from, int to) {
    int at = from;
    for (int part : WORDS_OF_RFC_5424) {
      int start = at + 1;
      at = Ascii.wordEnd(bytes, start, to);
      boolean none = (part == PROGRAM || part == PID) && LogText.isDash(bytes, start, at);
      take(part, start, none || at == to ? MISFIT : at);
    }
    int start = ++at;
    for (; at < to && bytes[at] == '['; at++) {
      while (at < to && bytes[at] != ']') {
        at = bytes[at] == '"' ? LogText.closingQuote(bytes, at + 1, to) + 1 : at + 1;
      }
    }
    at += at == start && bytes[at] == '-' ? 1 : 0;
    take(ELEMENTS, start, at > to ? MISFIT : at);
    return start >= to ? to : at > to || at == start ? MISFIT : at;
  }

  /** In the older form, all that follows the time may be left out. */
  private int readHeader(byte[] bytes, int to) {
    int at = readTime(bytes, behindPriority, to);
    if (at == MISFIT || !endsWord(bytes, at, to)) {
      return MISFIT;
    }
    // Unlike a tag, a host's name neither has brackets nor ends in a colon.
    int end = nameEnd(bytes, at + 1, to);
    boolean isHost = end > at + 1 && bytes[end - 1] != ':' && endsWord(bytes, end, to);
    at = Math.max(at, take(HOST, at + 1, isHost ? end : MISFIT));
    at = Math.max(at, facilityEnd(bytes, at + 1, to));
    int program = take(PROGRAM, at + 1, programEnd(bytes, at + 1, to));
    boolean numbered = program != MISFIT && bytes[program] == '[';
    int close = numbered ? pidEnd(bytes, program, to) : MISFIT;
    take(PID, program + 1, numbered && !LogText.isDash(bytes, program + 1, close) ? close : MISFIT);
    at = Math.max(at, numbered ? close + 1 : program);
    isTagged = program != MISFIT && bytes[at] == ':' && (numbered || bytes[at + 1] <= ' ');
    parts.setAbsent(MESSAGE_ID);
    parts.setAbsent(ELEMENTS);
    return at;
  }

  private int readTime(byte[] bytes, int from, int to) {
    if (bytes[from] == '[') {
      // The journal's seconds since the boot, and perhaps those since the line before.
      int start = Ascii.skipBlanks(bytes, from + 1, to);
      int point = Digits.skip(bytes, start, to);
      take(TIME, start, point + MICROSECONDS.length);
      return MICROSECONDS.isAt(bytes, point, to)
          ? Search.indexOf(bytes, point, to, ']') + 1
          : MISFIT;
    } else if (!startsTime(bytes, from, to)) {
      return MISFIT;
    }
    int end = LogTimes.clockEnd(bytes, from + form.length, to);
    return form == WITH_WEEKDAY
        ? take(TIME, from + "Mon ".length(), Ascii.wordEnd(bytes, end + 1, to))
        : take(TIME, from, end);
  }

  /** BusyBox writes a word such as daemon.info before the tag. */
  private static int facilityEnd(byte[] bytes, int from, int to) {
    // No facility's name is longer than a word.
    int dot = from + Words.first(Words.below(Words.get(bytes, from), '0'));
    int end =
        bytes[dot] == '.' && bytes[dot + 1] >= 'a' ? Levels.end(bytes, dot + 1, true) : MISFIT;
    return end == to || end != MISFIT && end < to && Ascii.isBlank(bytes[end]) ? end : MISFIT;
  }

  /**
   * A program's name ends at its process number, or at the colon that ends its word, or else at its
   * first colon. It may have blanks only if a number and a colon show its end.
   */
  private static int programEnd(byte[] bytes, int from, int to) {
    int start = from;
    for (int word = 0; word < MOST_WORDS_IN_A_PROGRAM && start < to; word++) {
      int end = nameEnd(bytes, start, to);
      if (end > start && end < to && bytes[end] == '[' && bytes[end - 1] != ':') {
        int behind = pidEnd(bytes, end, to) + 1;
        boolean ends =
            behind < to && bytes[behind] == ':' || word == 0 && endsWord(bytes, behind, to);
        return ends && bytes[behind - 1] == ']' ? end : MISFIT;
      }
      int colon = Search.indexOf(bytes, start, end, ':');
      if (word == 0 && colon > start && colon < end) {
        // Neither an address with a port nor a URL is a tag.
        boolean isTag = Ascii.isLetter(bytes[start]) && ":/".indexOf(bytes[colon + 1]) < 0;
        boolean endsInColon = bytes[end - 1] == ':' && bytes[end - 2] != ':';
        return endsInColon ? end - 1 : isTag ? colon : MISFIT;
      } else if (end == start || colon < end || bytes[end] != ' ') {
        break;
      }
      start = end + 1;
    }
    return MISFIT;
  }

  /** The bracket that closes the one at a place, or else the end of their word. */
  private static int pidEnd(byte[] bytes, int open, int to) {
    int end = open + 1 + Words.first(Words.notDigits(Words.get(bytes, open + 1)));
    return bytes[end] == ']' ? end : Search.indexOfEither(bytes, open, to, ']', ' ');
  }

  private static boolean endsWord(byte[] bytes, int at, int to) {
    return at == to || at < to && bytes[at] == ' ';
  }

  /** No name holds a blank, a quote, an equals sign or a bracket. */
  private static int nameEnd(byte[] bytes, int from, int to) {
    int at = from - Long.BYTES;
    long stops = 0;
    while (stops == 0 && (at += Long.BYTES) < to) {
      long word = Words.get(bytes, at);
      stops =
          Words.below(word, '"' + 1)
              | Words.equal(word, '=' * Words.ONES)
              | Words.equal(word, '[' * Words.ONES);
    }
    return Math.min(to, at + Words.first(stops));
  }
}
