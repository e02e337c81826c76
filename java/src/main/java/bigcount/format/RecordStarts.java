package bigcount.format;

/** Tells which lines of a log start a record; the others continue one. For one thread. */
public interface RecordStarts {
  /** The line starts no record. */
  int NONE = -1;

  /** Within how many bytes of this line's start a later line may still continue it. */
  int reach(byte[] bytes, int from, int to);

  /** May give each of some lines a doubt, which is 0 if the line plainly starts a record. */
  default void markDoubts(byte[] bytes, int[] lines, int count, long[] doubts) {}
}
