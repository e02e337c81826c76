package bigcount.query;

import bigcount.base.Batch;
import bigcount.base.Slices;
import bigcount.format.Records;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A copy of a batch's rows and of where their fields lie, from which they can be put back. */
final class SavedRows {
  private final byte[] kind = new byte[Batch.CAPACITY];
  private final int[] recordStart = new int[Batch.CAPACITY];
  private final Slices keys = new Slices();
  private final List<Slices> fields;
  private final List<Slices> copies = new ArrayList<>();
  private boolean holdsItems;
  private int size;

  /** {@code fields} may grow until the first batch is saved. */
  SavedRows(List<Slices> fields) {
    this.fields = fields;
  }

  void save(Records records) {
    size = records.size;
    holdsItems = records.holdsItems;
    System.arraycopy(records.kind, 0, kind, 0, size);
    System.arraycopy(records.recordStart, 0, recordStart, 0, size + 1);
    keys.copy(records);
    for (int index = 0; index < fields.size(); index++) {
      if (index == copies.size()) {
        copies.add(new Slices());
      }
      copy(fields.get(index), copies.get(index));
    }
  }

  void restore(Records records) {
    records.size = size;
    records.holdsItems = holdsItems;
    System.arraycopy(kind, 0, records.kind, 0, size);
    System.arraycopy(recordStart, 0, records.recordStart, 0, size + 1);
    System.arraycopy(keys.from, 0, records.from, 0, size);
    System.arraycopy(keys.to, 0, records.to, 0, size);
    for (int index = 0; index < fields.size(); index++) {
      copy(copies.get(index), fields.get(index));
    }
  }

  private void copy(Slices source, Slices target) {
    System.arraycopy(source.from, 0, target.from, 0, size);
    System.arraycopy(source.to, 0, target.to, 0, size);
  }

  /** Makes the batch's rows copies of the saved rows with these numbers, which may repeat. */
  void select(int[] rows, int count, Records records) {
    records.size = count;
    records.holdsItems = true;
    Arrays.fill(records.kind, 0, count, Batch.TEXT);
    gather(recordStart, rows, count, records.recordStart);
    records.recordStart[count] = records.recordStart[count - 1];
    gather(keys.from, rows, count, records.from);
    gather(keys.to, rows, count, records.to);
    for (int index = 0; index < fields.size(); index++) {
      gather(copies.get(index).from, rows, count, fields.get(index).from);
      gather(copies.get(index).to, rows, count, fields.get(index).to);
    }
  }

  private static void gather(int[] source, int[] rows, int count, int[] target) {
    for (int row = 0; row < count; row++) {
      target[row] = source[rows[row]];
    }
  }
}
