package bigcount.io.source;

import bigcount.base.Failure;
import bigcount.base.Sizes;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;

/**
 * An open input as plain bytes: unpacked and, for text, in UTF-8 with newlines. Each step is a
 * stream over the one before, and is chosen by the head of that one.
 */
public final class Content implements Closeable {
  static final int MOST_PACKINGS = 5;

  private static final int FETCHED_BUFFERS = 12;

  private final List<InputStream> layers = new ArrayList<>();
  private final CountingStream stored;
  private Head head;
  private final Source source;
  private long decoderMemory;
  private long consumed;
  private boolean isDocument;

  /** The decompressing programs may take {@code memoryLimit} between them. */
  Content(Source source, InputStream raw, long memoryLimit) throws IOException {
    this.source = source;
    stored = new CountingStream(raw);
    // A plain file whose records are named is a copy of them.
    isDocument = source.isPlain() && source.decoding().namesRecords();
    try {
      push(stored);
      if (!source.isPlain()) {
        unpackAndDecode(memoryLimit);
      }
    } catch (IOException | RuntimeException e) {
      close();
      throw e;
    }
  }

  static boolean isPacked(String name, Head head) {
    return ArchiveFormat.opens(head) || Compression.of(name, head) != null;
  }

  /** Whether it is to be read by {@link Archive}. */
  public boolean isArchive() {
    return ArchiveFormat.opens(head);
  }

  /** Whether it is a file's own bytes. */
  boolean isAsStored() {
    return layers.size() == 1 && !source.isStream();
  }

  static IOException packedTooOften() {
    return new IOException("it is packed more than " + MOST_PACKINGS + " times; unpack it first");
  }

  private void unpackAndDecode(long memoryLimit) throws IOException {
    String name = source.isMember() ? source.member().name() : source.name();
    for (Compression packing; !isArchive() && (packing = Compression.of(name, head)) != null; ) {
      if (layers.size() > MOST_PACKINGS) {
        throw packedTooOften();
      }
      name = "";
      push(decompressed(packing, memoryLimit));
    }
    if (!isArchive()) {
      BinaryFormats.refuse(source.name(), name, head);
      decode(source.name(), source.decoding());
      long end = source.excerpt().to();
      if (end != Excerpt.WHOLE.to()) {
        push(BoundedInputStream.builder().setInputStream(from(0)).setMaxCount(end).get());
      }
    }
  }

  private InputStream decompressed(Compression compression, long memoryLimit) throws IOException {
    long memory = compression.memory(head);
    decoderMemory += memory;
    if (compression == Compression.GZIP) {
      return new GzipMembers(from(0));
    }
    if (decoderMemory > memoryLimit) {
      if (layers.size() > 1) {
        throw new IOException(
            "it holds " + compression.program + " data inside other packing; unpack it first");
      }
      String needs = compression.program + " needs " + Sizes.describe(memory) + " of memory for it";
      throw new IOException(
          needs + ", and a pipe gets " + Sizes.describe(memoryLimit) + "; name the file itself");
    }
    return new Decompressor(compression, memory, from(0));
  }

  private void decode(String name, Decoding decoding) throws IOException {
    if (!decoding.text() || SavedFile.opens(head.bytes(), head.size())) {
      return;
    }
    SavedFile.refuseByStart(name, head, decoding);
    push(SavedFile.checkingEnd(from(0)));
    Charset charset = Encodings.of(name, head, decoding);
    if (charset != StandardCharsets.UTF_8) {
      push(new Transcoder(from(0), charset));
    }
    if (decoding.skipsLeadingNuls() && head.startsWith("\0")) {
      push(LeadingNuls.skip(from(0)));
    }
    if (ReturnsToNewlines.isNeeded(head) || ReturnsToNewlines.mayBeNeeded(head)) {
      push(new ReturnsToNewlines(from(0)));
    }
    if (decoding.footerLines() > 0) {
      push(new WithoutFooter(from(0), decoding.footerLines()));
    }
    if (decoding.findsDocumentIn(head)) {
      isDocument = true;
      // Only one thread can make the lines, so it waits neither for the input nor for its readers.
      push(ReadAhead.of(from(0), FETCHED_BUFFERS));
      push(new JsonDocument(from(0), head, decoding.records()));
      push(ReadAhead.of(from(0), FETCHED_BUFFERS));
    }
  }

  private void push(InputStream layer) throws IOException {
    layers.add(layer);
    Head read = Head.read(layer);
    head = new Head(read.bytes(), read.size(), read.complete(), source.member().name(), isDocument);
  }

  /** How much of the stored input has been consumed since the last call, on any thread. */
  public synchronized long newlyConsumed() {
    long before = consumed;
    consumed = stored.count();
    return consumed - before;
  }

  public long decoderMemory() {
    return decoderMemory;
  }

  public Head head() {
    return head;
  }

  /** The content from a place in its head on. It can be read once. */
  public InputStream from(int start) {
    InputStream first = new ByteArrayInputStream(head.bytes(), start, head.size() - start);
    // A terminal would wait for a second end of input.
    return head.complete() ? first : new SequenceInputStream(first, layers.get(layers.size() - 1));
  }

  /** Copies the content into a file, which then stands for its source. */
  public Source store(Path file) {
    try (this) {
      return source.storedIn(copy(source, from(0), file), isDocument);
    }
  }

  /** Writes the rest of a source's stream to a new file, which it returns. */
  static Path copy(Source origin, InputStream in, Path file) {
    byte[] buffer = new byte[64 * Sizes.KB];
    try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.CREATE_NEW)) {
      for (int count; (count = origin.read(in, buffer, 0, buffer.length)) >= 0; ) {
        out.write(buffer, 0, count);
      }
      return file;
    } catch (IOException e) {
      throw Failure.cannotWriteTemporary(file, e);
    }
  }

  @Override
  public void close() {
    // An outer layer's thread may be waiting in an inner one.
    for (int layer = layers.size() - 1; layer >= 0; layer--) {
      IOUtils.closeQuietly(layers.get(layer));
    }
  }
}
