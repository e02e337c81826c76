package bigcount.base;

/**
 * An unsigned long as the number of its bytes and then those, highest first. These sort as it does.
 */
public final class SizedNumber {
  private SizedNumber() {}

  public static void append(long value, ByteBuilder out) {
    int width = Words.width(value);
    byte[] bytes = out.reserve(1 + Long.BYTES);
    bytes[out.size()] = (byte) width;
    Words.put(bytes, out.size() + 1, Long.reverseBytes(value << (-width << 3)));
    out.resize(out.size() + 1 + width);
  }

  public static long read(byte[] bytes, int at) {
    return Long.reverseBytes(Words.get(bytes, at + 1) & Words.lowMask(bytes[at]))
        >>> (-bytes[at] << 3);
  }

  /** Where the number that starts here ends. */
  public static int skip(byte[] bytes, int at) {
    return at + 1 + bytes[at];
  }
}
