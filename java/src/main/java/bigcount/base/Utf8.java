package bigcount.base;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.function.UnaryOperator;

/** Walks keys that may or may not be valid UTF-8, without losing a byte of either sort. */
public final class Utf8 {
  /** A byte that starts no valid sequence reads as this plus the byte, as in Python. */
  private static final int STRAY_BASE = 0xDC00;

  private static final int LONGEST_QUOTE = 80;

  private Utf8() {}

  /** The code point at a place; {@link #length} says how far it reaches. */
  public static int codePointAt(byte[] bytes, int at, int to) {
    int lead = bytes[at] & 0xFF;
    if (lead < 0x80) {
      return lead;
    }
    int length = Integer.numberOfLeadingZeros(~(lead << 24));
    int point = lead & (0x7F >> length);
    boolean valid = length >= 2 && length <= 4 && at + length <= to;
    for (int next = at + 1; valid && next < at + length; next++) {
      valid = (bytes[next] & 0xC0) == 0x80;
      point = point << 6 | bytes[next] & 0x3F;
    }
    valid &= point <= Character.MAX_CODE_POINT && point >> 11 != 0xD800 >> 11;
    return valid && length(point) == length ? point : STRAY_BASE + lead;
  }

  public static int length(int codePoint) {
    if (codePoint < 0x80 || isStray(codePoint)) {
      return 1;
    }
    return codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4;
  }

  public static boolean isStray(int codePoint) {
    return codePoint >> 8 == STRAY_BASE >> 8;
  }

  /** Text that cannot steer a terminal: control bytes and stray bytes become \xNN. */
  public static void appendVisible(byte[] bytes, int from, int to, ByteBuilder out) {
    for (int at = from; at < to; ) {
      int point = codePointAt(bytes, at, to);
      int end = at + length(point);
      if (isStray(point) || Character.isISOControl(point) && point != '\t' || reorders(point)) {
        out.add(HexFormat.of().withPrefix("\\x").formatHex(bytes, at, end));
      } else {
        out.add(bytes, at, end);
      }
      at = end;
    }
  }

  private static boolean reorders(int point) {
    return point >= 0x202A && point <= 0x202E || point >= 0x2066 && point <= 0x2069;
  }

  public static String visible(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    return visible(bytes, 0, bytes.length, bytes.length);
  }

  /** Visible text of about {@code most} bytes at most. */
  public static String visible(byte[] bytes, int from, int to, int most) {
    int end = from;
    while (end < to && end - from < most) {
      end += length(codePointAt(bytes, end, to));
    }
    ByteBuilder out = new ByteBuilder(end - from);
    appendVisible(bytes, from, end, out);
    return end < to ? out + "..." : out.toString();
  }

  public static String quote(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    return quote(bytes, 0, bytes.length);
  }

  /** A piece of the input for a message. */
  public static String quote(byte[] bytes, int from, int to) {
    return "'" + visible(bytes, from, to, LONGEST_QUOTE) + "'";
  }

  /** Appends what becomes of each valid stretch as a string, and stray bytes as they are. */
  public static void rewrite(
      byte[] bytes, int from, int to, UnaryOperator<String> change, ByteBuilder out) {
    int valid = from;
    for (int at = from; at <= to; ) {
      int point = at < to ? codePointAt(bytes, at, to) : 0;
      if (at == to || isStray(point)) {
        out.add(change.apply(new String(bytes, valid, at - valid, StandardCharsets.UTF_8)));
        valid = Math.min(to, at + 1);
        out.add(bytes, at, valid);
      }
      at += length(point);
    }
  }
}
