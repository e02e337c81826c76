package bigcount.work;

/** How a JVM ends. The ordinal is its exit status, and that of the script that is told of it. */
public enum Status {
  DONE,
  NOTHING_FOUND,
  FAILED,
  /** The script has been told how to go on. */
  HANDED_OVER
}
