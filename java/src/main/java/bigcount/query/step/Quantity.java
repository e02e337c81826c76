package bigcount.query.step;

import bigcount.base.ExactSum;
import bigcount.base.Vector;
import bigcount.format.Records;
import bigcount.value.Type;

/** Reads a value of some type, and writes it as a plain number: a duration in seconds, say. */
class Quantity extends ValueStep {
  private final VectorReader reader;

  Quantity(StepInput input, Type type) {
    super(input);
    reader = new VectorReader(input.values(), input.column(), type);
  }

  static Quantity ofSeconds(StepInput input) {
    return new Quantity(input, Type.DURATION);
  }

  @Override
  public final void apply(Records records) {
    reader.apply(records);
    reader.rejectMisfits(records);
    super.apply(records);
  }

  @Override
  final void convert(Records records, int row, int from, int to) {
    if (reader.vector.values[row] == ExactSum.ABSENT) {
      result.setAbsent(row);
      return;
    }
    int start = records.block.size();
    round(reader.vector, row);
    reader.vector.append(row, records.block);
    result.set(row, start, records.block.size());
  }

  /** May change a row's value before it is written. */
  void round(Vector values, int row) {}
}
