package bigcount.base;

/**
 * Makes text of the keys that are longs or doubles, for where they must stand among text. For one
 * thread.
 */
public final class TextKeys {
  /** What a number becomes. */
  public enum Form {
    PRINTED,
    /** A {@link SortableNumber}. */
    SORTABLE,
    SORTABLE_WITH_SPELLING
  }

  private final Form form;
  private final NumberParser parser = new NumberParser();
  private final Vector number = new Vector();
  private final ByteBuilder spelling = new ByteBuilder(0);
  private final ByteBuilder text = new ByteBuilder(0);
  private Batch keys;

  public TextKeys(Form form) {
    this.form = form;
  }

  /** The batch itself if it has no such key, and else a copy that holds until the next call. */
  public Batch of(Batch batch) {
    if (batch.rowsOf(Batch.INTEGER) + batch.rowsOf(Batch.DECIMAL) == 0) {
      return batch;
    }
    keys = keys == null ? new Batch() : keys;
    keys.size = 0;
    text.resize(0);
    for (int row = 0; row < batch.size; row++) {
      if (batch.kind[row] != Batch.NONE) {
        keys.kind[keys.size] = Batch.TEXT;
        keys.from[keys.size] = text.size();
        append(batch, row, text);
        keys.to[keys.size] = text.size();
        keys.count[keys.size++] = batch.countOf(row);
      }
    }
    keys.bytes = text.array();
    keys.weighted = true;
    return keys;
  }

  /** Appends one key. */
  public void append(Batch batch, int row, ByteBuilder out) {
    if (form == Form.PRINTED || batch.kind[row] == Batch.TEXT) {
      batch.appendKey(row, out);
      return;
    }
    batch.appendKey(row, spelling.clear());
    parser.scan(spelling.array(), 0, spelling.size());
    parser.store(number, 0);
    number.appendSortable(0, out);
    if (form == Form.SORTABLE_WITH_SPELLING) {
      SortableNumber.appendSpelling(spelling.array(), 0, spelling.size(), out);
    }
  }
}
