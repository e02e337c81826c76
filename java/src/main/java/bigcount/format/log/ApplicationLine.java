package bigcount.format.log;

import static bigcount.format.log.LogText.MISFIT;

import bigcount.base.Ascii;
import bigcount.base.Digits;
import bigcount.base.Search;
import bigcount.base.Slices;
import bigcount.base.Words;
import bigcount.format.RecordCutter;
import bigcount.format.RecordStarts;
import bigcount.format.Records;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.List;
import java.util.Locale;

/**
 * The first line of an application's record: a time, which a level may precede or follow, and a
 * message. The lines that continue the record may stand behind it.
 */
public final class ApplicationLine extends TimedLine implements RecordStarts {
  /** The log's variables. Each has the slot of its place here. */
  static final String PARTS = "${:formatted_time}${level}${message}";

  private static final int LEVEL = 1;
  private static final int MESSAGE = 2;

  private static final FixedText[] FORMS =
      FixedText.eachLike(
          "0000?00?00 00:00:00|0000-00-00T00:00:00|00:00:00|aaa aaa ?0 00:00:00|aaa ?0 00:00:00"
              + "|00?aaa?0000?00:00:00|00?00?0000 00:00:00|00/00/00 00:00:00|00-00-00 00:00:00"
              + "|00?00 00:00:00|0000 00:00:00|000000 000000|00000000-0|0000000000.000");

  private static final FixedText WITH_WEEKDAY = FORMS[3];

  /** The words that may follow a clock. */
  private static final FixedText[] ENDINGS = FixedText.eachLike(" AM| PM| UTC| GMT| +0000| +00:00");

  private static final FixedText YEAR = FixedText.like(" 0000");

  /** So many words, numbers and brackets are searched for the level. */
  private static final int MOST_ITEMS = 4;

  private static final LongSet LEVELS = new LongOpenHashSet();

  static {
    String inAnyCase =
        "TRACE DEBUG INFO INFORMATION NOTICE WARN WARNING ERR ERROR CRIT CRITICAL ALERT EMERG EMERGENCY FATAL PANIC SEVERE VERBOSE";
    // Those of java.util.logging, of PostgreSQL, and short ones, are also plain words.
    String inCapitals =
        " FINE FINER FINEST CONFIG SUCCESS LOG DETAIL HINT QUERY CONTEXT STATEMENT TRC VRB DBG INF WRN FTL V D I W E F";
    for (String level : (inAnyCase + inCapitals).split(" ")) {
      String small =
          inAnyCase.contains(level) && level.length() > 2 ? level.toLowerCase(Locale.ROOT) : level;
      for (String spelling : List.of(level, small, level.charAt(0) + small.substring(1))) {
        LEVELS.add(code(Words.padded(Ascii.bytes(spelling)), 0, spelling.length()));
      }
    }
  }

  /** Where the last line's time and level end. */
  private int headerEnd;

  public ApplicationLine() {
    super(FORMS);
  }

  @Override
  public int reach(byte[] bytes, int from, int to) {
    return bytes[from] != '\t' && timeStart(bytes, from, to) >= 0 ? Integer.MAX_VALUE : NONE;
  }

  @Override
  boolean read(byte[] bytes, int from, int to) {
    parts.setAbsent(LEVEL);
    int start = timeStart(bytes, from, to);
    if (start == MISFIT) {
      return false;
    }
    int end = Digits.skip(bytes, start + form.length, to);
    while (bytes[end] == ':' && Ascii.isDigit(bytes[end + 1])) {
      end = Digits.skip(bytes, end + 1, to);
    }
    end = LogTimes.clockEnd(bytes, LogTimes.digitsEnd(',', bytes, end, to), to);
    // As a rule the level follows at once.
    if (hasLevel() || bytes[end] != ' ' || !takeLevel(bytes, end + 1, false, 2)) {
      end = endingsEnd(bytes, end, to);
      seekLevel(bytes, end, to);
    }
    headerEnd = Math.max(take(TIME, start, end), parts.to[LEVEL]);
    return true;
  }

  boolean hasLevel() {
    return !parts.isAbsent(LEVEL);
  }

  /** Whether a line starts as a log's does, where a table's row would have a comma. */
  public boolean isNoRow(byte[] bytes, int to) {
    return read(bytes, 0, to)
        && (hasLevel()
            ? bytes[parts.from[LEVEL] - (parts.from[LEVEL] > 0 ? 1 : 0)] != ','
            : LogText.holds(bytes, 0, headerEnd, ','))
        && headerEnd < to
        && bytes[headerEnd] != ',';
  }

  /** Takes any level that stands before the time, as in INFO [main] or klog's I0304. */
  private int timeStart(byte[] bytes, int from, int to) {
    int at = bytes[from] == '[' ? from + 1 : from;
    if (startsTime(bytes, at, to)) {
      return at;
    } else if (!takeLevel(bytes, Ascii.skipBlanks(bytes, at, to), true, 1)) {
      return MISFIT;
    }
    at = skipMarks(bytes, parts.to[LEVEL]);
    if (bytes[at] == '[' && !startsTime(bytes, at + 1, to)) {
      at = skipMarks(bytes, bracketEnd(bytes, at, to));
    }
    at += bytes[at] == '[' ? 1 : 0;
    return startsTime(bytes, at, to) ? at : MISFIT;
  }

