package bigcount.io.source;

import java.util.Arrays;
import org.apache.commons.compress.archivers.tar.TarUtils;

/** Knows an archive by its first bytes. Text, which has no zero byte, loads no library. */
final class ArchiveFormat {
  /** The size of a tar header, to a multiple of which each file is padded. */
  static final int TAR_RECORD = 512;

  private ArchiveFormat() {}

  /** Whether a tar or a zip archive starts so. */
  static boolean opens(Head head) {
    return isTar(head)
        || head.startsWith("PK\3\4")
        || head.startsWith("PK\5\6")
        || head.startsWith("PK\7\bPK")
        || head.startsWith("PK00PK\3\4");
  }

  /** The oldest tars have no magic number, but every header holds the sum of its bytes in octal. */
  static boolean isTar(Head head) {
    if (head.size() < TAR_RECORD || head.byteAt(0) == 0 || head.byteAt(TAR_RECORD - 1) != 0) {
      return false;
    }
    try {
      return TarUtils.verifyCheckSum(Arrays.copyOf(head.bytes(), TAR_RECORD));
    } catch (IllegalArgumentException noOctalNumber) {
      return false;
    }
  }
}
