package bigcount.query;

import bigcount.base.Batch;
import bigcount.base.Sizes;
import bigcount.base.Slices;
import bigcount.format.Records;
import bigcount.query.step.ItemStep;
import java.util.List;

/**
 * Gives each item that a step finds a row of its own, and runs the later steps on batches of those.
 * The rows keep all other fields of their records. At the end, the batch is as it was.
 */
final class ItemRows implements Records.Step {
  /** Each item's key may copy a field as long as its record, so long records make short batches. */
  private static final int MOST_RECORD_BYTES = Sizes.MB;

  private final ItemStep items;
  private final SavedRows saved;
  private final List<Records.Step> later;

  /** The row that each waiting item comes from. */
  private final int[] parents = new int[Batch.ROWS];

  private int waiting;

  ItemRows(ItemStep items, List<Slices> fields, List<Records.Step> later) {
    this.items = items;
    saved = new SavedRows(fields);
    this.later = later;
  }

  @Override
  public void apply(Records records) {
    int blockSize = records.block.size();
    long weight = 0;
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] == Batch.NONE) {
        continue;
      }
      int length = records.to[row] - records.from[row];
      boolean any = false;
      for (items.start(records, row); items.next(records.block); any = true) {
        items.result.set(waiting, items.itemFrom, items.itemTo);
        parents[waiting++] = row;
        weight += length;
        if (waiting == parents.length || weight > MOST_RECORD_BYTES) {
          flush(records, blockSize);
          weight = 0;
        }
      }
      if (!any && !records.dropIfBlank(row)) {
        records.drop(row, items.withoutItems(row));
      }
    }
    if (waiting > 0) {
      flush(records, blockSize);
    }
  }

  private void flush(Records records, int blockSize) {
    saved.save(records);
    saved.select(parents, waiting, records);
    records.use(records.block);
    records.passThrough(later);
    saved.restore(records);
    records.block.resize(blockSize);
    records.use(records.block);
    waiting = 0;
  }
}
