package bigcount.io.source;

import bigcount.base.Failure;
import bigcount.base.FileBytes;
import bigcount.base.Search;
import bigcount.base.Sizes;
import bigcount.base.Words;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import org.apache.commons.io.IOUtils;

/**
 * One input, as it was when the run began.
 *
 * @param name as the user knows it
 * @param given the number, from 0, by which --input knows it; the files of an archive share one
 * @param path null for standard input when that is a stream
 * @param decoderMemory what reading it takes beside the reader's own memory, by its first header. A
 *     stream is given enough for the default levels, and is then held to that.
 */
public record Source(
    String name,
    int given,
    Path path,
    FileIdentity identity,
    ArchivedFile member,
    Kind kind,
    Decoding decoding,
    long decoderMemory,
    Excerpt excerpt) {
  /** That of a file which the user did not give as an input. */
  static final int NO_NUMBER = -1;

  private static final String STANDARD_INPUT = "standard input";
  private static final long SMALLEST_MAPPED = 32 * Sizes.MB;

  /** What can be done with an input. */
  public enum Kind {
    /** Can be cut anywhere and read in place. */
    PLAIN,
    /** Can be read again, but only from its start: it is packed, or its text must be rewritten. */
    ENCODED,
    /** An encoded file that stands for the files in it. */
    ARCHIVE,
    /** Can be read once. */
    STREAM
  }

  private static Source stream(String name, Path path, Decoding decoding) {
    long memory = Compression.USUAL_MEMORY;
    return new Source(
        name,
        NO_NUMBER,
        path,
        FileIdentity.NONE,
        ArchivedFile.NONE,
        Kind.STREAM,
        decoding,
        memory,
        Excerpt.WHOLE);
  }

  /** Stands for bytes that are in memory, in messages. */
  public static Source named(String name) {
    return stream(name, null, Decoding.TEXT);
  }

  /** Its path as the user gave it, or a dash for standard input. */
  public String operand() {
    return name.equals(STANDARD_INPUT) ? "-" : name;
  }

  public static boolean isStandardInput(String operand) {
    return operand.equals("-") || operand.equals("/dev/stdin");
  }

  /** Looks at an operand without taking anything from a stream. */
  public static Source inspect(String operand, Decoding decoding) {
    boolean standard = isStandardInput(operand);
    String name = standard ? STANDARD_INPUT : operand;
    Path path = Path.of(standard ? "/dev/stdin" : operand);
    try {
      // A file that is redirected whole can be cut in place like any other.
      boolean whole =
          standard
              ? Files.isRegularFile(path)
                  && new FileInputStream(FileDescriptor.in).getChannel().position() == 0
              : Files.readAttributes(path, BasicFileAttributes.class).isRegularFile();
      // Other processes need a name of their own for the file; a deleted one has none.
      Path real = whole ? path.toFile().getCanonicalFile().toPath() : null;
      return whole && !real.startsWith("/proc") && !real.startsWith("/sys") && Files.exists(real)
          ? Inspection.of(name, real, ArchivedFile.NONE, decoding)
          : stream(name, standard ? null : path, decoding);
    } catch (IOException e) {
      throw Failure.cannot("read " + name, e);
    }
  }

  /** This input's content, which has been copied into a file and needs no more decoding. */
  Source storedIn(Path file, boolean isDocument) {
    try {
      ArchivedFile copy = new ArchivedFile(member.name(), null);
      Source stored = new Inspection(name, file.toRealPath(), copy, decoding).source(Kind.PLAIN, 0);
      return stored.as(name, given, decoding.withRecords(isDocument ? "." : null));
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** A file whose deflated bytes lie in this zip archive. */
  Source member(ArchivedFile file) {
    long memory = Compression.IN_JVM_MEMORY;
    return new Source(name, given, path, identity, file, Kind.ENCODED, decoding, memory, excerpt);
  }

  /** The same input under another name and number, or to be decoded in another way. */
  public Source as(String own, int number, Decoding way) {
    return new Source(own, number, path, identity, member, kind, way, decoderMemory, excerpt);
  }

  /** Where a record of a JSON document starts, by its number, if the document can be read again. */
  public String placeOfRecord(long number) {
    if (!isEncoded()) {
      return "record " + number;
    }
    try (Content text = as(name, given, decoding.withRecords(null)).open()) {
      return new JsonDocument(text.from(0), text.head(), decoding.records()).placeOf(number);
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** This file, of which only a part is to be read. A plain one then seems to end with that. */
  public Source with(Excerpt part) {
    long end = isPlain() ? Math.min(size(), part.to()) : size();
    try {
      FileIdentity own =
          end == size() ? identity : FileIdentity.of(identity.start(), FileSample.of(path, end));
      // The new sample says something of the file as it was only if the old one still holds.
      identity.check(path);
      return new Source(name, given, path, own, member, kind, decoding, decoderMemory, part);
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** How many stored bytes of a file the run reads; 0 for a stream. */
  public long size() {
    return member.offset() > 0 ? member.size() : identity.size();
  }

  /** Whether a file is compressed or comes from an archive. */
  public boolean isPacked() {
    return decoderMemory > 0 || isMember();
  }

  public boolean isMember() {
    return !member.name().isEmpty();
  }

  public boolean isArchive() {
    return kind == Kind.ARCHIVE;
  }

  /**
   * Words that change whenever a file does, on any run, and for a plain file also when it is
   * renamed. Empty if it changed so lately that a further change might get the same time.
   */
  public String stamp() {
    FileState state = identity.start();
    return state.hasSettled() && !isMember()
        ? version() + " " + (isPacked() ? 0 : state.changed()) + " " + identity.sampleChecksum()
        : "";
  }

  public long inode() {
    return identity.start().inode();
  }

  public long modified() {
    return identity.start().modified();
  }

  public boolean isPlain() {
    return kind == Kind.PLAIN;
  }

  public boolean isEncoded() {
    return kind == Kind.ENCODED || isArchive();
  }

  public boolean isStream() {
    return kind == Kind.STREAM;
  }

  /** Changes with the file. It holds only on the machine where the run began. */
  public String version() {
    return size() + " " + inode() + " " + modified();
  }

  /** Whether a file is larger now than when the run began. */
  public boolean hasGrown() {
    return path.toFile().length() > identity.start().size();
  }

  /** The first bytes of its content. Nothing more can be had of a stream afterwards. */
  public Head head() {
    try (Content content = open()) {
      return content.head();
    }
  }

  /** Fails if a file no longer begins with the bytes that it had when the run began. */
  public void checkUnchanged() {
    try {
      if (kind != Kind.STREAM) {
        identity.check(path);
      }
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** Up to {@code most} stored bytes of a file. */
  public byte[] bytesAt(long from, int most) {
    byte[] bytes = new byte[(int) Math.min(most, size() - from)];
    try (InputStream in = range(from, from + bytes.length)) {
      in.readNBytes(bytes, 0, bytes.length);
      return bytes;
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  public FileRange range(long from, long to) {
    return range(from, to, 0);
  }

  /** Maps up to {@code window} bytes at a time, if that is not 0 and the range is large. */
  public FileRange range(long from, long to, long window) {
    boolean mapped = window > 0 && to - from >= SMALLEST_MAPPED;
    FileRange range = null;
    try {
      range = mapped ? new MappedRange(path, from, to, window) : new FileRange(path, from, to);
      // After the opening, so that no other file can take the name in between.
      identity.check(path);
      return range;
    } catch (IOException e) {
      IOUtils.closeQuietly(range);
      throw unreadable(e);
    }
  }

  public Content open() {
    return open(decoderMemory);
  }

  /** For a stream that is opened before the memory is shared out, and so may ask for much of it. */
  public Content openFirst() {
    return open(Compression.LARGE_MEMORY);
  }

  private Content open(long memoryLimit) {
    try {
      return new Content(this, openStored(), memoryLimit);
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  private InputStream openStored() throws IOException {
    if (isStream()) {
      return path == null
          ? new FileInputStream(FileDescriptor.in)
          : new FileInputStream(path.toFile());
    }
    InputStream stored = range(member.offset(), member.offset() + size());
    return member.offset() > 0 ? member.asGzip(stored) : stored;
  }

  /** How many newlines a stretch of a plain file holds. */
  public long newlines(long from, long to) {
    try (FileRange in = range(from, to)) {
      return skip(in, to - from);
    }
  }

  /** Reads past so many bytes of this source's stream, and returns how many were newlines. */
  public long skip(InputStream in, long length) {
    byte[] buffer = new byte[Sizes.clamp(length, 0, Head.SIZE) + Words.SLACK];
    long newlines = 0;
    for (long left = length; left > 0; ) {
      int count = read(in, buffer, 0, Sizes.clamp(left, 0, Head.SIZE));
      if (count < 0) {
        throw unreadable(FileRange.truncated());
      }
      newlines += Search.count(buffer, 0, count, '\n');
      left -= count;
    }
    return newlines;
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
