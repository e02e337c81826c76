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

/** Holds a field of each row against the VALUE of a test, as one type. For one thread. */
public abstract class Comparison implements Records.Step {
  /** Nothing, or a number with a unit: as bytes, 35 would be more than 1MB. */
  private static final String QUANTITY =
      "|\\d+(_\\d{3})+|\\p{Sc}?[-+]?[\\d.,]+ ?([kKMGT]|[kKmMgGtT]i?[bB])";

  final Condition test;
  final Operator operator;
  final boolean[] passed = new boolean[Batch.CAPACITY];
  Slices cells;

  Comparison(Condition test) {
    this.test = test;
    operator = test.operator();
  }

  /**
   * For a column as its steps leave it. Text and an open type are read as what the VALUE needs, but
   * what --type calls text is never read as anything else.
   *
   * @throws Failure if the VALUE is not of the type
   */
  public static Comparison of(Condition test, Column column) {
    Column read = StepChain.afterSteps(column);
    Type type = read.type();
    boolean orders = test.operator().orders();
    boolean typed = read.style().isTyped();
    boolean asText = test.isQuoted() || MissingValue.isMark(test.literal().strip());
    if (test.operator().takesPattern() || asText && !orders || !typed && read.typeIsStated()) {
      return new TextComparison(test);
    }
    boolean seconds = Evaluator.typeOf(column) == Type.DURATION && type == Type.NUMBER;
    Comparison duration = seconds ? QuantityComparison.ofDurations(test) : null;
    Comparison comparison =
        switch (type) {
          case NUMBER -> duration != null ? duration : numberOrTime(test, read, true);
          case DURATION -> QuantityComparison.ofDurations(test);
          case TIME -> TimeComparison.of(test, read.times(), true);
          case ADDRESS -> AddressComparison.of(test, true);
          case TEXT, OPEN -> byValue(test, read);
        };
    if (comparison == null && (typed || orders && test.literal().matches(QUANTITY))) {
      throw notOfType(test, typed ? type : Type.NUMBER);
    }
    return comparison == null ? new TextComparison(test) : comparison;
  }

  /** Digits may be an epoch, so a field of numbers can be held against a date too. */
  private static Comparison numberOrTime(Condition test, Column read, boolean numbers) {
    Comparison comparison = numbers ? QuantityComparison.ofNumbers(test, read.numbers()) : null;
    return comparison != null ? comparison : TimeComparison.of(test, read.times(), false);
  }

  /** Null if the VALUE is only text. Codes such as 02134 are equal only as they are written. */
  private static Comparison byValue(Condition test, Column read) {
    String value = test.literal();
    boolean code = value.length() > 1 && value.charAt(0) == '0' && Ascii.isDigit(value.charAt(1));
    boolean quantities = test.operator().orders() || read.type() == Type.OPEN && !code;
    Comparison comparison = numberOrTime(test, read, quantities);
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

  /** Asks a chain for what it needs of its field, before it is added to that. */
  void read(Column column, StepChain chain) {
    cells = chain.value(column);
  }

  @Override
  public void apply(Records records) {
    for (int row = 0; row < records.size; row++) {
      testRow(records, row);
    }
  }

  final void testRow(Records records, int row) {
    passed[row] = records.kind[row] != Batch.NONE && !cells.isAbsent(row) && holds(records, row);
  }

  /** For a row that has the field. It may reject the row. */
  abstract boolean holds(Records records, int row);

  /**
   * What comes of a value that is not of the type. Other text is merely unequal, unless it is bad
   * all the same.
   */
  final boolean turnDown(Records records, int row, Misfit why, boolean bad) {
    if (why != Misfit.MISSING && (bad || why.needsOption() || operator.orders())) {
      VectorReader.reject(records, row, cells, why);
    }
    return why != Misfit.MISSING && operator == Operator.UNEQUAL;
  }
}
