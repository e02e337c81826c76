package bigcount.base;

/** Where one field lies in each record of a batch. */
public final class Slices {
  private static final int ABSENT = -1;
  private static final int NULL = -2;

  public final int[] from = new int[Batch.CAPACITY];
  public final int[] to = new int[Batch.CAPACITY];

  public void set(int row, int start, int end) {
    from[row] = start;
    to[row] = end;
  }

  /** The record lacks the field. */
  public void setAbsent(int row) {
    set(row, ABSENT, ABSENT);
  }

  /** The record names the field, but gives it no value, as JSON's null does. */
  public void setNull(int row) {
    set(row, NULL, NULL);
  }

  /** Also if it is null. */
  public boolean isAbsent(int row) {
    return from[row] < 0;
  }

  /** Whether the record has the field, even as null. */
  public boolean isNamed(int row) {
    return from[row] != ABSENT;
  }

  /** Also if the field is absent. */
  public boolean isEmpty(int row) {
    return from[row] == to[row];
  }

  /** The first row from this one on that is empty, or the end. */
  public int nextEmpty(int first, int end) {
    int row = first;
    while (row < end && from[row] != to[row]) {
      row++;
    }
    return row;
  }

  /** Takes each row's key as it now stands, which at first is the whole record. */
  public void copy(Batch batch) {
    System.arraycopy(batch.from, 0, from, 0, batch.size);
    System.arraycopy(batch.to, 0, to, 0, batch.size);
  }
}
