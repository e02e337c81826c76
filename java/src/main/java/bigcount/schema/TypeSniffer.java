package bigcount.schema;

import bigcount.base.Digits;
import bigcount.base.Search;
import bigcount.base.SliceSink;
import bigcount.base.Utf8;
import bigcount.base.Vector;
import bigcount.value.Type;
import bigcount.value.address.AddressParser;
import bigcount.value.number.MissingValue;
import bigcount.value.number.NumberStyle;
import bigcount.value.number.WrittenNumber;
import bigcount.value.time.DurationParser;
import bigcount.value.time.TimeParser;
import bigcount.value.time.TimeStyle;
import bigcount.value.time.TimeStyle.DateOrder;
import java.util.Collection;
import java.util.EnumSet;
import java.util.Set;

/** What the first values of one field show of its type, its decimal mark and its order of dates. */
public final class TypeSniffer implements SliceSink {
  /** For how many values such as 1,200 one value such as 2,5 may speak. */
  private static final int WEIGHT_OF_A_CLEAR_COMMA = 20;

  /** So many values are tried as every type, to see whether text is mixed with other values. */
  private static final int FIRST_VALUES = 10;

  /** The types that every value so far has. Of several, the first is the field's. */
  private final Set<Type> possible = EnumSet.copyOf(Type.PARSED);

  private final WrittenNumber number = new WrittenNumber();
  private final TimeParser times = new TimeParser(TimeStyle.OPEN);
  private final AddressParser addresses = new AddressParser();
  private final DurationParser durations = new DurationParser();
  private final Vector seconds = new Vector();
  private final Set<DateOrder> orders = EnumSet.noneOf(DateOrder.class);

  /** Null unless the user or the log has named the form of times. */
  private final TimeParser formatted;

  /** Whether digits that fit that form are a time. Seconds since 1970 look like any number. */
  private boolean fitsFormat;

  /** As --explain shows it; empty if there is none. */
  String first = "";

  private int values;
  private int firstWithType;
  private boolean onlyNumbers = true;
  private boolean hasTwoOrders;

  /** How many values are as 2.5, as 2,5, as 1.200 and as 1,200. */
  private int clearPoints;

  private int clearCommas;
  private int doubtfulPoints;
  private int doubtfulCommas;

  /** As in 1,200.5 or 1,200,000, and as in 1.200,5 or 1.200.000. */
  private boolean showsThousands;

  public TypeSniffer(TimeStyle style) {
    formatted = style.format().isEmpty() ? null : new TimeParser(style);
    fitsFormat = formatted != null && !style.format().contains("%s");
  }

  /** Takes a value without its outer blanks. */
  @Override
  public void accept(byte[] bytes, int start, int end) {
    first = first.isEmpty() ? Utf8.visible(bytes, start, end, Explanation.LONGEST_VALUE) : first;
    // Spreadsheets can be set to quote every cell.
    int quotes = end - start >= 2 && bytes[start] == '"' && bytes[end - 1] == '"' ? 1 : 0;
    int from = start + quotes;
    int to = end - quotes;
    if (MissingValue.isMark(bytes, from, to)) {
      return;
    }
    boolean early = values++ < FIRST_VALUES;
    boolean digits = Digits.skip(bytes, from, to) == to;
    boolean isNumber = digits || addNumber(bytes, from, to);
    onlyNumbers &= isNumber;
    boolean hasType = false;
    for (Type type : Type.PARSED) {
      // The dates among text may be read by a step, and need their order.
      if (early || possible.contains(type) || type == Type.TIME && mayNeedOrder(bytes, from, to)) {
        boolean fits =
            switch (type) {
              case NUMBER -> isNumber && !(digits && bytes[from] == '0' && to - from > 1);
              case TIME -> addTime(bytes, from, to);
              case DURATION -> durations.parse(bytes, from, to, seconds, 0);
              default -> addresses.read(bytes, from, to);
            };
        hasType |= fits;
        if (!fits) {
          possible.remove(type);
        }
      }
    }
    firstWithType += early && hasType ? 1 : 0;
  }

  /** Whether it is text although most of its first values are of other types. */
  public boolean isMixed() {
    boolean mostHaveType = 2 * firstWithType >= Math.min(values, FIRST_VALUES);
    return type() == Type.TEXT && !onlyNumbers && mostHaveType;
  }

