package bigcount.format.log;

import static bigcount.format.log.LogText.MISFIT;

import bigcount.base.Ascii;
import bigcount.base.Search;
import bigcount.base.Slices;
import bigcount.format.RecordCutter;
import bigcount.format.RecordStarts;
import bigcount.format.Records;
import java.util.Arrays;

/**
 * The first line of an application's record: a time, which a level may precede or follow, and a
 * message. The lines that continue the record may stand behind it.
 */
public final class ApplicationLine extends TimedLine implements RecordStarts {
  /** The log's variables. Each has the slot of its place here. */
  static final String PARTS = "${:formatted_time}${level}${message}";

  private static final int LEVEL = 1;
  static final int MESSAGE = 2;

  private static final FixedText[] FORMS =
      FixedText.eachLike(
          "0000?00?00 00:00:00|0000-00-00T00:00:00|00:00:00|aaa aaa ?0 00:00:00|aaa ?0 00:00:00"
              + "|00?aaa?0000?00:00:00|00?00?0000 00:00:00|00/00/00 00:00:00|00-00-00 00:00:00"
              + "|00?00 00:00:00|0000 00:00:00|000000 000000|00000000-0|0000000000.000");

  private static final FixedText WITH_WEEKDAY = FORMS[3];
  private static final FixedText OF_ANDROID = FORMS[9];

  /** The words that may follow a clock. */
  private static final FixedText[] ENDINGS = FixedText.eachLike(" AM| PM| UTC| GMT| +0000| +00:00");

  private static final FixedText YEAR = FixedText.like(" 0000");

  /** So many words, numbers and brackets are searched for the level. */
  private static final int MOST_ITEMS = 4;

  /** Where the last line's time and level end. */
  private int headerEnd;

  /**
   * What stood before the level of an earlier line: its time and some marks. It is null if more
   * did. A line that differs from it only in digits has its time in the same place.
   */
  private FixedText lead;

