package bigcount.query;

import bigcount.base.Batch;
import bigcount.base.ExactSum;
import bigcount.base.Failure;
import bigcount.base.Slices;
import bigcount.format.Column;
import bigcount.format.Records;
import bigcount.query.step.VectorReader;
import bigcount.value.Type;
import java.util.Arrays;

/** Holds one field of each record against another. It does not hold if either is missing. */
final class FieldComparison implements Records.Step {
  private final Condition test;
  private final boolean[] passed;
  private final Slices leftCells;
  private final Slices rightCells;

  /** Both are null if bytes are compared. */
  private final VectorReader left;

  private final VectorReader right;

  FieldComparison(
      Condition test, Column leftColumn, Column rightColumn, StepChain chain, boolean[] passed) {
    this.test = test;
    this.passed = passed;
    leftCells = chain.value(leftColumn);
    rightCells = chain.value(rightColumn);
    Type type =
        sharedType(
            StepChain.afterSteps(leftColumn).type(), StepChain.afterSteps(rightColumn).type());
    left = type == Type.TEXT ? null : chain.strictReader(leftColumn, type);
    right = type == Type.TEXT ? null : chain.strictReader(rightColumn, type);
  }

  /**
   * Digits beside a time are an epoch. To be put in order, text is read as what the other field is.
   */
  private Type sharedType(Type one, Type other) {
    boolean orders = test.operator().orders();
    if (one == Type.OPEN && other == Type.OPEN) {
      return orders ? Type.NUMBER : Type.TEXT;
    }
    if (!orders && (one == Type.TEXT || other == Type.TEXT)) {
      return Type.TEXT;
    }
    return one == Type.OPEN
            || one == Type.TEXT && other != Type.OPEN
            || one == Type.NUMBER && other == Type.TIME
        ? other
        : one;
  }

  @Override
  public void apply(Records records) {
    if (left == null) {
      for (int row = 0; row < records.size; row++) {
        passed[row] = records.kind[row] != Batch.NONE && holdsForBytes(records.bytes, row);
      }
      return;
    }
    if (!left.unit().isEmpty() && !right.unit().isEmpty() && !left.unit().equals(right.unit())) {
      throw new Failure(
          "the test '"
              + test
              + "' holds amounts in "
              + left.unit()
              + " against amounts in "
              + right.unit()
              + "; convert one of the fields first");
    }
    for (int row = 0; row < records.size; row++) {
      passed[row] =
          left.vector.values[row] != ExactSum.ABSENT
              && right.vector.values[row] != ExactSum.ABSENT
              && test.operator().accepts(left.vector.compare(row, right.vector, row));
    }
  }

  private boolean holdsForBytes(byte[] bytes, int row) {
    if (leftCells.isEmpty(row) || rightCells.isEmpty(row)) {
      return false;
    }
    int order =
        Arrays.compareUnsigned(
            bytes,
            leftCells.from[row],
            leftCells.to[row],
            bytes,
            rightCells.from[row],
            rightCells.to[row]);
    return test.operator().accepts(order);
  }
}
