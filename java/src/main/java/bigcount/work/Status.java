package bigcount.work;

/** How a JVM ends. bin/lib/driver.sh knows the codes; 1 is left to a JVM that cannot start. */
public enum Status {
  DONE(0),
  FAILED(2),
  NOTHING_FOUND(10),
  /** The script is to run the workers again. */
  ANOTHER_PASS(11),
  /** The script is to run the reducers, and then the merge again. */
  REDUCE_FIRST(12),
  /** The script is to finish the work that it was told of. */
  HANDED_OVER(13);

  public final int code;

  Status(int code) {
    this.code = code;
  }
}
