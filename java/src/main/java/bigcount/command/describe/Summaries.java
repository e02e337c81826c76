package bigcount.command.describe;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.KeySink;
import bigcount.base.Words;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.Order;
import bigcount.engine.merge.RowSink;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;

/** The summary of each field, from the merged rows that one thread sees. */
final class Summaries implements RowSink {
  private final KnownFields fields;
  private final Long2ObjectOpenHashMap<FieldSummary> byId = new Long2ObjectOpenHashMap<>();

  private Summaries(KnownFields fields) {
    this.fields = fields;
  }

  /** Of all the rows. */
  static Summaries of(MergeInput input, KnownFields fields) {
    Summaries all = new Summaries(fields);
    for (Summaries part : input.run(Order.ANY, order -> new Summaries(fields))) {
      for (Long2ObjectMap.Entry<FieldSummary> field : part.byId.long2ObjectEntrySet()) {
        all.get(field.getLongKey()).add(field.getValue());
      }
    }
    LongOpenHashSet misspelled = new LongOpenHashSet();
    for (Long2ObjectMap.Entry<FieldSummary> field : all.byId.long2ObjectEntrySet()) {
      if (field.getValue().needsRecount()) {
        misspelled.add(field.getLongKey());
      }
    }
    if (!misspelled.isEmpty()) {
      all.recount(input, misspelled);
    }
    return all;
  }

  private static long idOf(Batch batch, int row) {
    return Words.get(batch.bytes, batch.from[row]) & Words.lowMask(FieldName.ID_BYTES);
  }

  FieldSummary get(long id) {
    FieldSummary summary = byId.get(id);
    if (summary == null) {
      summary = new FieldSummary(fields.columnOf(id));
      byId.put(id, summary);
    }
    return summary;
  }

  @Override
  public void accept(Batch batch) {
    // The rows of one field come in long stretches, as its counter wrote them.
    long id = 0;
    FieldSummary summary = null;
    for (int row = 0; row < batch.size; row++) {
      if (batch.bytes[batch.from[row]] == FieldName.NAME_ROW) {
        fields.addNameRow(batch.bytes, batch.from[row], batch.to[row]);
        continue;
      }
      if (idOf(batch, row) != id) {
        id = idOf(batch, row);
        summary = get(id);
      }
      summary.add(
          batch.bytes, batch.from[row] + FieldName.ID_BYTES, batch.to[row], batch.count[row]);
    }
  }

  /** Counts some fields again as numbers, so that 7 and 7.0 meet. */
  private void recount(MergeInput input, LongOpenHashSet chosen) {
    MergeInput numbers =
        input.rewritten(counter -> new Summaries(fields).respelling(chosen, counter));
    Long2ObjectOpenHashMap<Ranked> all = new Long2ObjectOpenHashMap<>();
    for (Recounter part :
        numbers.run(Order.ANY, order -> new Recounter(new Long2ObjectOpenHashMap<>()))) {
      for (Long2ObjectMap.Entry<Ranked> field : part.byId.long2ObjectEntrySet()) {
        all.computeIfAbsent(field.getLongKey(), id -> new Ranked()).add(field.getValue());
      }
    }
    for (long id : chosen) {
      get(id).replaceNumbers(all.get(id));
    }
  }

  private KeySink respelling(LongOpenHashSet chosen, KeySink counter) {
    Batch rows = new Batch();
    ByteBuilder keys = new ByteBuilder(0);
    return batch -> {
      keys.resize(0);
      for (int row = 0; row < batch.size; row++) {
        long id = idOf(batch, row);
        if (chosen.contains(id)) {
          int start = keys.size();
          int value = batch.from[row] + FieldName.ID_BYTES;
          keys.addShort(batch.bytes, batch.from[row], value);
          if (get(id).appendNumber(batch.bytes, value, batch.to[row], keys)) {
            rows.addText(keys, start, batch.count[row], counter);
          }
        }
      }
      rows.bytes = keys.array();
      rows.flushTo(counter);
    };
  }

  private record Recounter(Long2ObjectOpenHashMap<Ranked> byId) implements RowSink {
    @Override
    public void accept(Batch batch) {
      for (int row = 0; row < batch.size; row++) {
        byId.computeIfAbsent(idOf(batch, row), id -> new Ranked())
            .add(
                batch.bytes, batch.from[row] + FieldName.ID_BYTES, batch.to[row], batch.count[row]);
      }
    }
  }
}
