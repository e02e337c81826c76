package bigcount.reading;

import bigcount.base.Batch;
import bigcount.field.RecordFields;
import bigcount.records.Column;
import bigcount.records.Cutter;
import bigcount.records.Layout;
import bigcount.records.Records;
import bigcount.records.Slices;
import bigcount.source.Head;
import java.util.ArrayList;
import java.util.List;

/** The values of some columns in an input's first rows, as its real reader finds them. */
final class FieldSample {
  final Records records;

  private final List<Slices> values = new ArrayList<>();

  FieldSample(Head head, Layout layout, int mostRows) {
    Cutter cutter = layout.format().newCutter();
    records = Records.sample(head, layout.bodyStart(), cutter);
    records.size = Math.min(records.size, mostRows);
    RecordFields fields = new RecordFields(layout, cutter, true);
    List<Records.Step> steps = new ArrayList<>(List.of(fields));
    for (Column column : layout.columns()) {
      values.add(fields.value(column, steps));
    }
    try {
      for (Records.Step step : steps) {
        step.apply(records);
      }
    } catch (Records.BadValue reportedByTheReader) {
      records.size = 0;
    }
  }

  /** Where the layout's column of this index lies. */
  Slices values(int index) {
    return values.get(index);
  }

  /** Whether the row is a record with something in that column. */
  boolean isFilled(int row, int index) {
    return records.kind[row] != Batch.NONE && !values(index).isEmpty(row);
  }
}
