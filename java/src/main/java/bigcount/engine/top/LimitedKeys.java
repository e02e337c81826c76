package bigcount.engine.top;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.KeyForm;
import bigcount.base.KeySink;
import bigcount.base.NumberForm;
import bigcount.base.TextKeys;
import bigcount.base.TextKeys.Form;
import bigcount.base.Words;
import bigcount.engine.exchange.Resources;
import bigcount.engine.table.Counter;
import bigcount.engine.table.WorkerContext;
import bigcount.query.Query;

/** A worker's side of a sort with a limit: only its first keys are counted, and all as text. */
final class LimitedKeys implements KeySink {
  private final Counter counter;
  private final NumberForm numbers;
  private final TopRows first;
  private final TextKeys texts;
  private final boolean numeric;
  private final ByteBuilder payload = new ByteBuilder(0);

  /** Null if the keys are in the order of their bytes. */
  private final KeyOrder order;

  LimitedKeys(Query query, WorkerContext context, NumberForm numbers) {
    this.numbers = numbers;
    counter = context.withMemory(context.memory() / 4).counter();
    numeric = context.keys().numeric();
    Form form = numbers == NumberForm.WRITTEN ? Form.SORTABLE_WITH_SPELLING : Form.SORTABLE;
    texts = new TextKeys(numeric ? form : Form.PRINTED);
    order = KeyOrder.of(context.styles().keys(), query.turned());
    boolean reverse = query.order() == Query.Order.KEY_DESCENDING;
    first = new TopRows(Resources.of(context), Limit.of(query.limit()), reverse, form);
  }

  @Override
  public KeyForm form() {
    return new KeyForm(numbers, false, KeyForm.Fields.TUPLE, false);
  }

  @Override
  public void accept(Batch given) {
    // Saved counts hold integers among their text.
    Batch batch = numeric ? given : texts.of(given);
    Batch keys = order == null ? batch : order.of(batch);
    for (int row = 0; row < batch.size; row++) {
      if (batch.kind[row] != Batch.NONE && first.wants(keys, row)) {
        texts.append(batch, row, payload.clear().addWord(batch.countOf(row)));
        first.add(payload.array(), 0, payload.size());
      }
    }
  }

  @Override
  public void finish() {
    Batch kept = new Batch();
    ByteBuilder keys = new ByteBuilder(0);
    first.read(
        (rows, row) -> {
          int start = keys.size();
          keys.addShort(rows.bytes, rows.payloadFrom[row] + Long.BYTES, rows.payloadTo[row]);
          kept.addText(keys, start, Words.get(rows.bytes, rows.payloadFrom[row]), counter);
        });
    kept.flushTo(counter);
    counter.finish();
  }
}
