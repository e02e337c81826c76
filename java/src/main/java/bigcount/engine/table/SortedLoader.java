package bigcount.engine.table;

import bigcount.base.Batch;

/** Fills an empty table with keys that come in byte order, which takes no hashing and no sort. */
public final class SortedLoader {
  private final TextTable table;

  /** The entry that was made last. */
  private int latest = TextTable.NO_ENTRY;

  public SortedLoader(TextTable table) {
    this.table = table;
  }

  /**
   * Adds weighted text rows. False if a key is lower than the last or has no room; the table then
   * serves only to be reset.
   */
  public boolean add(Batch batch) {
    for (int row = 0; row < batch.size; row++) {
      int order = latest == TextTable.NO_ENTRY ? -1 : compareLatestWith(batch, row);
      if (order == 0) {
        table.setCount(latest, table.count(latest) + batch.count[row]);
      } else {
        latest = table.end();
        if (order > 0 || !table.appendUnindexed(batch, row)) {
          return false;
        }
      }
    }
    return true;
  }

  private int compareLatestWith(Batch batch, int row) {
    int from = table.keyStart(latest);
    return KeyPrefix.compare(table.arena(), from, table.keyLength(latest), batch, row);
  }
}
