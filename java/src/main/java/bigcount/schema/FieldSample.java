package bigcount.schema;

import bigcount.base.Batch;
import bigcount.base.Slices;
import bigcount.format.Column;
import bigcount.format.Cutter;
import bigcount.format.Layout;
import bigcount.format.Records;
import bigcount.io.source.Head;
import bigcount.query.RecordFields;
import bigcount.query.StepChain;
import java.util.ArrayList;
import java.util.List;

/** The values of some columns in an input's first rows, as its real reader finds them. */
final class FieldSample {
  final Records records;

  private final List<Slices> values = new ArrayList<>();

  /** Where the rows behind these start. */
  final int end;

  FieldSample(Head head, Layout layout, int mostRows) {
    this(head, layout, layout.bodyStart(), mostRows);
  }

  /** No column may have a step that finds items. */
  FieldSample(Head head, Layout layout, int start, int mostRows) {
    Cutter cutter = layout.format().newCutter();
    records = Records.sample(head, start, cutter);
    records.size = Math.min(records.size, mostRows);
    end = records.size == 0 ? head.size() : start + records.recordStart[records.size];
    RecordFields fields = new RecordFields(layout, cutter, true);
    StepChain chain = new StepChain(layout, fields);
    for (Column column : layout.columns()) {
      values.add(chain.value(column));
    }
    try {
      fields.apply(records);
      chain.apply(records);
    } catch (Records.BadValue reportedByTheReader) {
      records.size = 0;
    }
  }

  /** Where the layout's column of this index lies. */
  Slices values(int index) {
    return values.get(index);
  }

  void addTo(TypeSniffer sniffer, int index) {
    Slices column = values(index);
    for (int row = 0; row < records.size; row++) {
      if (isFilled(row, index)) {
        sniffer.add(records.bytes, column.from[row], column.to[row]);
      }
    }
  }

  /** Whether the row is a record with something in that column. */
  boolean isFilled(int row, int index) {
    return records.kind[row] != Batch.NONE && !values(index).isEmpty(row);
  }
}
