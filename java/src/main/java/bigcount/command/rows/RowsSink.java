package bigcount.command.rows;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.KeyForm;
import bigcount.base.TextKeys;
import bigcount.engine.exchange.Resources;
import bigcount.engine.exchange.RowWriter;
import bigcount.engine.table.KeyEncoder;
import bigcount.engine.table.Partitioning;
import bigcount.engine.table.WorkerContext;
import bigcount.engine.top.KeyOrder;
import bigcount.engine.top.Limit;
import bigcount.engine.top.TopRows;
import bigcount.format.RecordFormat;
import bigcount.format.Records;
import bigcount.query.FieldSink;
import bigcount.query.Query;
import bigcount.query.StepChain;
import bigcount.value.key.Tuple;
import it.unimi.dsi.fastutil.HashCommon;

/** A worker's side of {@link ListRows}: it stores the records under their sort keys. */
final class RowsSink implements FieldSink {
  private final ListRows command;
  private final Query query;
  private final RowWriter keyed;
  private final RowWriter keyless;

  /** Null unless there is a limit on rows in an order. */
  private final TopRows first;

  /** Null if the keys are their own sort keys. */
  private final KeyEncoder order;

  private final int groupFields;
  private final Batch own = new Batch();

  private Projection projection;
  private long inputSeed;

  /** How many more records are wanted in input order. */
  private long room;

  RowsSink(ListRows command, WorkerContext context) {
    this.command = command;
    query = command.query();
    room = query.limit();
    groupFields = context.keys().groups().size();
    boolean random = query.order() == Query.Order.RANDOM;
    order = random ? new Draws() : KeyOrder.of(context.styles().keys(), query.turned());
    boolean limited = query.sortsRecords() && query.limit() < Query.NO_LIMIT;
    Limit limit = new Limit(query.limit(), false, groupFields);
    first =
        limited
            ? new TopRows(Resources.of(context), limit, command.isReversed(), TextKeys.Form.PRINTED)
            : null;
    Partitioning one = Partitioning.byHash(1, 0);
    long memory = context.memory() / 2;
    Partitioning ranges = limited || !query.sortsRecords() ? one : context.partitioning();
    keyed = new RowWriter(context.writer(), ListRows.KEYED, ranges, memory);
    keyless = new RowWriter(context.writer(), ListRows.KEYLESS, one, memory / 4);
  }

  @Override
  public KeyForm form() {
    return query.sortsRecords() ? KeyForm.RECORDS : KeyForm.NO_KEYS;
  }

  @Override
  public void addSteps(StepChain chain) {
    chain.add(
        records -> {
          if (!records.tolerance.keepEmpty()) {
            records.dropBlank();
          }
        });
    projection = command.take().isEmpty() ? null : new Projection(command.take(), chain);
  }

  @Override
  public void startInput(int number) {
    inputSeed = HashCommon.murmurHash3(HashCommon.murmurHash3(~command.seed()) + number);
  }

  @Override
  public void accept(Batch batch) {
    Batch keys = sortKeysOf(batch);
    if (first == null) {
      keyed.place(keys);
    }
    for (int row = 0; row < batch.size; row++) {
      if (batch.kind[row] == Batch.NONE && (groupFields > 0 || !batch.isKeyless(row))) {
        continue;
      }
      int from = batch.recordStart[row];
      int to = batch.recordStart[row + 1];
      if (first != null) {
        if (first.wants(keys, row)) {
          first.add(batch.bytes, from, to);
        }
      } else if (keys.kind[row] != Batch.NONE) {
        keyed.add(keys, row, batch.bytes, from, to);
      } else if (room-- > 0) {
        if (projection == null) {
          keyless.add(keys, row, batch.bytes, from, to);
        } else {
          ByteBuilder line = projection.of(batch, row);
          keyless.add(keys, row, line.array(), 0, line.size());
        }
      }
    }
  }

  /** In input order, no row has one. */
  private Batch sortKeysOf(Batch batch) {
    if (query.order() == Query.Order.RANDOM) {
      return order.of(batch);
    }
    if (query.sortsRecords()) {
      own.copyKeys(order == null ? batch : order.of(batch));
    }
    for (int row = 0; row < own.size; row++) {
      // A reader gives a blank line an empty key, but it belongs with the lines that lack the
      // field.
      if (batch.length(row) == 0
          && batch instanceof Records read
          && read.isBlank(row, RecordFormat.NO_SEPARATOR)) {
        own.kind[row] = Batch.NONE;
      }
    }
    return own;
  }

  /**
   * Behind its group, a record's key is a hash of its position, which no cut of the input changes.
   */
  private final class Draws extends KeyEncoder {
    @Override
    protected void append(Batch batch, int row, ByteBuilder out) {
      if (groupFields > 0) {
        int from = batch.from[row];
        out.addShort(batch.bytes, from, Tuple.skip(batch.bytes, from, batch.to[row], groupFields));
      }
      long mixed = HashCommon.murmurHash3(inputSeed ^ batch.blockStart + batch.recordStart[row]);
      out.addWord(HashCommon.murmurHash3(mixed + inputSeed));
    }
  }

  @Override
  public boolean isSatisfied() {
    return room <= 0;
  }

  @Override
  public void finish() {
    if (first != null) {
      first.read(
          (rows, row) ->
              keyed.add(rows, row, rows.bytes, rows.payloadFrom[row], rows.payloadTo[row]));
    }
    keyed.finish();
    keyless.finish();
  }
}
