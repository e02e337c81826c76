package bigcount.query.bind;

import bigcount.base.Batch;
import bigcount.base.Slices;
import bigcount.format.Column;
import bigcount.format.Cutter;
import bigcount.format.Layout;
import bigcount.format.Records;
import bigcount.query.RecordFields;
import bigcount.query.StepChain;
import bigcount.schema.Schema;
import bigcount.schema.TypeSniffer;
import bigcount.schema.ValueSource;
import bigcount.value.key.KeyShape.Origin;
import java.util.Arrays;
import java.util.List;

/**
 * Reads the first rows with the readers and the steps of a run, so that both see the same values.
 */
final class FirstValues implements ValueSource {
  @Override
  public int read(
      Schema schema, List<Column> columns, List<TypeSniffer> sniffers, int start, int mostRows) {
    Layout layout =
        new Layout(
            schema.wrap(schema.format), schema.preamble, columns, List.of(), Origin.PLAIN, false);
    Cutter cutter = layout.format().newCutter();
    Records records = Records.sample(schema.input.head, start, cutter);
    records.size = Math.min(records.size, mostRows);
    int end =
        records.size == 0 ? schema.input.head.size() : start + records.recordStart[records.size];
    RecordFields fields = new RecordFields(layout, cutter, false);
    StepChain chain = new StepChain(layout, fields);
    for (int index = 0; index < columns.size(); index++) {
      Slices values = chain.value(columns.get(index));
      chain.add(new Feeder(values, sniffers.get(index)));
    }
    try {
      fields.apply(records);
      chain.apply(records);
    } catch (Records.BadValue reportedByTheRun) {
      // The rows above it still show what they show.
      int above = Arrays.binarySearch(records.recordStart, 0, records.size, reportedByTheRun.at);
      return above > 0 && columns.get(0).steps().isEmpty()
          ? read(schema, columns, sniffers, start, above)
          : schema.input.head.size();
    }
    return end;
  }

  private record Feeder(Slices values, TypeSniffer sniffer) implements Records.Step {
    @Override
    public void apply(Records records) {
      for (int row = 0; row < records.size; row++) {
        if (records.kind[row] != Batch.NONE && !values.isEmpty(row)) {
          int from = records.trimStart(values.from[row], values.to[row]);
          sniffer.add(records.bytes, from, records.trimEnd(from, values.to[row]));
        }
      }
    }
  }
}
