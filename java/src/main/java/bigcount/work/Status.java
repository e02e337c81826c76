package bigcount.work;

/** How a JVM ends. The script that is told of it ends with the same code. */
public enum Status {
  DONE(0),
  NOTHING_FOUND(1),
  FAILED(2),
  /** The script has been told how to go on. */
  HANDED_OVER(3);

  public final int code;

  Status(int code) {
    this.code = code;
  }
}
