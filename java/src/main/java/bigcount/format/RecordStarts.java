package bigcount.format;

import java.util.Arrays;

/** Tells which lines of a log start a record; the others continue one. For one thread. */
public interface RecordStarts {
  /** The line starts no record. */
  int NONE = -1;

  /** Within how many bytes of this line's start a later line may still continue it. */
  int reach(byte[] bytes, int from, int to);

  /** Leaves a doubt of 0 for those of some lines that plainly start a record. */
  default void markDoubts(byte[] bytes, int[] lines, int count, long[] doubts) {
    Arrays.fill(doubts, 0, count, -1);
  }
}
