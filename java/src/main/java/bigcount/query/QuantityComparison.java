package bigcount.query;

import bigcount.base.ByteBuilder;
import bigcount.base.ExactSum;
import bigcount.base.Failure;
import bigcount.base.FieldNotes;
import bigcount.base.Slices;
import bigcount.base.Vector;
import bigcount.format.Records;
import bigcount.query.step.VectorReader;
import bigcount.value.Misfit;
import bigcount.value.Type;
import bigcount.value.ValueParser;
import bigcount.value.number.DecimalParser;
import bigcount.value.number.NumberStyle;
import bigcount.value.number.WrittenNumber;
import bigcount.value.time.DurationParser;
import bigcount.value.time.TimeStyle;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Compares numbers or durations. */
final class QuantityComparison extends Comparison {
  private static final int BOUND = 0;
  private static final int VALUE = 1;

  private final Type type;
  private final ValueParser parser;
  private final Vector pair;

  /** The VALUE's currency or percent sign, which must be the field's; empty for none. */
  private final String unit;

  private final String field;

  /**
   * For values of 0 to 18 places: the VALUE in halves of their last digit; odd if it lies between
   * two of them.
   */
  private final long[] halves = new long[19];

  private QuantityComparison(
      Condition test, Type type, NumberStyle style, Vector pair, String unit) {
    super(test.operator());
    this.type = type;
    this.pair = pair;
    this.unit = unit;
    field = test.field();
    parser = ValueParser.of(type, style, TimeStyle.OPEN);
    BigDecimal beyondAll = BigDecimal.valueOf(Long.MAX_VALUE / 4);
    for (int places = 0; places < halves.length; places++) {
      BigDecimal digits =
          pair.decimal(BOUND).movePointRight(places).min(beyondAll).max(beyondAll.negate());
      halves[places] =
          digits.setScale(0, RoundingMode.FLOOR).longValue()
              + digits.setScale(0, RoundingMode.CEILING).longValue();
    }
  }

  /**
   * Null if the VALUE is no number. It has no first rows to go by, so 1,200 is refused, and so is
   * 1.200 beside a decimal comma.
   */
  static Comparison ofNumbers(Condition test, NumberStyle style) {
    ByteBuilder text = new ByteBuilder(0).add(test.literal().strip());
    WrittenNumber.Marks marks = new WrittenNumber().marksOf(text.array(), 0, text.size());
    if (marks == WrittenNumber.Marks.NEITHER) {
      return null;
    }
    NumberStyle own =
        marks == WrittenNumber.Marks.ONLY_COMMA
            ? NumberStyle.COMMA
            : style.decimalMark == ',' ? NumberStyle.UNSURE : NumberStyle.LIKELY_POINT;
    ValueParser parser = new DecimalParser(own);
    Vector pair = new Vector();
    if (!parser.parse(text.array(), 0, text.size(), pair, BOUND)) {
      throw new Failure(
          "the number in the test '"
              + test
              + "' can be read in more than one way; write it with no thousands marks, and with more or fewer than three decimals");
    }
    return new QuantityComparison(test, Type.NUMBER, style, pair, parser.unit());
  }

  /** Null if the VALUE is no duration. */
  static Comparison ofDurations(Condition test) {
    ByteBuilder text = new ByteBuilder(0).add(test.literal());
    Vector pair = new Vector();
    return new DurationParser().parse(text.array(), 0, text.size(), pair, BOUND)
        ? new QuantityComparison(test, Type.DURATION, NumberStyle.POINT, pair, "")
        : null;
  }

  @Override
  boolean test(byte[] bytes, int from, int to) {
    if (!parser.parse(bytes, from, to, pair, VALUE)) {
      return turnDown(parser.misfit(), false);
    }
    if (isOtherUnit(parser.unit())) {
      return turnDown(
          Misfit.open(
              "is in " + parser.unit() + " where the test has " + unit,
              FieldNotes.unitAdvice(field)),
          true);
    }
    return operator.accepts(pair.compare(VALUE, pair, BOUND));
  }

  private boolean isOtherUnit(String other) {
    return !unit.isEmpty() && !other.isEmpty() && !unit.equals(other);
  }

  @Override
  Type vectorType() {
    return type;
  }

  @Override
  void test(Records records, Slices cells, VectorReader reader, boolean[] passed) {
    boolean otherUnit = isOtherUnit(reader.unit());
    long[] values = reader.vector.values;
    for (int row = 0; row < records.size; row++) {
      int places = ExactSum.places(values[row]);
      if (places < halves.length && !otherUnit) {
        passed[row] =
            operator.accepts(Long.signum(2 * ExactSum.digits(values[row]) - halves[places]));
      } else {
        passed[row] =
            (values[row] != ExactSum.ABSENT || reader.misfit(row) != null)
                && testRow(records, cells, row);
      }
    }
  }
}
