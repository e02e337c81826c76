package bigcount.query;

import bigcount.base.Ascii;
import bigcount.base.Batch;
import bigcount.base.Failure;
import bigcount.base.Slices;
import bigcount.format.Column;
import bigcount.format.Records;
import bigcount.query.Condition.Operator;
import bigcount.query.step.VectorReader;
import bigcount.value.Misfit;
import bigcount.value.Type;
import bigcount.value.number.MissingValue;
import bigcount.value.number.NumberStyle;
import bigcount.value.time.TimeStyle;

/** Holds values against the VALUE of a test, as one type. For one thread. */
public abstract class Comparison {
  /** Nothing, or a number with a unit: as bytes, 35 would be more than 1MB. */
  private static final String QUANTITY =
      "|\\d+(_\\d{3})+|\\p{Sc}?[-+]?[\\d.,]+ ?([kKMGT]|[kKmMgGtT]i?[bB])";

  final Operator operator;

  /** Set by {@link #test} for a value that the test cannot do with. */
  private Misfit misfit;

  Comparison(Operator operator) {
    this.operator = operator;
  }

  /**
   * For a field of this type and these styles. Text and an open type are read as what the VALUE
   * needs.
   *
   * @throws Failure if the VALUE is not of the type
   */
  public static Comparison of(Condition test, Type type, NumberStyle numbers, TimeStyle times) {
    boolean orders = test.operator().orders();
    boolean typed = type != Type.TEXT && type != Type.OPEN;
    boolean asText = test.isQuoted() || MissingValue.isMark(test.literal().strip());
    if (test.operator().takesPattern() || asText && !orders) {
      return new TextComparison(test);
    }
    // Digits may be an epoch, so a field of numbers can be held against a date too.
    Comparison comparison =
        switch (type) {
          case NUMBER -> either(QuantityComparison.ofNumbers(test, numbers), test, times);
          case DURATION -> QuantityComparison.ofDurations(test);
          case TIME -> TimeComparison.of(test, times, true);
          case ADDRESS -> AddressComparison.of(test, true);
          case TEXT, OPEN -> byValue(test, type == Type.OPEN, numbers, times);
        };
    if (comparison == null && (typed || orders && test.literal().matches(QUANTITY))) {
      throw notOfType(test, typed ? type : Type.NUMBER);
    }
    return comparison == null ? new TextComparison(test) : comparison;
  }

  /** For a column as its steps leave it. What --type calls text is never read as anything else. */
  public static Comparison of(Condition test, Column column) {
    Column read = StepChain.afterSteps(column);
    return read.type() == Type.TEXT && read.typeIsStated()
        ? new TextComparison(test)
        : of(test, read.type(), read.numbers(), read.times());
  }

  private static Comparison either(Comparison numbers, Condition test, TimeStyle times) {
    return numbers != null ? numbers : TimeComparison.of(test, times, false);
  }

  /** Null if the VALUE is only text. Codes such as 02134 are equal only as they are written. */
  private static Comparison byValue(
      Condition test, boolean open, NumberStyle numbers, TimeStyle times) {
    String value = test.literal();
    boolean code = value.length() > 1 && value.charAt(0) == '0' && Ascii.isDigit(value.charAt(1));
    boolean quantities = test.operator().orders() || open && !code;
    Comparison comparison =
        either(quantities ? QuantityComparison.ofNumbers(test, numbers) : null, test, times);
    comparison = comparison != null ? comparison : AddressComparison.of(test, false);
    return comparison != null || !quantities ? comparison : QuantityComparison.ofDurations(test);
  }

  private static Failure notOfType(Condition test, Type type) {
    String form =
        switch (type) {
          case NUMBER -> "a plain number, with no unit";
          case TIME -> "a time such as 2022-05-11 or 2022-05-11T22:30";
          case DURATION -> "a duration with units, such as 250ms";
          default -> "an address or a range such as 192.0.2.0/24";
        };
    String text = test.operator().orders() ? "" : "; a pattern takes ~ in place of =";
    return new Failure("the test '" + test + "' needs a field's name or " + form + text);
  }

  /**
   * Whether the test holds for a value, which needs slack behind it. If not, see {@link #misfit}.
   */
  public final boolean holds(byte[] bytes, int from, int to) {
    misfit = null;
    return test(bytes, from, to);
  }

  /** Null unless the last value was bad, or had two readings. */
  public final Misfit misfit() {
    return misfit;
  }

  abstract boolean test(byte[] bytes, int from, int to);

  /**
   * What comes of a value that is not of the type. Other text is merely unequal, unless it is bad
   * all the same.
   */
  final boolean turnDown(Misfit why, boolean bad) {
    if (why != Misfit.MISSING && (bad || why.needsOption() || operator.orders())) {
      misfit = why;
    }
    return why != Misfit.MISSING && misfit == null && operator == Operator.UNEQUAL;
  }

  /**
   * The type of the vector that {@link #test(Records, Slices, VectorReader, boolean[])} needs; null
   * for none.
   */
  Type vectorType() {
    return null;
  }

  /** Says of each row of a batch whether the test holds, and rejects the bad ones. */
  void test(Records records, Slices cells, VectorReader values, boolean[] passed) {
    for (int row = 0; row < records.size; row++) {
      passed[row] = testRow(records, cells, row);
    }
  }

  final boolean testRow(Records records, Slices cells, int row) {
    if (records.kind[row] == Batch.NONE || cells.isAbsent(row)) {
      return false;
    }
    boolean holds = holds(records.bytes, cells.from[row], cells.to[row]);
    if (misfit != null) {
      VectorReader.reject(records, row, cells, misfit);
    }
    return holds;
  }
}