  /** Text may be read as numbers too, so the marks of any column count. */
  private boolean addNumber(byte[] bytes, int from, int to) {

    if (!onlyNumbers && Search.indexOfEither(bytes, from, to, '.', ',') == to) {
      return false;
    }
    WrittenNumber.Marks marks = number.marksOf(bytes, from, to);
    if (marks == WrittenNumber.Marks.ONLY_POINT) {
      clearPoints++;
      showsThousands |= number.has(',');
    } else if (marks == WrittenNumber.Marks.ONLY_COMMA) {
      clearCommas++;
      showsThousands |= number.has('.');
    } else if (marks == WrittenNumber.Marks.BOTH) {
      doubtfulCommas += number.has(',') ? 1 : 0;
      doubtfulPoints += number.has(',') ? 0 : 1;
    }
    return marks != WrittenNumber.Marks.NEITHER;
  }

  private static boolean mayNeedOrder(byte[] bytes, int from, int to) {
    int mark = Digits.skip(bytes, from, to);
    boolean shortNumber = mark > from && mark <= from + 2;
    return shortNumber && mark < to && (bytes[mark] == '/' || bytes[mark] == '-');
  }

  /** A date whose reading is open is a time all the same. */
  private boolean addTime(byte[] bytes, int from, int to) {
    if (formatted != null && formatted.parse(bytes, from, to)) {
      return true;
    }
    fitsFormat = false;
    boolean isTime = times.parse(bytes, from, to) || times.time.problem.showsDate();
    hasTwoOrders |= times.time.hasTwoOrders;
    if (times.time.shownOrder != DateOrder.OPEN) {
      orders.add(times.time.shownOrder);
    }
    return isTime;
  }

  /** A code such as 02134 is text, whatever else its digits could be. */
  public Type type() {
    if (values == 0 || fitsFormat) {
      return values > 0 ? Type.TIME : Type.OPEN;
    }
    if (onlyNumbers) {
      return possible.contains(Type.NUMBER) ? Type.NUMBER : Type.TEXT;
    }
    return possible.isEmpty() ? Type.TEXT : possible.iterator().next();
  }

  /** Whether further rows may settle what these leave open. */
  public boolean wantsMore() {
    return values == 0 || lacksOrder();
  }

  /** Whether it has dates such as 3/7/2024, and none that shows what comes first. */
  private boolean lacksOrder() {
    return hasTwoOrders && orders.isEmpty();
  }

  /**
   * Whether it has such dates, or a number such as 1,200, which its other values may not settle.
   */
  public boolean isInDoubt() {
    return lacksOrder() || doubtfulCommas + doubtfulPoints > 0;
  }

  /**
   * Whether the other columns have a say in its order of dates, or in a table in its decimal mark.
   */
  public boolean needsOthers(boolean inTable) {
    boolean lacksMark =
        isInDoubt() ? !showsThousands : clearPoints + clearCommas == 0 && onlyNumbers;
    return lacksOrder() || inTable && lacksMark;
  }

  /** Counts the marks and orders of other fields as its own, so that it stands for them all. */
  public void addAll(Collection<TypeSniffer> others) {
    for (TypeSniffer other : others) {
      orders.addAll(other.orders);
      if (other.type() == Type.NUMBER) {
        clearPoints += other.clearPoints;
        clearCommas += other.clearCommas;
        showsThousands |= other.showsThousands;
      }
    }
  }

  /** Open where nothing settles it, and where the dates disagree. */
  public DateOrder order(TypeSniffer allColumns) {
    Set<DateOrder> shown = lacksOrder() ? allColumns.orders : orders;
    return shown.size() == 1 ? shown.iterator().next() : DateOrder.OPEN;
  }

  /**
   * One stray cell must not change the meaning of all the others. Spreadsheets write semicolons
   * between the cells where the comma is the decimal mark.
   */
  public NumberStyle numbers(TypeSniffer allColumns, int separator) {
    boolean semicolons = separator == ';';
    boolean agree = allColumns.clearPoints == 0 || allColumns.clearCommas == 0;
    TypeSniffer shown = clearPoints + clearCommas > 0 ? this : allColumns;
    if (shown.clearPoints > 0 == shown.clearCommas > 0) {
      return semicolons || shown.clearPoints > 0 ? NumberStyle.UNSURE : NumberStyle.LIKELY_POINT;
    }
    boolean sure = shown.showsThousands || agree && allColumns.showsThousands;
    if (shown.clearPoints > 0) {
      boolean outweigh =
          agree && !semicolons && Math.max(clearPoints, allColumns.clearPoints) >= doubtfulCommas;
      return sure || outweigh || shown != this ? NumberStyle.POINT : NumberStyle.LIKELY_POINT;
    }
    // Between commas, another column's 1,2 is more likely a list.
    int witnesses = separator == ',' ? clearCommas : shown.clearCommas;
    boolean stray = !semicolons && doubtfulCommas > WEIGHT_OF_A_CLEAR_COMMA * witnesses;
    if (stray && !sure) {
      return NumberStyle.UNSURE;
    }
    return sure || shown != this ? NumberStyle.COMMA : NumberStyle.LIKELY_COMMA;
  }
}
