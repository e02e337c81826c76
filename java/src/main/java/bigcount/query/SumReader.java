package bigcount.query;

import bigcount.base.Aggregate;
import bigcount.base.Batch;
import bigcount.base.Digits;
import bigcount.base.ExactSum;
import bigcount.base.Slices;
import bigcount.base.Totals.Outcome;
import bigcount.base.Vector;
import bigcount.format.NumberReader;
import bigcount.format.Records;
import java.util.List;

/** Gives each row one column, with the value that --sum adds up. */
public record SumReader(Slices field, NumberReader reader) implements Records.Step {

  private static final List<Aggregate> COLUMNS = List.of(Aggregate.SUM);

  @Override
  public void apply(Records records) {
    records.carry(COLUMNS);
    Vector sums = records.columns[0];
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] == Batch.NONE) {
        continue;
      }
      int length = field.to[row] - field.from[row];
      long digits =
          length > 0 && length <= 16 ? Digits.parse(records.bytes, field.from[row], length) : -1;
      if (digits >= 0) {
        sums.values[row] = ExactSum.pack(digits, 0);
      } else {
        readUnusual(records, row, sums);
      }
    }
  }

  private void readUnusual(Records records, int row, Vector sums) {
    if (field.isEmpty(row) && records.isBlank(row, records.separator)) {
      records.drop(row, Outcome.BLANK);
    } else if (field.isAbsent(row)) {
      records.drop(row, Outcome.LACKING);
    } else if (reader.scan(records, row, field.from[row], field.to[row])) {
      reader.parser.store(sums, row);
    } else {
      reader.dismiss(records, row, Outcome.MISSING);
    }
  }
}
