package bigcount.io.output;

import bigcount.base.Sizes;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/** Compresses a result on its way out, at gzip's fastest level. */
final class GzipEncoder extends GZIPOutputStream {
  private final byte[] piece = new byte[64 * Sizes.KB];

  GzipEncoder(OutputStream compressed) throws IOException {
    super(compressed, 64 * Sizes.KB);
    def.setLevel(Deflater.BEST_SPEED);
  }

  /** Takes some of the bytes, and returns how many. */
  int write(ByteBuffer bytes) throws IOException {
    int length = Math.min(bytes.remaining(), piece.length);
    bytes.get(piece, 0, length);
    write(piece, 0, length);
    return length;
  }
}
