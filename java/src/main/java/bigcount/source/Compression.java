package bigcount.source;

import bigcount.base.Sizes;

/** The compressed formats, each read by the system's own program. */
public enum Compression {
  GZIP("gzip", ".gz", 3),
  ZSTD("zstd", ".zst", 14),
  BZIP2("bzip2", ".bz2", 6),
  XZ("xz", ".xz", 68);

  private static final int LONGEST_MAGIC = 10;

  final String program;
  public final String extension;
  private final int megabytes;

  Compression(String program, String extension, int megabytes) {
    this.program = program;
    this.extension = extension;
    this.megabytes = megabytes;
  }

  /** What the program needs for a file made at its highest ordinary level. */
  public long memory() {
    return (long) megabytes * Sizes.MB;
  }

  /** By content, whatever the name; null for none. */
  static Compression of(String name, Head head) {
    for (Compression compression : values()) {
      // A file cut off inside its magic number is still a truncated one.
      boolean stump = head.size() < LONGEST_MAGIC && name.endsWith(compression.extension);
      if (stump || compression.opens(head)) {
        return compression;
      }
    }
    return null;
  }

  private boolean opens(Head head) {
    return switch (this) {
      case GZIP -> head.startsWith("\u001F\u008B");
      case ZSTD -> head.startsWith("(\u00B5/\u00FD") || head.startsWith("P*M\u0018");
      case BZIP2 -> opensBzip2(head, "BZh" + (char) head.bytes()[3]);
      case XZ -> head.startsWith("\u00FD7zXZ\0");
    };
  }

  private static boolean opensBzip2(Head head, String level) {
    return head.startsWith(level + "1AY&SY") || head.startsWith(level + "\u0017rE8P\u0090");
  }
}
