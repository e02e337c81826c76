package bigcount.query.step;

import bigcount.base.ExactSum;
import bigcount.base.Vector;
import bigcount.format.Records;

/** Writes the numbers of a vector as plain text. */
public class NumberText extends ValueStep {
  final Vector numbers;

  public NumberText(StepInput input, Vector numbers) {
    super(input);
    this.numbers = numbers;
  }

  @Override
  void convert(Records records, int row, int from, int to) {
    if (numbers.values[row] == ExactSum.ABSENT) {
      result.setAbsent(row);
    } else {
      int start = records.block.size();
      numbers.append(row, records.block);
      result.set(row, start, records.block.size());
    }
  }
}
