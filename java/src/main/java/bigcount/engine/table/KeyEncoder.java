package bigcount.engine.table;

import bigcount.base.Batch;

/** Gives keys the form in which they are stored and sorted, once their repeats are added up. */
public interface KeyEncoder {
  /** The chosen rows in their places, with their counts and columns, until the next call. */
  Batch encode(Batch batch, int[] rows, int count);
}
