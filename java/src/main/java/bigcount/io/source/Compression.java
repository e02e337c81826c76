package bigcount.io.source;

import bigcount.base.Sizes;
import java.util.Arrays;
import java.util.List;

/**
 * The compressed formats. gzip is inflated in the JVM. The others go through the system's programs,
 * which are faster than the Java libraries for them.
 */
public enum Compression {
  GZIP("gzip", ".gz", "\u001F\u008B"),
  ZSTD("zstd", ".zst", "(\u00B5/\u00FD"),
  BZIP2("bzip2", ".bz2", "BZh"),
  XZ("xz", ".xz", "\u00FD7zXZ\0");

  /** How far back zstd -19 and xz -6 refer. So much is always allowed, for later frames. */
  private static final long USUAL_WINDOW = 8 * Sizes.MB;

  /** What a program takes beside its window. */
  private static final long PROGRAM_MEMORY = 6 * Sizes.MB;

  /** Enough for any of the formats at its default level. */
  static final long USUAL_MEMORY = USUAL_WINDOW + PROGRAM_MEMORY;

  /** Enough for xz -9 and for zstd --long. */
  static final long LARGE_MEMORY = 128 * Sizes.MB + PROGRAM_MEMORY;

  /** The buffers of the decoders that run in the JVM. */
  static final long IN_JVM_MEMORY = 3 * Sizes.MB;

  private static final int LONGEST_MAGIC = 10;
  private static final long ZSTD_LARGEST_WINDOW = 2 * Sizes.GB;
  private static final int XZ_FIRST_BLOCK = 12;

  final String program;
  private final String extension;
  private final String magic;

  Compression(String program, String extension, String magic) {
    this.program = program;
    this.extension = extension;
    this.magic = magic;
  }

  /** By content, whatever the name; null for none. */
  static Compression of(String name, Head head) {
    for (Compression compression : values()) {
      // A file cut off inside its magic number is still a truncated one.
      boolean cutShort = head.size() < LONGEST_MAGIC && name.endsWith(compression.extension);
      if (cutShort || compression.opens(head)) {
        return compression;
      }
    }
    return null;
  }

  /** The name of the format whose signature stands at a place, or null. */
  public static String startingAt(byte[] bytes, int at, int to) {
    Head head = Head.of(Arrays.copyOfRange(bytes, at, Math.min(to, at + LONGEST_MAGIC)));
    Compression compression = of("", head);
    return compression != null ? compression.program : head.startsWith("PK\3\4") ? "zip" : null;
  }

  private boolean opens(Head head) {
    boolean hasMagic = head.startsWith(magic) && (this != BZIP2 || goesOnAsBzip2(head));
    return hasMagic || this == ZSTD && isSkippableFrame(head, 0);
  }

  /** After the level comes the magic number of a block, or that of the stream's end. */
  private static boolean goesOnAsBzip2(Head head) {
    String level = "BZh" + (char) head.byteAt(3);
    return head.startsWith(level + "1AY&SY") || head.startsWith(level + "\u0017rE8P\u0090");
  }

  /** What decoding takes, by the stream's first header. */
  long memory(Head head) {
    if (this == GZIP) {
      return IN_JVM_MEMORY;
    }
    long window = this == ZSTD ? zstdWindow(head) : this == XZ ? xzDictionary(head) : 0;
    long wholeMegabytes = Sizes.divideUp(window, Sizes.MB) * Sizes.MB;
    return Math.max(wholeMegabytes, USUAL_WINDOW) + PROGRAM_MEMORY;
  }

  /** A command that decodes standard input, and fails rather than take more than the memory. */
  List<String> command(long memory) {
    long window = memory - PROGRAM_MEMORY;
    if (this == ZSTD) {
      return List.of(
          program, "-dc", "--memory=" + Math.min(window, ZSTD_LARGEST_WINDOW) / Sizes.MB + "MB");
    }
    if (this == XZ) {
      return List.of(program, "-dc", "-T1", "--memlimit-decompress=" + (window + Sizes.MB));
    }
    return List.of(program, "-dc");
  }

  private static boolean isSkippableFrame(Head head, long at) {
    return head.littleEndian(at, 4) >>> 4 == 0x184D2A5;
  }

  /** RFC 8878, section 3.1.1.1. */
  private static long zstdWindow(Head head) {
    long frame = 0;
    while (isSkippableFrame(head, frame)) {
      frame += 8 + head.littleEndian(frame + 4, 4);
    }
    int descriptor = head.byteAt(frame + 4);
    boolean windowIsWholeContent = (descriptor & 0x20) != 0;
    long window;
    if (windowIsWholeContent) {
      int dictionaryIdLength = (1 << (descriptor & 3)) / 2;
      window = head.littleEndian(frame + 5 + dictionaryIdLength, 1 << (descriptor >> 6));
    } else {
      int code = head.byteAt(frame + 5);
      window = (8L + (code & 7)) << 7 + (code >> 3);
    }
    // No encoder writes a larger one: the program will say what is wrong with it.
    return window < 0 || window > ZSTD_LARGEST_WINDOW ? 0 : window;
  }

  /** The .xz file format, section 3.1. The last filter is LZMA2, whose one property is the size. */
  private static long xzDictionary(Head head) {
    boolean hasBlock = head.byteAt(XZ_FIRST_BLOCK) != 0;
    int flags = head.byteAt(XZ_FIRST_BLOCK + 1);
    int at = XZ_FIRST_BLOCK + 2;
    for (int sizes = Integer.bitCount(flags & 0xC0); sizes > 0; at++) {
      sizes -= head.byteAt(at) < 0x80 ? 1 : 0;
    }
    for (int earlierFilters = flags & 3; earlierFilters > 0; earlierFilters--) {
      at += 2 + head.byteAt(at + 1);
    }
    int code = head.byteAt(at + 2);
    return hasBlock && code <= 40 ? (2L + (code & 1)) << 11 + code / 2 : 0;
  }
}
