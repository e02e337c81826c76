package bigcount.command.describe;

import bigcount.base.Batch;
import bigcount.base.Slices;
import bigcount.base.Totals.Outcome;
import bigcount.base.Words;
import bigcount.engine.group.PositionedSink;
import bigcount.engine.group.ValueCounters;
import bigcount.engine.table.WorkerContext;
import bigcount.format.Column;
import bigcount.format.RecordFormat;
import bigcount.format.Records;
import bigcount.query.OtherFields;
import bigcount.query.StepChain;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A worker's side of describe: it counts each filled value behind the id of its field. */
public final class DescribeSink extends PositionedSink {
  private final WorkerContext context;
  private final int asked;

  private ValueCounters counters;

  /** See {@link FieldName#in} for {@code asked}. */
  public DescribeSink(WorkerContext context, int asked) {
    super(context);
    this.context = context;
    this.asked = asked;
  }

  @Override
  public void addSteps(StepChain chain) {
    RecordFormat format = chain.layout.format();
    boolean named = PathCounter.namesItsFields(format);
    Map<FieldName, Column> fields = FieldName.in(chain.layout, asked);

    counters =
        counters != null
            ? counters
            : new ValueCounters(context, named ? OtherFields.MOST : fields.size());
    long seed = context.partitioning().seed();
    List<Records.Step> counting = new ArrayList<>();
    for (Map.Entry<FieldName, Column> field : fields.entrySet()) {
      counting.add(
          new ColumnCounter(
              chain.value(field.getValue()),
              field.getKey().id(seed),
              counters.laneOf(counting.size())));
    }
    chain.add(DescribeSink::dropBlank);
    for (Records.Step step :
        named ? List.of(new PathCounter(format, counters, position, seed)) : counting) {
      chain.add(step);
    }
  }

  private static void dropBlank(Records records) {
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] != Batch.NONE && records.isBlank(row, records.separator)) {
        records.drop(row, Outcome.BLANK);
      }
    }
  }

  /** Counts a value that is not empty. */
  static void count(long id, byte[] bytes, int from, int to, ValueCounters.Lane lane) {
    byte[] keys = lane.keys.reserve(FieldName.ID_BYTES + to - from);
    int value = lane.keys.size() + FieldName.ID_BYTES;
    Words.put(keys, lane.keys.size(), id);
    Words.copy(bytes, from, keys, value, to - from);
    lane.keys.resize(value + to - from);
    lane.endKey();
  }

  private record ColumnCounter(Slices values, long id, ValueCounters.Lane lane)
      implements Records.Step {
    @Override
    public void apply(Records records) {
      for (int row = 0; row < records.size; row++) {
        if (records.kind[row] != Batch.NONE && !values.isEmpty(row)) {
          count(id, records.bytes, values.from[row], values.to[row], lane);
        }
      }
    }
  }

  @Override
  public void finish() {
    if (counters != null) {
      counters.finish();
    }
  }
}
