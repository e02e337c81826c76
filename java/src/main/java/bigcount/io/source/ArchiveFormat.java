package bigcount.io.source;

import java.util.Arrays;
import org.apache.commons.compress.archivers.tar.TarUtils;

/** Knows an archive by its first bytes. Text, which has no zero byte, loads no library. */
enum ArchiveFormat {
  TAR,
  ZIP;

  private static final int TAR_HEADER_SIZE = 512;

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
    if (head.size() < TAR_HEADER_SIZE
        || head.byteAt(0) == 0
        || head.byteAt(TAR_HEADER_SIZE - 1) != 0) {
      return false;
    }
    try {
      return TarUtils.verifyCheckSum(Arrays.copyOf(head.bytes(), TAR_HEADER_SIZE));
    } catch (IllegalArgumentException noOctalNumber) {
      return false;
    }
  }
}
