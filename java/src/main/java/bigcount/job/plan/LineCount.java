package bigcount.job.plan;

import bigcount.base.Search;
import bigcount.base.Sizes;
import bigcount.base.Words;
import bigcount.format.Layout;
import bigcount.io.source.Head;
import bigcount.io.source.Source;

/** Works out split's -l and -t from a sample, since a line may be 3 bytes or 3 MB. */
public final class LineCount {
  private static final long LARGEST_SAMPLE = 12 * Sizes.MB;
  private static final int ENOUGH_LINES = 1000;

  private final Layout layout;

  private long bytes;
  private long newlines;
  private int separator = -1;
  private long separators;
  private boolean endsInNewline;

  public LineCount(Layout layout) {
    this.layout = layout;
  }

  public static LineCount of(Source file, long from, Layout layout) {
    LineCount count = new LineCount(layout);
    for (long at = from; at < file.size() && !count.hasEnough(); at += Head.SIZE) {
      byte[] window = file.bytesAt(at, Head.SIZE);
      count.add(Words.padded(window), window.length);
    }
    return count;
  }

  public boolean hasEnough() {
    return newlines >= ENOUGH_LINES || isFull();
  }

  public boolean isFull() {
    return bytes >= LARGEST_SAMPLE;
  }

  public long bytes() {
    return bytes;
  }

  public void add(byte[] sample, int size) {
    for (int at = 0; layout.cutsInsideLines() && separator < 0 && at < size; at++) {
      separator = layout.endsValue(sample[at]) ? sample[at] : -1;
    }
    bytes += size;
    newlines += Search.count(sample, 0, size, '\n');
    separators += separator < 0 || newlines > 1 ? 0 : Search.count(sample, 0, size, separator);
    endsInNewline = size > 0 && sample[size - 1] == '\n';
  }

  /** A list on one endless line is cut at its own separator. */
  public int terminator() {
    return separator > 0 && newlines <= (endsInNewline ? 1 : 0) ? separator : '\n';
  }

  public long linesPerChunk(long chunkSize) {
    long lines = terminator() == '\n' ? newlines : separators;
    return Math.max(1, (long) Math.ceil((double) chunkSize * lines / Math.max(1, bytes)));
  }
}
