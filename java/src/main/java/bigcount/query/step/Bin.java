package bigcount.query.step;

import bigcount.base.ExactSum;
import bigcount.base.Vector;
import bigcount.value.Type;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** A number rounded down to a multiple of a width, exactly. */
final class Bin extends Quantity {
  private final Vector width = new Vector();

  Bin(StepInput input) {
    super(input, Type.NUMBER);
    width.set(0, new BigDecimal(input.word().substring("bin".length())));
  }

  @Override
  void round(Vector values, int row) {
    // Adding nothing gives each of the two as many places as the other has.
    long value =
        ExactSum.add(values.values[row], ExactSum.pack(0, ExactSum.places(width.values[0])));
    long step = ExactSum.add(width.values[0], ExactSum.pack(0, ExactSum.places(value)));
    long rounded =
        step == ExactSum.WIDE
            ? step
            : ExactSum.pack(
                ExactSum.digits(value)
                    - Math.floorMod(ExactSum.digits(value), ExactSum.digits(step)),
                ExactSum.places(value));
    if (rounded == ExactSum.WIDE) {
      BigDecimal exact = width.decimal(0);
      values.set(row, values.decimal(row).divide(exact, 0, RoundingMode.FLOOR).multiply(exact));
    } else {
      values.values[row] = rounded;
    }
  }
}