  /** Passes a zone, a half of the day or a year. PostgreSQL names any zone before its [pid]. */
  private int endingsEnd(byte[] bytes, int from, int to) {
    int at = from;
    for (FixedText ending : ENDINGS) {
      at +=
          ending.isAt(bytes, at, to) && !Ascii.isLetter(bytes[at + ending.length])
              ? ending.length
              : 0;
    }
    int word = at + 1 + letters(bytes, at + 1);
    boolean isZone =
        bytes[at] == ' '
            && word > at + 3
            && bytes[word - 1] == 'T'
            && Ascii.has(bytes, word, to, " [");
    at = isZone && levelEnd(bytes, at + 1, false) == MISFIT ? word : at;
    return form == WITH_WEEKDAY && YEAR.isAt(bytes, at, to) ? at + YEAR.length : at;
  }

  /**
   * Numbers, brackets and one name may stand before the level. Small letters make a level only in
   * the first item or in brackets, as in [core:error], and a single letter only in Android's place.
   */
  private void seekLevel(byte[] bytes, int from, int to) {
    int at = from;
    for (int item = 0, names = 0; item < MOST_ITEMS && names < 2 && !hasLevel(); item++) {
      at = skipMarks(bytes, at);
      boolean bracketed = bytes[at] == '[';
      int start = bracketed ? Ascii.skipBlanks(bytes, at + 1, to) : at;
      int end = bracketed ? bracketEnd(bytes, at, to) : itemEnd(bytes, at);
      boolean alone =
          bracketed
              ? bytes[Ascii.skipBlanks(bytes, start + letters(bytes, start), to)] == ']'
              : item == 0;
      if (!takeLevel(bytes, start, alone, item == 2 && names == 0 ? 1 : 2)) {
        takeLevel(
            bytes,
            Search.lastIndexOf(bytes, start, end, bracketed ? ':' : '.') + 1,
            bracketed && LogText.holds(bytes, start, end, ':'),
            2);
      }
      names += bracketed || Ascii.isDigit(bytes[at]) ? 0 : 1;
      at = end;
    }
  }

  private boolean takeLevel(byte[] bytes, int from, boolean inAnyCase, int shortest) {
    int end = levelEnd(bytes, from, inAnyCase);
    return end - from >= shortest && take(LEVEL, from, end) > 0;
  }

  /** A level may end in a digit, as trace3 does. MISFIT if none starts here. */
  static int levelEnd(byte[] bytes, int from, boolean inAnyCase) {
    int length = letters(bytes, from);
    int end = from + length;
    end += length > 1 && Ascii.isDigit(bytes[end]) ? 1 : 0;
    boolean ends =
        bytes[end] <= ' ' && bytes[end] >= 0
            || isMark(bytes[end])
            || length == 1 && Ascii.isDigit(bytes[end]);
    return ends
            && (inAnyCase || bytes[from + length - (length > 0 ? 1 : 0)] <= 'Z')
            && LEVELS.contains(code(bytes, from, length))
        ? end
        : MISFIT;
  }

  private static long code(byte[] bytes, int from, int length) {
    return (Words.get(bytes, from) & Words.lowMask(length)) * 31 + length;
  }

  /** How many stand in a row, up to 16. */
  private static int letters(byte[] bytes, int from) {
    return Words.first(
        notLetters(Words.get(bytes, from)), notLetters(Words.get(bytes, from + Long.BYTES)));
  }

  private static long notLetters(long word) {
    long small = word | ' ' * Words.ONES;
    return Words.below(small, 'a') | ~Words.below(small, 'z' + 1) & Words.HIGH_BITS;
  }

  /** What may close a level or a time, or stand between them. */
  private static boolean isMark(int value) {
    return value == ']' || value == ':' || value == '|' || value == ',' || value == '/';
  }

  private static int skipMarks(byte[] bytes, int from) {
    int at = from;
    while (Ascii.isBlank(bytes[at])
        || isMark(bytes[at]) && bytes[at] != '/'
        || bytes[at] == '-' && (bytes[at + 1] == ' ' || bytes[at + 1] == '-')) {
      at++;
    }
    return at;
  }

  private static int itemEnd(byte[] bytes, int from) {
    int at = from;
    while ((bytes[at] & 0xFF) > ' ' && bytes[at] != ':' && bytes[at] != '|' && bytes[at] != '[') {
      at++;
    }
    return at;
  }

  /** The closing bracket, or else the line's end. */
  private static int bracketEnd(byte[] bytes, int from, int to) {
    return Search.indexOf(bytes, from, Search.indexOf(bytes, from, to, ']'), '\n');
  }

  @Override
  void finish(Records records, int row, Slices[] wanted) {
    byte[] bytes = records.bytes;
    if (wanted[MESSAGE] != null) {
      int from = skipMarks(bytes, headerEnd);
      int next = Search.indexOf(bytes, from, records.to[row], '\n') + 1;
      wanted[MESSAGE].set(row, from, RecordCutter.lineEnd(bytes, from, next));
    }
    int from = parts.from[LEVEL];
    if (wanted[LEVEL] != null && hasLevel() && bytes[from + 1] >= 'a') {
      int start = records.block.size();
      for (int at = from; at < parts.to[LEVEL]; at++) {
        records.block.add(bytes[at] >= 'a' ? bytes[at] - 'a' + 'A' : bytes[at]);
      }
      wanted[LEVEL].set(row, start, records.block.size());
      records.use(records.block);
    }
  }
}
