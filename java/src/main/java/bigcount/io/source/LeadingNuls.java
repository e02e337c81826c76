package bigcount.io.source;

import bigcount.base.Sizes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;

/** Zero bytes at the top of an input, as when a log is emptied while its writer keeps its place. */
final class LeadingNuls {
  private LeadingNuls() {}

  /** The input from its first byte that is not zero. */
  static InputStream skip(InputStream in) throws IOException {
    byte[] zeros = new byte[64 * Sizes.KB];
    byte[] bytes = new byte[zeros.length];
    for (int count = in.read(bytes); count >= 0; count = in.read(bytes)) {
      int first = Arrays.mismatch(bytes, 0, count, zeros, 0, count);
      if (first >= 0) {
        return new SequenceInputStream(new ByteArrayInputStream(bytes, first, count - first), in);
      }
    }
    return InputStream.nullInputStream();
  }
}
