package bigcount.io.source;

import bigcount.base.Failure;
import bigcount.base.FileBytes;
import bigcount.base.Sizes;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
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
  private static final int MOST_PACKINGS = 5;

  private final List<InputStream> layers = new ArrayList<>();
  private final CountingStream stored;
  private Head head;
  private String nameInArchive;
  private long decoderMemory;

  private Content(InputStream raw, String nameInArchive) {
    stored = new CountingStream(raw);
    this.nameInArchive = nameInArchive;
  }

  /** The decompressing programs may take {@code memoryLimit} between them. */
  static Content open(Source source, InputStream raw, long memoryLimit) throws IOException {
    Content content = new Content(raw, source.nameInArchive());
    try {
      content.push(content.stored);
      if (!source.isPlain()) {
        content.unpack(source, memoryLimit);
        content.decode(source.name(), source.decoding());
        if (source.excerpt().to() != Excerpt.WHOLE.to()) {
          content.push(firstBytes(content.from(0), source.excerpt().to()));
        }
      }
      return content;
    } catch (IOException | RuntimeException e) {
      content.close();
      throw e;
    }
  }

  /** Whether the bytes are no text, as compressed ones never are. */
  public static boolean isBinary(Head head) {
    return BinaryFormats.holdsControlBytes(head);
  }

  private void unpack(Source source, long memoryLimit) throws IOException {
    String inputName = source.name();
    String name = inputName;
    for (int depth = 0; depth <= MOST_PACKINGS; depth++) {
      ArchiveFormat archive = ArchiveFormat.of(head);
      Compression compression = Compression.of(name, head);
      if (archive != null) {
        boolean wholeFile = depth == 0 && !source.isStream();
        ArchivedFile file = archive.open(inputName, wholeFile ? source.path() : null, from(0));
        name = file.start();
        nameInArchive = name;
        push(file);
      } else if (compression != null) {
        name = "";
        push(decompressed(compression, memoryLimit));
      } else {
        BinaryFormats.refuse(inputName, name, head);
        return;
      }
    }
    throw new IOException("it is packed more than " + MOST_PACKINGS + " times; unpack it first");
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
  }

  static InputStream firstBytes(InputStream in, long count) throws IOException {
    return BoundedInputStream.builder().setInputStream(in).setMaxCount(count).get();
  }

  private void push(InputStream layer) throws IOException {
    layers.add(layer);
    head = Head.read(layer).withName(nameInArchive);
  }

  /** How much of the input, as it is stored, has been consumed. Any thread may ask. */
  public long storedBytesRead() {
    return stored.count();
  }

  public long decoderMemory() {
    return decoderMemory;
  }

  public Head head() {
    return head;
  }

  /** The content from a place in its head on. It can be read once. */
  public InputStream from(int start) {
    return head.followedBy(start, layers.get(layers.size() - 1));
  }

  /** Copies the content into a file, which then stands for its source. */
  public Source store(Source origin, Path file) {
    byte[] buffer = new byte[Head.SIZE];
    InputStream in = from(0);
    try (FileChannel out =
        FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
      for (int count; (count = origin.read(in, buffer, 0, buffer.length)) >= 0; ) {
        FileBytes.write(out, buffer, 0, count);
      }
    } catch (IOException e) {
      throw Failure.cannotWriteTemporary(file, e);
    } finally {
      close();
    }
    return origin.storedIn(file, nameInArchive);
  }

  @Override
  public void close() {
    for (InputStream layer : layers) {
      IOUtils.closeQuietly(layer);
    }
  }
}
