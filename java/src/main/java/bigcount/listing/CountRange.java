package bigcount.listing;

import bigcount.base.Batch;

/** The counts that a key must have to be listed, ends included. */
public record CountRange(long least, long most) implements Recount.Selection {
  public static final CountRange ANY = new CountRange(1, Long.MAX_VALUE);

  @Override
  public boolean keeps(Batch batch, int row) {
    return holds(batch.count[row]);
  }

  boolean holds(long count) {
    return count >= least && count <= most;
  }
}
