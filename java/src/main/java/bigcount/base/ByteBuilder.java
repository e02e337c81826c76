package bigcount.base;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A growing run of bytes with slack behind it. */
public final class ByteBuilder {
  private static final int DOUBLING_LIMIT = 1 << 20;

  private byte[] bytes;
  private int size;

  public ByteBuilder(int capacity) {
    bytes = new byte[capacity + Words.SLACK];
  }

  /** The backing array, which any call that adds bytes may replace. */
  public byte[] array() {
    return bytes;
  }

  public int size() {
    return size;
  }

  /** Cuts the content short, or takes in bytes written straight into reserved room. */
  public void resize(int newSize) {
    size = newSize;
  }

  /** Empties it. */
  public ByteBuilder clear() {
    size = 0;
    return this;
  }

  /** Makes room for more bytes and returns the backing array. */
  public byte[] reserve(int more) {
    if (more > bytes.length - Words.SLACK - size) {
      grow(more);
    }
    return bytes;
  }

  private void grow(int more) {
    // Big buffers grow gently: they count against the memory cap.
    int step = Math.max(Math.min(bytes.length, DOUBLING_LIMIT), bytes.length >> 2);
    bytes = Arrays.copyOf(bytes, Math.max(size + more + Words.SLACK, bytes.length + step));
  }

  public ByteBuilder add(int value) {
    reserve(1)[size++] = (byte) value;
    return this;
  }

  public ByteBuilder add(byte[] source, int from, int to) {
    System.arraycopy(source, from, reserve(to - from), size, to - from);
    size += to - from;
    return this;
  }

  /** Faster than {@link #add(byte[], int, int)} for a few bytes; the source must have slack. */
  public ByteBuilder addShort(byte[] source, int from, int to) {
    Words.copy(source, from, reserve(to - from), size, to - from);
    size += to - from;
    return this;
  }

  /** The other may be this one. */
  public ByteBuilder add(ByteBuilder other) {
    return add(other.bytes, 0, other.size);
  }

  public ByteBuilder add(byte[] source) {
    return add(source, 0, source.length);
  }

  public ByteBuilder add(String text) {
    return add(text.getBytes(StandardCharsets.UTF_8));
  }

  /** Adds nothing if the count is negative. */
  public ByteBuilder addBlanks(int count) {
    for (int left = count; left > 0; left--) {
      add(' ');
    }
    return this;
  }

  /** Adds eight bytes, lowest first. */
  public ByteBuilder addWord(long word) {
    Words.put(reserve(8), size, word);
    size += 8;
    return this;
  }

  /** Adds an integer in decimal. */
  public ByteBuilder addInteger(long value) {
    size = Digits.write(value, reserve(Digits.MAX_LENGTH), size);
    return this;
  }

  public byte[] toArray() {
    return Arrays.copyOf(bytes, size);
  }

  @Override
  public String toString() {
    return new String(bytes, 0, size, StandardCharsets.UTF_8);
  }
}
