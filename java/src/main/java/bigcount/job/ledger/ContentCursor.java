package bigcount.job.ledger;

import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.Search;
import bigcount.base.Sizes;
import bigcount.format.Cutter;
import bigcount.io.source.Content;
import bigcount.io.source.Head;
import bigcount.io.source.Source;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.IOUtils;

/** Reads an input's content from a place on, to find where its records end. */
final class ContentCursor implements AutoCloseable {
  private final Source source;
  private final Closeable opened;
  private final InputStream in;
  private final long start;

  ContentCursor(Source source, long start) {
    this.source = source;
    this.start = start;
    if (source.isPlain()) {
      try {
        in = source.range(start, source.size());
      } catch (IOException e) {
        throw source.unreadable(e);
      }
      opened = in;
    } else {
      Content content = source.open();
      opened = content;
      in = content.from(0);
      source.skip(in, start);
    }
  }

  /** Adds some more bytes to the builder; false at the end. */
  boolean readInto(ByteBuilder bytes) {
    int most = source.isPlain() ? Sizes.clamp(source.size() - start, 1, Head.SIZE) : Head.SIZE;
    int count = source.read(in, bytes.reserve(most), bytes.size(), most);
    bytes.resize(bytes.size() + Math.max(0, count));
    return count >= 0;
  }

  static void dropStart(ByteBuilder bytes, int count) {
    System.arraycopy(bytes.array(), count, bytes.array(), 0, bytes.size() - count);
    bytes.resize(bytes.size() - count);
  }

  /** Where the last whole record ends, if a record starts where the cursor does. */
  long lastRecordEnd(Cutter cutter, int longestRecord) {
    ByteBuilder rest = new ByteBuilder(0);
    long end = start;
    while (readInto(rest)) {
      int whole = cutter.wholeLength(rest.array(), rest.size());
      dropStart(rest, whole);
      end += whole;
      if (rest.size() > longestRecord) {
        throw new Failure(
            source.name()
                + " has a record that is longer than the limit of "
                + Sizes.describe(longestRecord)
                + "; look for an unclosed quote, or raise --memory");
      }
    }
    return end;
  }

  /** Where the next line starts, or else the content ends. */
  long nextLineStart() {
    ByteBuilder bytes = new ByteBuilder(0);
    long place = start;
    for (; readInto(bytes); bytes.resize(0)) {
      int newline = Search.indexOf(bytes.array(), 0, bytes.size(), '\n');
      if (newline < bytes.size()) {
        return place + newline + 1;
      }
      place += bytes.size();
    }
    return place;
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(opened);
  }
}
