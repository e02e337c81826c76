package bigcount.job.work;

/** How a JVM ends. */
public enum Status {
  DONE(0),
  NOTHING_FOUND(1),
  FAILED(2),
  /** The script has been told how to go on. */
  HANDED_OVER(3);

  /** The JVM's exit status, and that of the script that is told of it. */
  public final int code;

  Status(int code) {
    this.code = code;
  }
}
