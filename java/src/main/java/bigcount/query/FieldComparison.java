package bigcount.query;

import bigcount.base.ExactSum;
import bigcount.base.Slices;
import bigcount.format.Column;
import bigcount.format.Records;
import bigcount.query.step.Steps;
import bigcount.query.step.Values;
import bigcount.value.Type;
import java.util.Arrays;

/** Holds one field of each record against another. It does not hold if either is missing. */
final class FieldComparison extends Comparison {
  private final Column rightColumn;
  private Slices rightCells;

  /** Both are null if bytes are compared. */
  private Values left;

  private Values right;

  FieldComparison(Condition test, Column rightColumn) {
    super(test);
    this.rightColumn = rightColumn;
  }

  @Override
  void read(Column column, StepChain chain) {
    Type one = StepChain.afterSteps(column).type();
    Type other = StepChain.afterSteps(rightColumn).type();
    // Beside a duration, the result of a formula is in seconds.
    boolean seconds = other == Type.DURATION && Steps.endInFormula(column.steps());
    Type type = seconds ? other : sharedType(one, other);
    // Items must have become rows before either side is read.
    if (type == Type.TEXT || Steps.findItems(rightColumn.steps())) {
      cells = chain.value(column);
      rightCells = chain.value(rightColumn);
    }
    if (type != Type.TEXT) {
      left = chain.values(column, type);
      right = chain.values(rightColumn, type);
    }
  }

  /**
   * Digits beside a time are an epoch. To be put in order, text is read as what the other field is.
   */
  private Type sharedType(Type one, Type other) {
    boolean orders = operator.orders();
    if (one == Type.OPEN && other == Type.OPEN) {
      return orders ? Type.NUMBER : Type.TEXT;
    }
    if (!orders && (one == Type.TEXT || other == Type.TEXT)) {
      return Type.TEXT;
    }
    boolean untyped = one == Type.OPEN || one == Type.TEXT && other != Type.OPEN;
    return untyped || one == Type.NUMBER && other == Type.TIME ? other : one;
  }

  @Override
  public void apply(Records records) {
    if (left == null) {
      super.apply(records);
      return;
    }
    left.unitWith(right.unit(), test);
    for (int row = 0; row < records.size; row++) {
      passed[row] =
          left.vector.values[row] != ExactSum.ABSENT
              && right.vector.values[row] != ExactSum.ABSENT
              && operator.accepts(left.vector.compare(row, right.vector, row));
    }
  }

  @Override
  boolean holds(Records records, int row) {
    byte[] bytes = records.bytes;
    int from = rightCells.from[row];
    int to = rightCells.to[row];
    return !cells.isEmpty(row)
        && from != to
        && operator.accepts(
            Arrays.compareUnsigned(bytes, cells.from[row], cells.to[row], bytes, from, to));
  }
}
