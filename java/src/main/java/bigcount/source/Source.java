package bigcount.source;

import bigcount.base.Failure;
import bigcount.base.FileBytes;
import bigcount.base.LengthPrefixed;
import bigcount.base.Search;
import bigcount.base.Words;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/**
 * One input, as it was when the run began.
 *
 * @param name as the user knows it
 * @param path null for standard input when that is a stream
 * @param inode tells a file from another that took its name, as when a log is rotated
 */
public record Source(
    String name, Path path, Kind kind, long size, long inode, long modified, Decoding decoding) {
  private static final String STANDARD_INPUT = "standard input";

  /** What can be done with an input. */
  public enum Kind {
    /** Can be cut anywhere and read in place. */
    PLAIN,
    /** Can be read again, but only from its start: it is compressed, or UTF-16. */
    ENCODED,
    /** Can be read once. */
    STREAM
  }

  public static boolean isStandardInput(String operand) {
    return operand.equals("-") || operand.equals("/dev/stdin");
  }

  /** Looks at an operand without taking anything from a stream. */
  public static Source inspect(String operand, Decoding decoding) {
    boolean standard = isStandardInput(operand);
    String name = standard ? STANDARD_INPUT : operand;
    try {
      if (standard) {
        return inspectStandardInput(decoding);
      }
      return inspect(name, Path.of(operand), decoding);
    } catch (IOException e) {
      throw Failure.cannot("read " + name, e);
    }
  }

  /** A file that is redirected whole can be cut in place like any other. */
  private static Source inspectStandardInput(Decoding decoding) throws IOException {
    Path device = Path.of("/dev/stdin");
    if (Files.isRegularFile(device)
        && new FileInputStream(FileDescriptor.in).getChannel().position() == 0) {
      Source file = inspect(STANDARD_INPUT, device, decoding);
      if (file.kind != Kind.STREAM) {
        return file;
      }
    }
    return new Source(STANDARD_INPUT, null, Kind.STREAM, 0, 0, 0, decoding);
  }

  static Source inspect(String name, Path path, Decoding decoding) throws IOException {
    BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
    if (attributes.isDirectory()) {
      throw new Failure(name + " is a folder; name the files in it, as in " + path.resolve("*"));
    }
    // Other processes need a name of their own for the file; a deleted one has none.
    Path real = attributes.isRegularFile() ? path.toFile().getCanonicalFile().toPath() : null;
    if (real == null
        || real.startsWith("/proc")
        || real.startsWith("/sys")
        || !Files.exists(real)) {
      return new Source(name, path, Kind.STREAM, 0, 0, 0, decoding);
    }
    long size = attributes.size();
    Source plain =
        new Source(
            name,
            real,
            Kind.PLAIN,
            size,
            inode(real),
            attributes.lastModifiedTime().toMillis(),
            decoding);
    Head head = plain.rawHead();
    boolean encoded =
        Compression.of(name, head) != null || decoding.text() && Content.needsRewriting(head);
    return encoded
        ? new Source(name, real, Kind.ENCODED, size, plain.inode, plain.modified, decoding)
        : plain;
  }

  private static long inode(Path path) throws IOException {
    return (Long) Files.getAttribute(path, "unix:ino");
  }

  /** The first bytes of a file as they are stored. */
  public Head rawHead() {
    return Head.of(bytesAt(0, Head.SIZE));
  }

  /** What reading this input takes beside the reader's own memory, as for a decompressor. */
  public long decoderMemory() {
    Compression compression = kind == Kind.ENCODED ? Compression.of(name, rawHead()) : null;
    return compression == null ? 0 : compression.memory();
  }

  /** Fails if a file no longer begins with the bytes that it had when the run began. */
  public void checkUnchanged() {
    try {
      if (kind != Kind.STREAM) {
        range(0, 0).close();
      }
      if (kind != Kind.STREAM && Files.size(path) < size) {
        throw FileRange.truncated();
      }
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** Stands for bytes that are in memory, in messages. */
  public static Source named(String name) {
    return new Source(name, null, Kind.STREAM, 0, 0, 0, Decoding.TEXT);
  }

  public void write(DataOutputStream out) throws IOException {
    LengthPrefixed.writeText(name, out);
    LengthPrefixed.writeText(path == null ? "" : path.toString(), out);
    out.writeByte(kind.ordinal());
    out.writeLong(size);
    out.writeLong(inode);
    out.writeLong(modified);
    decoding.write(out);
  }

  public static Source read(DataInputStream in) throws IOException {
    return new Source(
        LengthPrefixed.readText(in),
        Path.of(LengthPrefixed.readText(in)),
        Kind.values()[in.readByte()],
        in.readLong(),
        in.readLong(),
        in.readLong(),
        Decoding.read(in));
  }

  /** Up to {@code most} stored bytes of a file. */
  public byte[] bytesAt(long from, int most) {
    byte[] bytes = new byte[(int) Math.min(most, size - from)];
    try (InputStream in = range(from, from + bytes.length)) {
      in.readNBytes(bytes, 0, bytes.length);
      return bytes;
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  public FileRange range(long from, long to) throws IOException {
    return range(from, to, 0);
  }

  /** See {@link FileRange#open} for the window. */
  public FileRange range(long from, long to, long window) throws IOException {
    if (inode(path) != inode) {
      throw new IOException("another file took its place during the run");
    }
    return FileRange.open(path, from, to, window);
  }

  public Content open() {
    try {
      if (kind != Kind.STREAM) {
        return Content.open(name, range(0, size), path, decoding.text());
      }
      InputStream raw =
          path == null
              ? new FileInputStream(FileDescriptor.in)
              : new FileInputStream(path.toFile());
      return Content.open(name, raw, null, decoding.text());
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** How many newlines a stretch of a plain file holds. */
  public long newlines(long from, long to) {
    byte[] buffer = new byte[Head.SIZE + Words.SLACK];
    long newlines = 0;
    try (InputStream in = range(from, to)) {
      for (int count = in.read(buffer, 0, Head.SIZE);
          count > 0;
          count = in.read(buffer, 0, Head.SIZE)) {
        newlines += Search.count(buffer, 0, count, '\n');
      }
      return newlines;
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** One read from this source's stream. */
  public int read(InputStream in, byte[] bytes, int from, int most) {
    try {
      return in.read(bytes, from, Math.min(most, FileBytes.LARGEST_TRANSFER));
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  public Failure unreadable(IOException cause) {
    return Failure.cannot("read " + name, cause);
  }
}
