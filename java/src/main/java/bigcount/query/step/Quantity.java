package bigcount.query.step;

import bigcount.base.ExactSum;
import bigcount.base.Vector;
import bigcount.format.Records;
import bigcount.value.Type;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Reads a value of some type, and writes it as a plain number. */
final class Quantity extends NumberText {
  private final VectorReader reader;

  /**
   * The number is rounded down to a multiple of its first row, exactly; null to leave it as it is.
   */
  private final Vector width;

  /** The type is DURATION for seconds, or NUMBER for bins. */
  Quantity(StepInput input, Type type) {
    this(input, new VectorReader(input.values(), input.column(), type), type == Type.NUMBER);
  }

  private Quantity(StepInput input, VectorReader reader, boolean binned) {
    super(input, reader.vector);
    this.reader = reader;
    width = binned ? new Vector() : null;
    if (binned) {
      width.set(0, new BigDecimal(input.word().substring("bin".length())));
    }
  }

  @Override
  public void apply(Records records) {
    reader.apply(records);
    reader.rejectMisfits(records, "");
    for (int row = 0; width != null && row < records.size; row++) {
      if (numbers.values[row] != ExactSum.ABSENT) {
        roundDown(row);
      }
    }
    super.apply(records);
  }

  private void roundDown(int row) {
    long multiple = ExactSum.roundDown(numbers.values[row], width.values[0]);
    if (multiple != ExactSum.WIDE) {
      numbers.values[row] = multiple;
    } else {
      BigDecimal step = width.decimal(0);
      numbers.set(row, numbers.decimal(row).divide(step, 0, RoundingMode.FLOOR).multiply(step));
    }
  }
}
