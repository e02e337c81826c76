package bigcount.io.source;

import bigcount.base.Ascii;
import bigcount.base.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;

/** Knows count files and indexes, so that neither is decoded or, if damaged, counted as text. */
public final class SavedFile {
  /** The footer's offset (8 bytes), its length (4) and its checksum (4). */
  public static final int TRAILER_SIZE = 16;

  private static final String[] MAGIC_NUMBERS = {"\u0089BCOUNT\n", "\u0089BINDEX\n"};
  private static final int SECTOR_SIZE = 512;
  private static final int LONGEST_ZERO_RUN = 128 * SECTOR_SIZE;

  private SavedFile() {}

  /** Also if it is cut short inside its magic number. */
  public static boolean opens(byte[] bytes, int size) {
    for (String magic : MAGIC_NUMBERS) {
      if (Ascii.has(bytes, 0, size, magic.substring(0, Math.min(size, magic.length())))) {
        return size > 0;
      }
    }
    return false;
  }

  /** Whether the bytes before {@code end} are a trailer that fits a file of this size. */
  public static boolean endsWithTrailer(byte[] bytes, int end, long fileSize) {
    if (end < TRAILER_SIZE) {
      return false;
    }
    ByteBuffer trailer = ByteBuffer.wrap(bytes, end - TRAILER_SIZE, TRAILER_SIZE);
    long offset = trailer.getLong();
    int length = trailer.getInt();
    return offset > 0 && length >= 0 && offset + length == fileSize - TRAILER_SIZE;
  }

  /** For an input that does not open as a saved file. */
  static void refuseByEnd(byte[] bytes, int end, long fileSize) throws IOException {
    if (endsWithTrailer(bytes, end, fileSize)) {
      throw new IOException("it is a count file or an index whose start is damaged; make it again");
    }
  }

  /**
   * Refuses what a crash leaves of a file: nothing, or sectors of zeros. A longer run of zeros is
   * left to the check of the end, and to the limit on a record.
   */
  static void refuseByStart(String name, Head head, Decoding decoding) {
    int zeros = 0;
    while (zeros < Math.min(head.size(), LONGEST_ZERO_RUN) && head.byteAt(zeros) == 0) {
      zeros++;
    }
    boolean nothingElse = zeros == head.size();
    if (name.endsWith(".counts") && (nothingElse || zeros >= SECTOR_SIZE)) {
      throw new Failure(
          "the count file " + name + " is damaged: it is empty or zeroed; make it again");
    }
    boolean zeroed = zeros >= (nothingElse ? TRAILER_SIZE : SECTOR_SIZE);
    if (zeroed && zeros < LONGEST_ZERO_RUN && !decoding.skipsLeadingNuls()) {
      throw new Failure(
          name + " begins with a run of zero bytes: it is damaged, binary, or a rotated log");
    }
  }

  /** The same bytes, whose end is checked when it comes. */
  static InputStream checkingEnd(InputStream in) {
    return new TailWatcher(in, TRAILER_SIZE) {
      @Override
      protected void atEnd(byte[] tail) throws IOException {
        refuseByEnd(tail, tail.length, count());
      }
    };
  }
}
