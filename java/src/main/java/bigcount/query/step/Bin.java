package bigcount.query.step;

import bigcount.base.Vector;
import bigcount.value.Type;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** A number rounded down to a multiple of a width, exactly. */
final class Bin extends Quantity {
  private final BigDecimal width;

  Bin(StepInput input) {
    super(input, Type.NUMBER);
    width = new BigDecimal(input.word().substring("bin".length()));
  }

  @Override
  void round(Vector values, int row) {
    values.set(row, values.decimal(row).divide(width, 0, RoundingMode.FLOOR).multiply(width));
  }
}
