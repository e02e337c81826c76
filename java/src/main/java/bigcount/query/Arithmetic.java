package bigcount.query;

import bigcount.base.Batch;
import bigcount.base.Decimals;
import bigcount.base.ExactSum;
import bigcount.base.Slices;
import bigcount.base.SortableNumber;
import bigcount.format.Records;
import bigcount.query.Expression.Sign;
import bigcount.query.step.Values;
import java.math.BigDecimal;

/** One of + - * / on two vectors. Only a number that fits no long takes an object. */
final class Arithmetic extends Values implements Records.Step {
  /** Before the point, and behind it. A {@link SortableNumber} can hold few more. */
  private static final int MOST_DIGITS = 2000;

  private final Sign sign;
  private final Values left;
  private final Values right;

  /** The --let, as a message names it. */
  private final String typed;

  Arithmetic(Sign sign, Values left, Values right, String typed) {
    super(new Slices());
    this.sign = sign;
    this.left = left;
    this.right = right;
    this.typed = typed;
  }

  @Override
  public void apply(Records records) {
    unit = sign.adds() ? left.unitWith(right.unit(), typed) : "";
    for (int row = 0; row < records.size; row++) {
      long one = left.vector.values[row];
      long other = right.vector.values[row];
      boolean missing = one == ExactSum.ABSENT || other == ExactSum.ABSENT;
      boolean wide = one == ExactSum.WIDE || other == ExactSum.WIDE;
      vector.values[row] = missing ? ExactSum.ABSENT : wide ? ExactSum.WIDE : packed(one, other);
      if (vector.isWide(row)) {
        BigDecimal result = exact(left.vector.decimal(row), right.vector.decimal(row));
        boolean fits =
            result == null
                || Math.max(result.scale(), result.precision() - result.scale()) <= MOST_DIGITS;
        vector.set(row, fits ? result : null);
        if (!fits && records.kind[row] != Batch.NONE) {
          records.reject(row, "gives " + typed + " more than the limit of 2,000 digits");
        }
      }
    }
  }

  private long packed(long one, long other) {
    if (sign.adds()) {
      return ExactSum.add(one, sign == Sign.PLUS ? other : ExactSum.times(other, -1));
    }
    return sign == Sign.TIMES ? ExactSum.product(one, other) : ExactSum.quotient(one, other);
  }

  /** Null for a division by zero. */
  private BigDecimal exact(BigDecimal one, BigDecimal other) {
    return switch (sign) {
      case PLUS -> one.add(other);
      case MINUS -> one.subtract(other);
      case TIMES -> one.multiply(other);
      default -> other.signum() == 0 ? null : Decimals.quotient(one, other);
    };
  }
}
