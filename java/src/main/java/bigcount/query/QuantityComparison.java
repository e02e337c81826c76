package bigcount.query;

import bigcount.base.ByteBuilder;
import bigcount.base.ExactSum;
import bigcount.base.Failure;
import bigcount.base.Vector;
import bigcount.format.Column;
import bigcount.format.Records;
import bigcount.query.step.Values;
import bigcount.value.Type;
import bigcount.value.ValueParser;
import bigcount.value.number.DecimalParser;
import bigcount.value.number.NumberStyle;
import bigcount.value.number.WrittenNumber;
import bigcount.value.time.DurationParser;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Compares numbers or durations. */
final class QuantityComparison extends Comparison {
  private final Type type;

  /** Its first row is the VALUE. */
  private final Vector bound;

  /** The VALUE's currency or percent sign, which must be the field's; empty for none. */
  private final String unit;

  private Values reader;

  /**
   * For values of 0 to 18 places: the VALUE in halves of their last digit; odd if it lies between
   * two of them.
   */
  private final long[] halves = new long[19];

  private QuantityComparison(Condition test, Type type, Vector bound, String unit) {
    super(test);
    this.type = type;
    this.bound = bound;
    this.unit = unit;
    BigDecimal beyondAll = BigDecimal.valueOf(Long.MAX_VALUE / 4);
    for (int places = 0; places < halves.length; places++) {
      BigDecimal digits =
          bound.decimal(0).movePointRight(places).min(beyondAll).max(beyondAll.negate());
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
    Vector bound = new Vector();
    if (!parser.parse(text.array(), 0, text.size(), bound, 0)) {
      throw new Failure(
          "the number in the test '"
              + test
              + "' can be read in more than one way; write it with no thousands marks, and with more or fewer than three decimals");
    }
    return new QuantityComparison(test, Type.NUMBER, bound, parser.unit());
  }

  /** Null if the VALUE is no duration. */
  static Comparison ofDurations(Condition test) {
    ByteBuilder text = new ByteBuilder(0).add(test.literal());
    Vector bound = new Vector();
    return new DurationParser().parse(text.array(), 0, text.size(), bound, 0)
        ? new QuantityComparison(test, Type.DURATION, bound, "")
        : null;
  }

  @Override
  void read(Column column, StepChain chain) {
    reader = chain.reader(column, type);
    cells = reader.cells;
  }

  @Override
  public void apply(Records records) {
    reader.unitWith(unit, test);
    long[] values = reader.vector.values;
    for (int row = 0; row < records.size; row++) {
      int places = ExactSum.places(values[row]);
      if (places < halves.length) {
        passed[row] =
            operator.accepts(Long.signum(2 * ExactSum.digits(values[row]) - halves[places]));
      } else {
        testRow(records, row);
      }
    }
  }

  @Override
  boolean holds(Records records, int row) {
    return reader.vector.isWide(row)
        ? operator.accepts(reader.vector.compare(row, bound, 0))
        : reader.misfit(row) != null && turnDown(records, row, reader.misfit(row), false);
  }
}
