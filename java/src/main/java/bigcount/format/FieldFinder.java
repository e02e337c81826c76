package bigcount.format;

import bigcount.base.Slices;

/** Finds some columns in each record of a batch, on one thread. */
public interface FieldFinder {
  /**
   * Sets {@code found[i]} to where column i lies in each row that still holds a record. It may drop
   * or reject a row instead. A field that must be rewritten goes behind the {@link Records#block}.
   */
  void find(Records records, Slices[] found);
}
