package bigcount.value;

import bigcount.base.Ascii;
import bigcount.base.Batch;
import bigcount.base.ExactSum;
import bigcount.base.Slices;
import bigcount.base.Vector;
import bigcount.value.number.MissingValue;
import java.util.Arrays;

/**
 * Reads the values of one type as exact decimals that are in the type's order: a number as itself,
 * a duration in seconds, a time as the seconds since 1970, and an address as an integer. For one
 * field on one thread.
 */
public abstract class ValueParser {
  /** What {@link #parseUsual} leaves in the rows that must go through {@link #parse}. */
  public static final long UNREAD = ExactSum.reference(0);

  private Misfit misfit;

  /**
   * Makes a value a row of the vector; the bytes need slack behind them. If it is missing or not of
   * the type, the row is {@link ExactSum#ABSENT}, and {@link #misfit} says why.
   */
  public final boolean parse(byte[] bytes, int start, int end, Vector into, int row) {
    int from = start;
    int to = end;
    while (from < to && Ascii.isSpace(bytes[from])) {
      from++;
    }
    while (from < to && Ascii.isSpace(bytes[to - 1])) {
      to--;
    }
    // Spreadsheets can be set to quote every cell.
    if (to - from >= 2 && bytes[from] == '"' && bytes[to - 1] == '"') {
      from++;
      to--;
    }
    misfit =
        MissingValue.isMark(bytes, from, to) ? Misfit.MISSING : read(bytes, from, to, into, row);
    if (misfit != null) {
      into.values[row] = ExactSum.ABSENT;
    }
    return misfit == null;
  }

  /** Takes a value that has no outer blanks and is not missing; returns null if it fits. */
  protected abstract Misfit read(byte[] bytes, int from, int to, Vector into, int row);

  /** Why {@link #parse} turned its last value down. */
  public final Misfit misfit() {
    return misfit;
  }

  /** The currency or percent sign of the value that {@link #parse} took last; empty for none. */
  public String unit() {
    return "";
  }

  /**
   * Reads those cells of a batch that can be read quickly, and returns whether any is left {@link
   * #UNREAD}. Only the rows whose kind is text count.
   */
  public boolean parseUsual(Batch batch, Slices cells, Vector into) {
    Arrays.fill(into.values, 0, batch.size, UNREAD);
    return true;
  }
}
