package bigcount.scan;

import bigcount.address.AddressRange;
import bigcount.base.ByteBuilder;
import bigcount.base.Digits;
import bigcount.base.ExactSum;
import bigcount.base.Failure;
import bigcount.base.NumberParser;
import bigcount.base.Totals.Outcome;
import bigcount.base.Words;
import bigcount.format.Records;
import bigcount.format.Slices;
import bigcount.key.Condition;
import bigcount.key.MissingValue;
import bigcount.key.NumberStyle;
import bigcount.pattern.BytePattern;
import bigcount.time.TimeBound;
import bigcount.time.TimeParser;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** One --where. The value and the operator decide what it compares. */
public final class ConditionFilter extends FieldFilter {
  /** Nothing, or a number with a unit: as bytes, 35 would be more than 1MB. */
  private static final String QUANTITY =
      "|\\p{Sc}[-+]?[\\d.,]+|\\d+(_\\d{3})+"
          + "|[-+]?[\\d.,]+ ?(%|\\p{Sc}|[kKMGT]|[kKmMgGtT]i?[bB]|[mun]?s|sec|min)";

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
  private final TimeParser times = new TimeParser();

  ConditionFilter(Condition condition, Slices field, NumberStyle style) {
    super(field);
    operator = condition.operator();
    String value = operator.takesPattern() ? condition.value() : unquoted(condition.value());
    ByteBuilder bytes = new ByteBuilder(0).add(value);
    text = bytes.array();
    length = bytes.size();
    asTyped = condition.value().getBytes(StandardCharsets.UTF_8);
    NumberParser parser = new NumberParser();
    if (operator.takesPattern()) {
      pattern = new BytePattern(condition.value(), false);
    } else if (operator.orders() && parser.scan(text, 0, length)) {
      number = parser.toBigDecimal();
      packedNumber = parser.toPacked();
      numbers = new NumberReader(style);
    } else if (operator.orders()) {
      if (NumberStyle.POINT.reads(text, 0, length) || NumberStyle.COMMA.reads(text, 0, length)) {
        String how = "with a decimal point and no thousands marks";
        throw new Failure("write the number in --where '" + condition + "' " + how);
      }
      time = TimeBound.of(value);
      if (time == null && value.matches(QUANTITY)) {
        throw new Failure(
            "--where '" + condition + "' needs a plain number, with no unit, to compare with");
      }
      timeOfDay = time == null && value.matches(TIME_OF_DAY);
    } else {
      range = AddressRange.of(value);
      time = timeOrNull(value);
    }
  }

  private static String unquoted(String value) {
    boolean quoted =
        value.length() > 1
            && (value.charAt(0) == '"' || value.charAt(0) == '\'')
            && value.endsWith(value.substring(0, 1));
    return quoted ? value.substring(1, value.length() - 1) : value;
  }

  /** Fails if no record could be held against the condition. */
  public static void check(Condition condition) {
    new ConditionFilter(condition, null, NumberStyle.PLAIN);
  }

  /** What only looks like a date, such as a part number, can still equal a field's text. */
  private static TimeBound timeOrNull(String value) {
    try {
      return TimeBound.of(value);
    } catch (Failure noTime) {
      return null;
    }
  }

  @Override
  boolean passes(Records records, int row, int from, int to) {
    byte[] bytes = records.bytes;
    if (number != null) {
      return passesAsNumber(records, row, from, to);
    }
    if (time != null && times.parse(bytes, from, to)) {
      if (!time.canCompare(times)) {
        records.reject(
            row, from, to, "has no time zone to compare with", "leave the zone out of --where");
        return false;
      }
      return operator.accepts(time.compare(times));
    }
    if (time != null && operator.orders()) {
      if (!MissingValue.isMark(bytes, from, to)) {
        records.reject(row, from, to, TimeCutter.NO_TIME, null);
      }
      return false;
    }
    if (timeOfDay
        && (times.parse(bytes, from, to) || to > from && Digits.skip(bytes, from, to) == to)) {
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
            : range != null && range.contains(bytes, from, to)
                || to - from == length && Words.same(bytes, from, text, 0, length)
                || asTyped.length != length
                    && Arrays.equals(bytes, from, to, asTyped, 0, asTyped.length);
    if (time != null && TimeBound.looksLikeDate(bytes, from, to)) {
      records.reject(row, from, to, TimeCutter.NO_TIME, null);
      return false;
    }
    return operator.accepts(equal ? 0 : 1);
  }

  private boolean passesAsNumber(Records records, int row, int from, int to) {
    if (!numbers.scan(records, from, to)) {
      if (times.parse(records.bytes, from, to)) {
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
