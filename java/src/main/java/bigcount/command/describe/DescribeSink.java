package bigcount.command.describe;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Sizes;
import bigcount.base.Slices;
import bigcount.base.Words;
import bigcount.engine.group.PositionedSink;
import bigcount.engine.group.ValueCounters;
import bigcount.engine.table.Counter;
import bigcount.engine.table.KeyEncoder;
import bigcount.engine.table.WorkerContext;
import bigcount.format.Column;
import bigcount.format.RecordFormat;
import bigcount.format.Records;
import bigcount.query.OtherFields;
import bigcount.query.StepChain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A worker's side of describe: it counts each filled value behind the id of its field. */
public final class DescribeSink extends PositionedSink {
  private static final long SMALLEST_OWN_COUNTER = 4 * Sizes.MB;

  /** Such a counter serves only until its table is full, and so needs no more. */
  private static final long LARGEST_OWN_COUNTER = 8 * Sizes.MB;

  private final WorkerContext context;
  private final Batch keys = new Batch();

  /** The first input's columns each have a counter of their own, if memory allows. */
  private final Map<Long, Counter> own = new HashMap<>();

  /** For all other fields, and those with many values; made when first needed. */
  private ValueCounters shared;

  private int mostFields;
  private long ownMemory;

  public DescribeSink(WorkerContext context) {

    this.context = context;
  }

  @Override
  public void addSteps(StepChain chain) {
    RecordFormat format = chain.layout.format();
    boolean named = format.hasMembers();
    Map<FieldName, Column> fields = FieldName.in(chain.layout);

    long seed = context.partitioning().seed();
    long share = Math.min(LARGEST_OWN_COUNTER, context.memory() / 2 / Math.max(1, fields.size()));
    boolean mayOwn = own.isEmpty() && shared == null && share >= SMALLEST_OWN_COUNTER;
    List<Records.Step> counting = new ArrayList<>();
    for (Map.Entry<FieldName, Column> field : fields.entrySet()) {
      long id = field.getKey().id(seed);
      Slices values = chain.value(field.getValue());
      if (mayOwn) {
        own.put(id, context.withMemory(share).counter(prefixing(id)));
        ownMemory += share;
      }
      int number = counting.size();
      counting.add(records -> countColumn(records, values, id, number));
    }
    mostFields = named ? OtherFields.MOST : Math.max(mostFields, fields.size());
    chain.add(Records::dropBlank);
    for (Records.Step step :
        named ? List.of(new PathCounter(format, shared(), this, seed)) : counting) {
      chain.add(step);
    }
  }

  private ValueCounters shared() {
    long memory = context.memory() - ownMemory;
    shared = shared != null ? shared : new ValueCounters(context.withMemory(memory), mostFields);
    return shared;
  }

  /** Counts a value that is not empty. */
  static void count(long id, byte[] bytes, int from, int to, ValueCounters.Lane lane) {
    appendPair(id, bytes, from, to, lane.keys);
    lane.endKey();
  }

  private static void appendPair(long id, byte[] bytes, int from, int to, ByteBuilder out) {
    byte[] keys = out.reserve(FieldName.ID_BYTES + to - from);
    int value = out.size() + FieldName.ID_BYTES;
    Words.put(keys, out.size(), id);
    Words.copy(bytes, from, keys, value, to - from);
    out.resize(value + to - from);
  }

  /** Gives its id only to the values that leave a field's own counter. */
  private static KeyEncoder prefixing(long id) {
    return new KeyEncoder() {
      @Override
      protected void append(Batch values, int row, ByteBuilder out) {
        appendPair(id, values.bytes, values.from[row], values.to[row], out);
      }
    };
  }

  /** Counts a column's values where they lie for as long as they are few, and then in turns. */
  private void countColumn(Records records, Slices values, long id, int number) {
    Counter counter = own.get(id);
    if (counter != null && !counter.isFull()) {
      keys.copyKeys(records, values);
      // With no branch, since a column may have gaps at random.
      for (int row = values.nextEmpty(0, keys.size); row < keys.size; row++) {
        keys.kind[row] &= (byte) (keys.from[row] - keys.to[row] >> 31);
      }
      counter.accept(keys);
      return;
    }
    ValueCounters.Lane lane = shared().laneOf(number);
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] != Batch.NONE && !values.isEmpty(row)) {
        count(id, records.bytes, values.from[row], values.to[row], lane);
      }
    }
  }

  @Override
  public void finish() {
    for (Counter counter : own.values()) {
      counter.finish();
    }
    if (shared != null) {
      shared.finish();
    }
  }
}
