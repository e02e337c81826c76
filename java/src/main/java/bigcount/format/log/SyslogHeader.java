package bigcount.format.log;

import static bigcount.format.log.LogText.MISFIT;

import bigcount.base.Ascii;
import bigcount.base.Search;
import bigcount.base.Words;
import java.util.List;

/** Finds the ends of the values behind a syslog line's time, or else {@link LogText#MISFIT}. */
final class SyslogHeader {
  private static final int MOST_WORDS_IN_A_PROGRAM = 5;
  private static final List<String> LEVELS =
      List.of("info notice warn warning err error debug crit alert emerg panic".split(" "));

  private SyslogHeader() {}

  /** Unlike a tag, a host's name neither has brackets nor ends in a colon. */
  static int hostEnd(byte[] bytes, int from, int to) {
    int end = nameEnd(bytes, from, to);
    return end > from && bytes[end - 1] != ':' && endsWord(bytes, end, to) ? end : MISFIT;
  }

  /** BusyBox writes a word such as daemon.info before the tag. */
  static int facilityEnd(byte[] bytes, int from, int to) {
    // No facility's name is longer than a word.
    int dot = from + Words.first(Words.below(Words.get(bytes, from), '0'));
    int end = bytes[dot] == '.' ? Ascii.wordEnd(bytes, dot, to) : dot;
    for (int index = 0; dot < end && index < LEVELS.size(); index++) {
      String level = LEVELS.get(index);
      if (level.length() == end - dot - 1 && Ascii.has(bytes, dot + 1, end, level)) {
        return end;
      }
    }
    return MISFIT;
  }

  /**
   * A program's name ends at its process number, or at the colon that ends its word, or else at its
   * first colon. It may have blanks only if a number and a colon show its end.
   */
  static int programEnd(byte[] bytes, int from, int to) {
    int start = from;
    for (int word = 0; word < MOST_WORDS_IN_A_PROGRAM; word++) {
      int end = nameEnd(bytes, start, to);
      int colon = Search.indexOf(bytes, start, end, ':');
      if (end > start && end < to && bytes[end] == '[' && bytes[end - 1] != ':') {
        int behind = Search.indexOf(bytes, end, Ascii.wordEnd(bytes, end, to), ']') + 1;
        boolean ends =
            behind < to && bytes[behind] == ':' || word == 0 && endsWord(bytes, behind, to);
        return ends && bytes[behind - 1] == ']' ? end : MISFIT;
      } else if (word == 0 && colon > start && colon < end) {
        // Neither an address with a port nor a URL is a tag.
        boolean isTag = Ascii.isLetter(bytes[start]) && ":/".indexOf(bytes[colon + 1]) < 0;
        boolean endsInColon = bytes[end - 1] == ':' && bytes[end - 2] != ':';
        return endsInColon ? end - 1 : isTag ? colon : MISFIT;
      } else if (end == start || end == to || colon < end || bytes[end] != ' ') {
        break;
      }
      start = end + 1;
    }
    return MISFIT;
  }

  /** For the structured data of RFC 5424, as in [a b="]"][c]. */
  static int elementsEnd(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && bytes[at] == '[') {
      while (at < to && bytes[at] != ']') {
        at = bytes[at] == '"' ? LogText.closingQuote(bytes, at + 1, to) + 1 : at + 1;
      }
      at++;
    }
    return at > to ? MISFIT : at > from ? at : from < to && bytes[from] == '-' ? from + 1 : MISFIT;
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
