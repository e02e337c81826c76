package bigcount.query;

import bigcount.base.Batch;
import bigcount.base.Slices;
import bigcount.format.Records;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A copy of a batch's rows and of where their fields lie, from which they can be put back. */
final class SavedRows {
  private final List<Slices> fields;

  /** The arrays of the batch and of the fields, with an entry for each row, and their copies. */
  private final List<int[]> arrays = new ArrayList<>();

  private int[][] copies;
  private final byte[] kinds = new byte[Batch.CAPACITY];
  private boolean holdsItems;
  private int size;

  SavedRows(List<Slices> fields) {
    this.fields = fields;
  }

  /** It must be given the same batch each time. */
  void save(Records records) {
    if (copies == null) {
      arrays.addAll(List.of(records.recordStart, records.from, records.to));
      for (Slices field : fields) {
        arrays.addAll(List.of(field.from, field.to));
      }
      copies = new int[arrays.size()][Batch.CAPACITY];
    }
    size = records.size;
    holdsItems = records.holdsItems;
    System.arraycopy(records.kind, 0, kinds, 0, size);
    for (int index = 0; index < copies.length; index++) {
      System.arraycopy(arrays.get(index), 0, copies[index], 0, size + 1);
    }
  }

  void restore(Records records) {
    records.size = size;
    records.holdsItems = holdsItems;
    System.arraycopy(kinds, 0, records.kind, 0, size);
    for (int index = 0; index < copies.length; index++) {
      System.arraycopy(copies[index], 0, arrays.get(index), 0, size + 1);
    }
  }

  /** Makes the batch's rows copies of the saved rows with these numbers, which may repeat. */
  void select(int[] rows, int count, Records records) {
    records.size = count;
    records.holdsItems = true;
    Arrays.fill(records.kind, 0, count, Batch.TEXT);
    for (int index = 0; index < copies.length; index++) {
      int[] array = arrays.get(index);
      for (int row = 0; row < count; row++) {
        array[row] = copies[index][rows[row]];
      }
    }
    records.recordStart[count] = records.recordStart[count - 1];
  }
}
