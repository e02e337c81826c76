package bigcount.query;

/** The counts that a key must have to be listed, ends included. */
public record CountRange(long least, long most) {
  public static final CountRange ANY = new CountRange(1, Long.MAX_VALUE);

  public boolean holds(long count) {
    return count >= least && count <= most;
  }
}
