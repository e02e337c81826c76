package bigcount.query.step;

import bigcount.base.Batch;
import bigcount.base.ExactSum;
import bigcount.base.Failure;
import bigcount.base.Slices;
import bigcount.base.Vector;
import bigcount.format.Records;
import bigcount.value.Misfit;

/** A number for each row of a batch, which is read from a field or worked out. */
public class Values {
  /** A value with more places is an outlier, and sums would not have room if all followed it. */
  private static final int MOST_SHARED_PLACES = 8;

  public final Vector vector = new Vector();

  /** Where they are written; all are empty if they are worked out. */
  public final Slices cells;

  /** Why each row's value was turned down; null if it was read, or is missing. */
  final Misfit[] misfits = new Misfit[Batch.CAPACITY];

  boolean anyMisfit;
  protected String unit = "";

  /** The most places that a value has had, apart from the outliers. */
  private int scale;

  public Values(Slices cells) {
    this.cells = cells;
  }

  /**
   * The unit of these values together with some others. Fails if those have another.
   *
   * @param user what puts them together, as a message names it
   */
  public String unitWith(String other, Object user) {
    if (!unit.isEmpty() && !other.isEmpty() && !unit.equals(other)) {
      throw new Failure(
          "'%s' holds amounts in %s against amounts in %s; convert one of them first"
              .formatted(user, unit, other));
    }
    return unit.isEmpty() ? other : unit;
  }

  /** Null unless the row's value is there and cannot be read. */
  public Misfit misfit(int row) {
    return misfits[row];
  }

  /** The currency or percent sign that the field's values have had so far; empty for none. */
  public String unit() {
    return unit;
  }

  /** Rejects the misfits, and gives the other values one number of places where that fits. */
  public void applyStrictly(Records records) {
    rejectMisfits(records, "");
    while (!align(vector.values, records.size)) {
      scale++;
    }
  }

  /** False at a value that has more places than the scale. */
  private boolean align(long[] values, int size) {
    for (int row = 0; row < size; row++) {
      int places = ExactSum.places(values[row]);
      if (places < scale) {
        long aligned = ExactSum.add(values[row], ExactSum.pack(0, scale));
        values[row] = aligned == ExactSum.WIDE ? values[row] : aligned;
      } else if (places > scale && places <= MOST_SHARED_PLACES) {
        return false;
      }
    }
    return true;
  }

  /**
   * Skips the rows whose values could not be read as bad, or stops the run. The message has {@code
   * where} behind the value.
   */
  public void rejectMisfits(Records records, String where) {
    for (int row = 0; anyMisfit && row < records.size; row++) {
      if (misfits[row] != null && records.kind[row] != Batch.NONE) {
        Misfit why = misfits[row];
        why = new Misfit(where + why.problem(), why.advice(), why.needsOption());
        VectorReader.reject(records, row, cells, why);
      }
    }
  }
}
