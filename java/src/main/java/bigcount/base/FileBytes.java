package bigcount.base;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32C;

/** Whole reads and writes, and the checksum of stored bytes. */
public final class FileBytes {
  /** The JDK copies through a native buffer as big as the request, outside the heap limit. */
  public static final int LARGEST_TRANSFER = 256 * Sizes.KB;

  private FileBytes() {}

  /** Fills the range from a place in the file; false if the file ends first. */
  public static boolean read(FileChannel file, long position, byte[] into, int from, int length)
      throws IOException {
    for (int done = 0; done < length; ) {
      int step = Math.min(length - done, LARGEST_TRANSFER);
      int got = file.read(ByteBuffer.wrap(into, from + done, step), position + done);
      if (got < 0) {
        return false;
      }
      done += got;
    }
    return true;
  }

  public static void write(WritableByteChannel file, byte[] bytes, int from, int length)
      throws IOException {
    for (int done = 0; done < length; ) {
      int step = Math.min(length - done, LARGEST_TRANSFER);
      done += file.write(ByteBuffer.wrap(bytes, from + done, step));
    }
  }

  public static int checksum(byte[] bytes, int from, int to) {
    CRC32C crc = new CRC32C();
    crc.update(bytes, from, to - from);
    return (int) crc.getValue();
  }

  /** The first so many, big-endian. */
  public static byte[] ofLongs(long[] words, int count) {
    ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES * count);
    bytes.asLongBuffer().put(words, 0, count);
    return bytes.array();
  }

  public static long[] toLongs(byte[] bytes) {
    long[] words = new long[bytes.length / Long.BYTES];
    ByteBuffer.wrap(bytes).asLongBuffer().get(words);
    return words;
  }

  /** A file under /proc or /sys, which must be read in one go; empty if there is none. */
  public static String ofKernel(String file) {
    try (InputStream in = new FileInputStream(file)) {
      return new String(in.readNBytes(8 * Sizes.KB), StandardCharsets.UTF_8);
    } catch (IOException absent) {
      return "";
    }
  }
}
