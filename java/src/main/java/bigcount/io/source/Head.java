package bigcount.io.source;

import bigcount.base.Ascii;
import bigcount.base.Search;
import bigcount.base.Sizes;
import bigcount.base.Words;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/**
 * The first bytes of an input, which tell how to read the rest.
 *
 * @param bytes padded, so that a whole word can be read at any place
 * @param complete whether they are the whole input
 * @param name the file's name inside its archive; empty if it came from none
 * @param isDocument whether its lines have been made of the records of a JSON document
 */
public record Head(byte[] bytes, int size, boolean complete, String name, boolean isDocument) {
  /** Titles and the header must lie within this. */
  public static final int SIZE = 256 * Sizes.KB;

  /** A small input should not pay for a whole head. */
  private static final int FIRST_READ = 8 * Sizes.KB;

  public Head(byte[] bytes, int size, boolean complete) {
    this(bytes, size, complete, "", false);
  }

  public static Head read(InputStream in) throws IOException {
    byte[] bytes = new byte[FIRST_READ + Words.SLACK];
    int size = in.readNBytes(bytes, 0, FIRST_READ);
    if (size == FIRST_READ) {
      bytes = Arrays.copyOf(bytes, SIZE + Words.SLACK);
      size += in.readNBytes(bytes, size, SIZE - size);
    }
    return new Head(bytes, size, size < SIZE);
  }

  public static Head of(byte[] bytes) {
    return new Head(Words.padded(bytes), bytes.length, bytes.length < SIZE);
  }

  public boolean startsWith(String prefix) {
    return Ascii.has(bytes, 0, size, prefix);
  }

  /** Where the text starts, behind any byte order mark. */
  public int textStart() {
    return startsWith(Ascii.BYTE_ORDER_MARK) ? Ascii.BYTE_ORDER_MARK.length() : 0;
  }

  /** The unsigned byte at a place, or 0 past the end. */
  public int byteAt(long at) {
    return at < size ? bytes[(int) at] & 0xFF : 0;
  }

  /** Where the line behind a place starts, or the end. */
  public int nextLine(int at) {
    return Math.min(size, Search.indexOf(bytes, at, size, '\n') + 1);
  }

  /** The unsigned number in some bytes, of which the first is the lowest. */
  long littleEndian(long at, int length) {
    long number = 0;
    for (int index = 0; index < length; index++) {
      number |= (long) byteAt(at + index) << 8 * index;
    }
    return number;
  }
}
