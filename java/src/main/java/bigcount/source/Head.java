package bigcount.source;

import bigcount.base.Search;
import bigcount.base.Sizes;
import bigcount.base.Words;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;

/**
 * The first bytes of an input, which tell how to read the rest.
 *
 * @param complete whether they are the whole input
 */
public record Head(byte[] bytes, int size, boolean complete) {
  /** Titles and the header must lie within this. */
  public static final int SIZE = 256 * Sizes.KB;

  public static Head read(InputStream in) throws IOException {
    byte[] bytes = new byte[SIZE + Words.SLACK];
    int size = in.readNBytes(bytes, 0, SIZE);
    return new Head(bytes, size, size < SIZE);
  }

  public static Head of(byte[] bytes) {
    return new Head(Words.padded(bytes, 0, bytes.length), bytes.length, bytes.length < SIZE);
  }

  public boolean startsWith(String prefix) {
    return Search.startsWith(bytes, size, prefix);
  }

  /** These bytes from a place on, and then the rest of the input that they were read from. */
  public InputStream followedBy(int from, InputStream rest) {
    InputStream first = new ByteArrayInputStream(bytes, from, size - from);
    // A terminal would wait for a second end of input.
    return complete ? first : new SequenceInputStream(first, rest);
  }
}
