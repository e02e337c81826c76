package bigcount.query.step;

import bigcount.base.ExactSum;
import bigcount.format.Records;
import bigcount.value.Type;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Reads a value of some type, and writes it as a plain number. */
final class Quantity extends ValueStep {
  private final VectorReader reader;

  /** The number is rounded down to a multiple of this, exactly; null to leave it as it is. */
  private final BigDecimal width;

  private Quantity(StepInput input, Type type, BigDecimal width) {
    super(input);
    this.width = width;
    reader = new VectorReader(input.values(), input.column(), type);
  }

  /** A duration in seconds. */
  static Quantity seconds(StepInput input) {
    return new Quantity(input, Type.DURATION, null);
  }

  static Quantity binned(StepInput input) {
    return new Quantity(input, Type.NUMBER, new BigDecimal(input.word().substring("bin".length())));
  }

  @Override
  public void apply(Records records) {
    reader.apply(records);
    reader.rejectMisfits(records);
    super.apply(records);
  }

  @Override
  void convert(Records records, int row, int from, int to) {
    if (reader.vector.values[row] == ExactSum.ABSENT) {
      result.setAbsent(row);
      return;
    }
    if (width != null) {
      BigDecimal steps = reader.vector.decimal(row).divide(width, 0, RoundingMode.FLOOR);
      reader.vector.set(row, steps.multiply(width));
    }
    int start = records.block.size();
    reader.vector.append(row, records.block);
    result.set(row, start, records.block.size());
  }
}
