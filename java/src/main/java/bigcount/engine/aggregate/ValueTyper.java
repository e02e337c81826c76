package bigcount.engine.aggregate;

import bigcount.base.Ascii;
import bigcount.base.ByteBuilder;
import bigcount.base.FieldNotes;
import bigcount.base.NumberParser;
import bigcount.base.SortableNumber;
import bigcount.base.Words;
import bigcount.value.number.MissingValue;
import bigcount.value.number.NumberStyle;
import bigcount.value.number.WrittenNumber;
import bigcount.value.time.TimeParser;
import bigcount.value.time.TimeProblem;
import bigcount.value.time.TimeStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Finds out whether all values of a field are numbers, or all are times, on one thread. It stops
 * trying a type once a value has ruled it out. What it has seen is a set of words, so the sets of
 * several threads or workers can be joined.
 */
public final class ValueTyper {
  private static final String NO_NUMBER = "no-number";
  private static final String NO_TIME = "no-time";
  private static final String PLAIN_NUMBER = "plain-number";
  private static final String DOUBTFUL_NUMBER = "doubtful-number";

  /** These start words that go on with a unit, and with the name of a {@link TimeProblem}. */
  private static final String UNIT = "unit:";

  private static final String DOUBTFUL_TIME = "doubtful-time:";

  private final NumberStyle style;
  private final WrittenNumber written = new WrittenNumber();
  private final TimeParser times;
  private final Set<String> seen;

  /** Holds the last value, if that {@link #isNumber}. */
  public final NumberParser number = written.parser;

  public boolean isNumber;
  public boolean isTime;

  /**
   * Whether the last value means "no value". That is not looked for once both types are ruled out.
   */
  public boolean isMark;

  private boolean triesNumbers = true;
  private boolean triesTimes = true;
  private boolean sawPlainNumber;
  private long knownUnit;

  public ValueTyper(NumberStyle style, TimeStyle timeStyle, Set<String> seen) {
    this.style = style;
    this.seen = seen;
    times = new TimeParser(timeStyle);
  }

  /**
   * A quicker way for the commonest value. If it is an integer of a few bare digits, which could
   * show nothing new, this appends it as a {@link SortableNumber}. Otherwise the value must be
   * {@link #read}.
   */
  public boolean appendShortInteger(byte[] bytes, int from, int to, ByteBuilder out) {
    long sortable =
        triesNumbers && sawPlainNumber && !triesTimes
            ? SortableNumber.ofShortInteger(bytes, from, Math.min(to - from, Long.BYTES + 1))
            : 0;
    int start = out.size();
    out.addWord(sortable).resize(start + Words.width(sortable));
    return sortable != 0;
  }

  /** Takes a value that is not empty. */
  public void read(byte[] bytes, int start, int end) {
    boolean plain =
        (triesNumbers || !sawPlainNumber)
            && style.readsPointAsDecimal()
            && number.scan(bytes, start, end);
    if (plain && !sawPlainNumber) {
      sawPlainNumber = true;
      seen.add(PLAIN_NUMBER);
    }
    isNumber = plain && triesNumbers;
    isMark = false;
    if (!plain && (triesNumbers || triesTimes)) {
      int from = Ascii.skipBlanks(bytes, start, end);
      int to = Ascii.trimEnd(bytes, from, end);
      isMark = MissingValue.isMark(bytes, from, to);
      isNumber = triesNumbers && !isMark && readWritten(bytes, from, to);
    }
    isTime = triesTimes && !isMark && readTime(bytes, start, end);
  }

  private boolean readWritten(byte[] bytes, int from, int to) {
    int quotes = to - from > 2 && bytes[from] == '"' && bytes[to - 1] == '"' ? 1 : 0;
    if (written.read(bytes, from + quotes, to - quotes, style)) {
      if (written.unit() != 0 && written.unit() != knownUnit) {
        knownUnit = written.unit();
        seen.add(UNIT + written.unitText());
      }
      return true;
    }
    triesNumbers =
        written.marksOf(bytes, from + quotes, to - quotes) != WrittenNumber.Marks.NEITHER;
    seen.add(triesNumbers ? DOUBTFUL_NUMBER : NO_NUMBER);
    return false;
  }

  private boolean readTime(byte[] bytes, int from, int to) {
    if (times.parse(bytes, from, to)) {
      return true;
    }
    triesTimes = times.problem().needsOption;
    seen.add(triesTimes ? DOUBTFUL_TIME + times.problem().name() : NO_TIME);
    return false;
  }

  /** Appends the last value, which {@link #isTime}, in the form of {@link ValueOrder#TIMES}. */
  public void appendTime(byte[] bytes, int from, int to, ByteBuilder out) {
    times.time.appendInstant(out);
    out.addShort(bytes, from, to);
  }

  /** The first order that every value fits, or would fit if {@link #doubt} were settled. */
  public static ValueOrder orderOf(Set<String> seen) {
    if (!seen.contains(NO_NUMBER)) {
      return ValueOrder.NUMBERS;
    }
    return seen.contains(NO_TIME) ? ValueOrder.BYTES : ValueOrder.TIMES;
  }

  /** Why the values cannot be put in that order after all, and the way out; empty if they can. */
  public static String doubt(Set<String> seen, String field) {
    List<String> units = endsOf(UNIT, seen);
    List<String> problems = endsOf(DOUBTFUL_TIME, seen);
    ValueOrder order = orderOf(seen);
    if (order == ValueOrder.NUMBERS && units.size() > 1) {
      return "has amounts in both "
          + units.get(0)
          + " and "
          + units.get(1)
          + "; "
          + FieldNotes.unitAdvice(field);
    }
    if (order == ValueOrder.NUMBERS && seen.contains(DOUBTFUL_NUMBER)) {
      return "has numbers whose points and commas can be read in more than one way; name the decimal mark with --decimal , or --decimal .";
    }
    if (order == ValueOrder.TIMES && !problems.isEmpty()) {
      TimeProblem problem = TimeProblem.valueOf(problems.get(0));
      return "has a time that " + problem.text + "; " + problem.advice;
    }
    return "";
  }

  /** Whether the order is by bytes although some of the values are numbers. */
  static boolean mixesNumbersAndText(Set<String> seen) {
    return orderOf(seen) == ValueOrder.BYTES && seen.contains(PLAIN_NUMBER);
  }

  private static List<String> endsOf(String start, Set<String> seen) {
    List<String> ends = new ArrayList<>();
    for (String word : seen) {
      if (word.startsWith(start)) {
        ends.add(word.substring(start.length()));
      }
    }
    return ends;
  }
}
