package bigcount.source;

import bigcount.base.Failure;
import bigcount.base.FileBytes;
import bigcount.base.Search;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/** An open input as plain bytes: decompressed and, for text, in UTF-8 with newlines. */
public final class Content implements Closeable {
  private final List<InputStream> layers = new ArrayList<>();
  private InputStream rest;
  private Head head;

  private final BoundedInputStream stored;

  private Content(InputStream raw) throws IOException {
    stored = BoundedInputStream.builder().setInputStream(raw).get();
  }

  /** {@code file} is null for a stream. Without {@code asText}, only compression is undone. */
  static Content open(String name, InputStream raw, Path file, boolean asText) throws IOException {
    Content content = new Content(raw);
    try {
      content.push(content.stored);
      content.decode(name, file, asText);
      return content;
    } catch (IOException | RuntimeException e) {
      content.close();
      throw e;
    }
  }

  private void decode(String name, Path file, boolean asText) throws IOException {
    Compression compression = Compression.of(name, head);
    if (compression != null) {
      push(Decompressor.ofStream(compression, name, from(0)));
    }
    if (asText && head.startsWith("PK\u0003\u0004")) {
      throw new Failure(name + " is a zip archive or a workbook; unpack it, or save it as CSV");
    }
    if (asText && isUtf16(head)) {
      push(
          ReaderInputStream.builder()
              .setReader(new InputStreamReader(from(0), StandardCharsets.UTF_16))
              .setCharset(StandardCharsets.UTF_8)
              .get());
    }
    if (asText && endsLinesWithReturns(head)) {
      push(new ReturnsToNewlines(from(0)));
    }
  }

  private void push(InputStream layer) throws IOException {
    layers.add(layer);
    rest = layer;
    head = Head.read(layer);
  }

  /** Whether the bytes must be rewritten before they can be cut into lines. */
  static boolean needsRewriting(Head head) {
    return isUtf16(head) || endsLinesWithReturns(head) || head.startsWith("PK\u0003\u0004");
  }

  private static boolean isUtf16(Head head) {
    return head.startsWith("\u00FF\u00FE") || head.startsWith("\u00FE\u00FF");
  }

  /** As in "CSV (Macintosh)": lines, but not one newline. */
  private static boolean endsLinesWithReturns(Head head) {
    return Search.indexOf(head.bytes(), 0, head.size(), '\n') == head.size()
        && Search.count(head.bytes(), 0, head.size(), '\r') > 1;
  }

  /** How much of the input, as it is stored, has been consumed. Any thread may ask. */
  public long storedBytesRead() {
    return stored.getCount();
  }

  public Head head() {
    return head;
  }

  /** The content from a place in its head on. It can be read once. */
  public InputStream from(int start) {
    return head.followedBy(start, rest);
  }

  /** Copies the content into a file, which then stands for its source. */
  public Source store(Source origin, Path file) {
    byte[] buffer = new byte[Head.SIZE];
    InputStream in = from(0);
    try (FileChannel out =
        FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
      for (int count = origin.read(in, buffer, 0, buffer.length);
          count >= 0;
          count = origin.read(in, buffer, 0, buffer.length)) {
        FileBytes.write(out, buffer, 0, count);
      }
      return Source.inspect(origin.name(), file, Decoding.TEXT);
    } catch (IOException e) {
      throw Failure.cannotWriteTemporary(file, e);
    } finally {
      close();
    }
  }

  @Override
  public void close() {
    for (InputStream layer : layers) {
      IOUtils.closeQuietly(layer);
    }
  }

  private static final class ReturnsToNewlines extends ProxyInputStream {
    ReturnsToNewlines(InputStream in) {
      super(in);
    }

    @Override
    public int read(byte[] bytes, int from, int length) throws IOException {
      int count = in.read(bytes, from, length);
      for (int at = from; at < from + count; at++) {
        bytes[at] = bytes[at] == '\r' ? (byte) '\n' : bytes[at];
      }
      return count;
    }
  }
}
