package bigcount.rows;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.KeySink;
import bigcount.base.SortableNumber;

/** Hands on B's keys as text, as A's are, although saved counts hold numbers among theirs. */
final class KeysOfB extends RecordSink {
  private final boolean numeric;
  private final KeySink onward;
  private final Batch spelled = new Batch();
  private final ByteBuilder text = new ByteBuilder(0);

  KeysOfB(boolean numeric, KeySink onward) {
    this.numeric = numeric;
    this.onward = onward;
  }

  @Override
  public void accept(Batch batch) {
    if (batch.rowsOf(Batch.INTEGER) + batch.rowsOf(Batch.DECIMAL) == 0) {
      onward.accept(batch);
      return;
    }
    text.resize(0);
    spelled.size = 0;
    for (int row = 0; row < batch.size; row++) {
      if (batch.kind[row] == Batch.NONE) {
        continue;
      }
      spelled.kind[spelled.size] = Batch.TEXT;
      spelled.from[spelled.size] = text.size();
      if (numeric && batch.kind[row] != Batch.TEXT) {
        SortableNumber.append(batch.numberOf(row), text);
      } else {
        batch.appendKey(row, text);
      }
      spelled.to[spelled.size++] = text.size();
    }
    spelled.bytes = text.array();
    onward.accept(spelled);
  }

  @Override
  public void finish() {
    onward.finish();
  }
}
