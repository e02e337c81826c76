package bigcount.query;

import bigcount.base.ByteBuilder;
import bigcount.base.Digits;
import bigcount.base.ExactSum;
import bigcount.base.Failure;
import bigcount.base.Slices;
import bigcount.base.Totals.Outcome;
import bigcount.base.Words;
import bigcount.format.Column;
import bigcount.format.NumberReader;
import bigcount.format.Records;
import bigcount.format.TimeReader;
import bigcount.value.address.AddressParser;
import bigcount.value.address.AddressRange;
import bigcount.value.key.KeyShape;
import bigcount.value.number.MissingValue;
import bigcount.value.number.NumberStyle;
import bigcount.value.number.WrittenNumber;
import bigcount.value.pattern.BytePattern;
import bigcount.value.time.TimeBound;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** One --where. The value and the operator decide what it compares. */
public final class ConditionFilter extends FieldFilter {
  /** Nothing, or a number with a unit: as bytes, 35 would be more than 1MB. */
  private static final String QUANTITY =
      "|\\d+(_\\d{3})+|\\p{Sc}?[-+]?[\\d.,]+ ?([kKMGT]|[kKmMgGtT]i?[bB]|[mun]?s|sec|min)";

  private static final String TIME_OF_DAY = "\\d\\d?:\\d\\d(:\\d\\d)?";

  private final Condition.Operator operator;
  private final byte[] text;
  private final int length;

  /** With any quotes, which a format with no quoting may have too. */
  private final byte[] asTyped;

  private boolean timeOfDay;

  /** At most one of these is not null; if none is, bytes are compared. */
  private BytePattern pattern;

  private AddressRange range;
  private TimeBound time;
  private BigDecimal number;

  private long packedNumber;
  private NumberReader numbers;
  private final TimeReader times;
  private final AddressParser addresses = new AddressParser();

  /** {@code column} says how the numbers and times in {@code field} are written. */
  public ConditionFilter(Condition condition, Slices field, Column column) {
    super(field);
    times = new TimeReader(column.times());
    operator = condition.operator();
    String value = condition.literal();
    ByteBuilder bytes = new ByteBuilder(0).add(value);
    text = bytes.array();
    length = bytes.size();
    asTyped = condition.value().getBytes(StandardCharsets.UTF_8);
    if (operator.takesPattern()) {
      pattern = new BytePattern(value, false);
    } else if (condition.comparesNumbers()) {
      numbers = new NumberReader(column);
      readNumber(condition);
    } else if (operator.orders()) {
      range = AddressRange.of(value);
      time = condition.time();
      if (time == null && value.matches(QUANTITY)) {
        throw new Failure(
            "--where '" + condition + "' needs a plain number, with no unit, to compare with");
      }
      timeOfDay = time == null && value.matches(TIME_OF_DAY);
    } else {
      range = AddressRange.of(value);
      time = condition.time();
    }
  }

  /**
   * A command line has no first rows to go by, so 1.200 has a decimal point, and 1,200 is refused.
   */
  private void readNumber(Condition condition) {
    WrittenNumber written = new WrittenNumber();
    boolean comma = written.marksOf(text, 0, length) == WrittenNumber.Marks.ONLY_COMMA;
    if (!written.read(text, 0, length, comma ? NumberStyle.COMMA : NumberStyle.LIKELY_POINT)) {
      String how = "with a decimal point and no thousands marks";
      throw new Failure("write the number in --where '" + condition + "' " + how);
    }
    number = written.parser.toBigDecimal();
    packedNumber = written.parser.toPacked();
    numbers.expectUnitOf(written);
  }

  /** Fails if no record could be held against the condition. */
  public static void check(Condition condition) {
    new ConditionFilter(condition, null, Field.of(KeyShape.WHOLE_RECORD).numberedColumn());
  }

  @Override
  boolean passes(Records records, int row, int from, int to) {
    byte[] bytes = records.bytes;
    if (number != null) {
      return passesAsNumber(records, row, from, to);
    }
    if (range != null) {
      return passesAsAddress(records, row, from, to);
    }
    if (time != null && times.parser.parse(bytes, from, to)) {
      if (!time.canCompare(times.time)) {
        records.reject(
            row, from, to, "has no time zone to compare with", "leave the zone out of --where");
        return false;
      }
      return operator.accepts(time.compare(times.time));
    }
    if (time != null
        && (operator.orders()
            || times.parser.problem().showsDate()
            || TimeBound.looksLikeDate(bytes, from, to))) {
      times.dismiss(records, row, from, to);
      return false;
    }
    if (timeOfDay
        && (times.parser.parse(bytes, from, to)
            || to > from && Digits.skip(bytes, from, to) == to)) {
      records.refuse(
          row,
          "has no time of day alone to compare with",
          "give --where a date too, or compare a log's hour with a number");
    }
    if (operator.orders()) {
      return operator.accepts(Arrays.compareUnsigned(bytes, from, to, text, 0, length));
    }
    boolean equal =
        pattern != null
            ? pattern.matches(bytes, from, to)
            : to - from == length && Words.same(bytes, from, text, 0, length)
                || asTyped.length != length
                    && Arrays.equals(bytes, from, to, asTyped, 0, asTyped.length);

    return operator.accepts(equal ? 0 : 1);
  }

  private boolean passesAsAddress(Records records, int row, int from, int to) {
    boolean isAddress = addresses.read(records.bytes, from, to);
    if (isAddress && range.canCompare(addresses)) {
      return operator.accepts(range.compare(addresses));
    }
    if (!operator.orders()) {
      // The field may hold the range itself.
      return operator.accepts(Arrays.equals(records.bytes, from, to, text, 0, length) ? 0 : 1);
    }
    if (!isAddress && !MissingValue.isMark(records.bytes, from, to)) {
      records.reject(row, from, to, "is no address", null);
    }
    return false;
  }

  private boolean passesAsNumber(Records records, int row, int from, int to) {
    // Most numbers are a few bare digits.
    long digits = to > from && to - from <= 16 ? Digits.parse(records.bytes, from, to - from) : -1;
    if (digits >= 0 && packedNumber != ExactSum.WIDE) {
      return operator.accepts(ExactSum.compare(ExactSum.pack(digits, 0), packedNumber));
    }
    if (!numbers.scan(records, row, from, to)) {
      if (times.parser.parse(records.bytes, from, to)) {
        records.refuse(
            row, "has a time where --where has a number", "write a date there, as in 2022-05-11");
      }
      numbers.dismiss(records, row, Outcome.FILTERED);
      return false;
    }
    long packed = numbers.parser.toPacked();
    boolean wide = packed == ExactSum.WIDE || packedNumber == ExactSum.WIDE;
    return operator.accepts(
        wide
            ? numbers.parser.toBigDecimal().compareTo(number)
            : ExactSum.compare(packed, packedNumber));
  }
}
