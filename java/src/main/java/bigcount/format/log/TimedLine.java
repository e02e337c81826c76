package bigcount.format.log;

import static bigcount.format.log.LogText.MISFIT;

import bigcount.base.Slices;
import bigcount.format.Records;

/**
 * Reads a kind of line that starts with a time and has no format string, and holds the parts of the
 * last one. For one thread.
 */
abstract class TimedLine {
  static final int TIME = 0;

  /** By the slots of the log's variables. */
  final Slices parts = new Slices();

  /** That of the last time, which is tried first. */
  FixedText form;

  private final FixedText[] forms;

  /** No two of the forms may fit the same text. */
  TimedLine(FixedText[] forms) {
    this.forms = forms;
    form = forms[0];
  }

  /** Whether the line is of this kind. */
  abstract boolean read(byte[] bytes, int from, int to);

  /** May read and finish the rows that have no doubt, and gives one to each that it leaves. */
  void readAlike(Records records, Slices[] wanted, long[] doubts) {}

  /** Finishes the wanted parts of a row that has been read; the others are null. */
  void finish(Records records, int row, Slices[] wanted) {}

  /** Whether a time starts at a place. It has the {@link #form} then. */
  final boolean startsTime(byte[] bytes, int from, int to) {
    if (form.isAt(bytes, from, to)) {
      return true;
    }
    for (FixedText other : forms) {
      if (other.isAt(bytes, from, to)) {
        form = other;
        return true;
      }
    }
    return false;
  }

  /** Returns the end, which is MISFIT for a part that is left out. */
  final int take(int part, int from, int end) {
    parts.set(part, end == MISFIT ? MISFIT : from, end);
    return end;
  }
}
