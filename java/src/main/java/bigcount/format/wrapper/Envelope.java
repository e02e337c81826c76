package bigcount.format.wrapper;

import bigcount.base.ByteBuilder;
import bigcount.format.RecordCutter;
import bigcount.format.Records;

/** Finds the text in one line of a wrapper, and holds what it found. For one thread. */
abstract class Envelope {
  /** Standard output, standard error, and the lines that have no wrapper. */
  static final int STREAMS = 3;

  static final int STDOUT = 0;
  static final int STDERR = 1;
  static final int UNWRAPPED = 2;

  int textFrom;
  int textTo;
  int stream;

  /** Whether the text goes on in the stream's next line. */
  boolean isPartial;

  /** Returns whether the line has the wrapper. If not, all of it is the text. */
  final boolean read(byte[] bytes, int from, int to) {
    textTo = to;
    stream = STDOUT;
    isPartial = false;
    if (from < to && open(bytes, Records.skipFileStart(bytes, from, to), to)) {
      return true;
    }
    textFrom = from;
    textTo = to;
    stream = UNWRAPPED;
    isPartial = false;
    return false;
  }

  /** As {@link #read}, for a line that is followed by its line end and then by {@code next}. */
  final void readLine(byte[] bytes, int start, int next) {
    read(bytes, start, RecordCutter.lineEnd(bytes, start, next));
  }

  abstract boolean open(byte[] bytes, int from, int to);

  /** Appends the text as its program wrote it; returns false if it is malformed. */
  boolean appendText(byte[] bytes, ByteBuilder out) {
    out.add(bytes, textFrom, textTo);
    return true;
  }
}
