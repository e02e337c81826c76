package bigcount.io.source;

/** Knows an archive by its first bytes. It loads no library, since every input is tried. */
enum ArchiveFormat {
  TAR,
  ZIP;

  private static final int TAR_HEADER_SIZE = 512;
  private static final int TAR_CHECKSUM_START = 148;
  private static final int TAR_CHECKSUM_END = 156;

  /** Null for none. */
  static ArchiveFormat of(Head head) {
    if (isTar(head)) {
      return TAR;
    }
    boolean zip =
        head.startsWith("PK\3\4")
            || head.startsWith("PK\5\6")
            || head.startsWith("PK\7\bPK")
            || head.startsWith("PK00PK\3\4");
    return zip ? ZIP : null;
  }

  /** The oldest tars have no magic number, but every header holds the sum of its bytes in octal. */
  private static boolean isTar(Head head) {
    if (head.size() < TAR_CHECKSUM_END || head.byteAt(0) == 0) {
      return false;
    }
    int stated = 0;
    for (int at = TAR_CHECKSUM_START; at < TAR_CHECKSUM_END; at++) {
      int next = head.byteAt(at);
      if (next >= '0' && next <= '7') {
        stated = stated * 8 + next - '0';
      } else if (next != ' ' && next != 0) {
        return false;
      }
    }
    int sum = 0;
    for (int at = 0; at < TAR_HEADER_SIZE; at++) {
      sum += at >= TAR_CHECKSUM_START && at < TAR_CHECKSUM_END ? ' ' : head.byteAt(at);
    }
    return sum == stated && head.byteAt(TAR_HEADER_SIZE - 1) == 0;
  }
}