  private int timeFrom;
  private int timeTo;
  private final Levels knownLevels = new Levels();
  private final Slices unwanted = new Slices();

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
    int end = start + form.length;
    while (Ascii.isDigit(bytes[end]) || bytes[end] == ':' && Ascii.isDigit(bytes[end + 1])) {
      end++;
    }
    end = LogTimes.clockEnd(bytes, LogTimes.digitsEnd(',', bytes, end, to), to);
    end = endingsEnd(bytes, end, to);
    seekLevel(bytes, end, to);
    headerEnd = Math.max(take(TIME, start, end), parts.to[LEVEL]);
    return true;
  }

  @Override
  public void markDoubts(byte[] bytes, int[] lines, int count, long[] doubts) {
    int from = lines[0];
    if (lead == null || !lead.isAt(bytes, from, bytes.length - Long.BYTES)) {
      lead = leadOf(bytes, from, Search.indexOf(bytes, from, bytes.length - Long.BYTES, '\n'));
    }
    Arrays.fill(doubts, 0, count, lead == null ? -1 : 0);
    if (lead != null) {
      lead.compare(bytes, lines, 0, count, doubts);
    }
  }

  private FixedText leadOf(byte[] bytes, int from, int to) {
    if (bytes[from] == '\t' || !read(bytes, from, to)) {
      return null;
    }
    timeFrom = parts.from[TIME] - from;
    timeTo = parts.to[TIME] - from;
    int level = skipMarks(bytes, parts.to[TIME]);
    level += bytes[level] == '[' ? 1 : 0;
    // A blank may pad the shorter levels.
    int end = bytes[level - 1] == ' ' && bytes[level - 2] == ' ' ? level - 1 : level;
    boolean follows = level == parts.from[LEVEL] && end - from <= Long.SIZE;
    return follows ? FixedText.withAnyDigits(bytes, from, end) : null;
  }

  @Override
  void readAlike(Records records, Slices[] wanted, long[] doubts) {
    if (lead == null) {
      return;
    }
    Slices levels = wanted[LEVEL] == null ? unwanted : wanted[LEVEL];
    knownLevels.find(records, lead.length, levels, doubts);
    for (int row = 0; wanted[TIME] != null && row < records.size; row++) {
      wanted[TIME].set(row, records.from[row] + timeFrom, records.from[row] + timeTo);
    }
    for (int row = 0; wanted[MESSAGE] != null && row < records.size; row++) {
      if (doubts[row] == 0) {
        takeMessage(records, row, levels.to[row], wanted[MESSAGE]);
      }
    }
  }

  boolean hasLevel() {
    return !parts.isAbsent(LEVEL);
  }

  /** Whether a line starts as a log's does, where a table's row would have a comma. */
  public boolean isNoRow(byte[] bytes, int to) {
    if (!read(bytes, 0, to) || headerEnd == to || bytes[headerEnd] == ',') {
      return false;
    }
    return hasLevel()
        ? bytes[Math.max(0, parts.from[LEVEL] - 1)] != ','
        : LogText.holds(bytes, 0, headerEnd, ',');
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
      boolean isThere = ending.isAt(bytes, at, to) && !Ascii.isLetter(bytes[at + ending.length]);
      at += isThere ? ending.length : 0;
    }
    int word =
        bytes[at] == ' ' && bytes[at + 1] >= 'A' && bytes[at + 1] <= 'Z'
            ? itemEnd(bytes, at + 1)
            : at;
    boolean isZone = word > at + 3 && Ascii.has(bytes, word - 1, to, "T [");
    at = isZone && Levels.end(bytes, at + 1, false) == MISFIT ? word : at;
    return form == WITH_WEEKDAY && YEAR.isAt(bytes, at, to) ? at + YEAR.length : at;
  }

  /**
   * Numbers, brackets and one name may stand before the level. Small letters make a level only in
   * the first item or in brackets, as in [core:error], and a single letter only in Android's log.
   */
  private void seekLevel(byte[] bytes, int from, int to) {
    int at = from;
    for (int item = 0, names = 0; item < MOST_ITEMS && names < 2 && !hasLevel(); item++) {
      at = skipMarks(bytes, at);
      if (bytes[at] == '[') {
        at = seekInBrackets(bytes, at, bracketEnd(bytes, at, to));
      } else {
        int end = itemEnd(bytes, at);
        if (!takeLevel(bytes, at, item == 0, form == OF_ANDROID ? 1 : 2)) {
          takeLevel(bytes, Search.lastIndexOf(bytes, at, end, '.') + 1, false, 2);
        }
        names += Ascii.isDigit(bytes[at]) ? 0 : 1;
        at = end;
      }
    }
  }

  /** A thread's name may start with a level's in small letters. */
  private int seekInBrackets(byte[] bytes, int open, int close) {
    int first = Ascii.skipBlanks(bytes, open + 1, close);
    int last = Search.lastIndexOf(bytes, first, close, ':') + 1;
    if (!takeLevel(bytes, first, false, 2)
        && Levels.end(bytes, last, true) == Ascii.trimEnd(bytes, last, close)) {
      takeLevel(bytes, last, true, 2);
    }
    return close;
  }

  private boolean takeLevel(byte[] bytes, int from, boolean inAnyCase, int shortest) {
    int end = Levels.end(bytes, from, inAnyCase);
    return end - from >= shortest && take(LEVEL, from, end) > 0;
  }

  /** Passes what may close a level or a time, or stand between them. */
  private static int skipMarks(byte[] bytes, int from) {
    int at = from;
    while (" \t]:|,".indexOf(bytes[at]) >= 0
        || bytes[at] == '-' && " -".indexOf(bytes[at + 1]) >= 0) {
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
    return Search.indexOfEither(bytes, from, to, ']', '\n');
  }

  private static void takeMessage(Records records, int row, int headerEnd, Slices messages) {
    int from = skipMarks(records.bytes, headerEnd);
    int next = Search.indexOf(records.bytes, from, records.to[row], '\n') + 1;
    messages.set(row, from, RecordCutter.lineEnd(records.bytes, from, next));
  }

  @Override
  void finish(Records records, int row, Slices[] wanted) {
    byte[] bytes = records.bytes;
    if (wanted[MESSAGE] != null) {
      takeMessage(records, row, headerEnd, wanted[MESSAGE]);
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
