package bigcount.io.source;

import bigcount.base.Ascii;
import bigcount.base.Failure;
import bigcount.base.Search;
import bigcount.base.Sizes;
import bigcount.base.Utf8;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Decides an input's character set: by its byte order mark, or else by what the user said. */
final class Encodings {
  private static final int SAMPLE_SIZE = 4 * Sizes.KB;

  private Encodings() {}

  /** UTF-8 means that the bytes pass as they are. */
  static Charset of(String name, Head head, Decoding decoding) {
    Charset given = decoding.charset();
    Charset marked = marked(head);
    if (marked != null) {
      return marked;
    }
    if (decoding.mayBeUtf8() && isClearlyUtf8(head, given)) {
      return StandardCharsets.UTF_8;
    }
    boolean needsMark = given.name().equals("UTF-16") || given.name().equals("UTF-32");
    if (needsMark && head.size() > 0) {
      throw new Failure(
          name + " has no byte order mark; give --encoding " + given + "LE or " + given + "BE");
    }
    String likely = decoding.encoding().isEmpty() ? unmarked(head) : null;
    if (likely != null) {
      throw new Failure(
          name + " looks like " + likely + " with no byte order mark; give --encoding " + likely);
    }
    return given;
  }

  /** Plain ASCII tells only against a character set whose letters are wider than a byte. */
  private static boolean isClearlyUtf8(Head head, Charset given) {
    int end = head.complete() ? head.size() : head.size() - 3;
    boolean tells = given.name().startsWith("UTF-");
    for (int at = 0; at < end; ) {
      int point = Utf8.codePointAt(head.bytes(), at, head.size());
      if (point == 0 || Utf8.isStray(point)) {
        return false;
      }
      tells |= point > 0x7F;
      at += Utf8.length(point);
    }
    return tells;
  }

  /** The character set that a byte order mark stands for, or null. */
  static Charset marked(Head head) {
    if (head.startsWith("\u00FF\u00FE\0\0") || head.startsWith("\0\0\u00FE\u00FF")) {
      return Charset.forName("UTF-32");
    }
    if (head.startsWith("\u00FF\u00FE") || head.startsWith("\u00FE\u00FF")) {
      return StandardCharsets.UTF_16;
    }
    return head.startsWith(Ascii.BYTE_ORDER_MARK) ? StandardCharsets.UTF_8 : null;
  }

  /** The wide encoding that the places of the zero bytes point to, or null. */
  private static String unmarked(Head head) {
    int size = Math.min(head.size(), SAMPLE_SIZE);
    if (Search.indexOf(head.bytes(), 0, size, 0) == size) {
      return null;
    }
    for (boolean little : new boolean[] {true, false}) {
      if (looksLikeUtf32(head, size, little)) {
        return little ? "UTF-32LE" : "UTF-32BE";
      }
      if (looksLikeUtf16(head, size, little)) {
        return little ? "UTF-16LE" : "UTF-16BE";
      }
    }
    return null;
  }

  private static boolean looksLikeUtf32(Head head, int size, boolean little) {
    // Lines of one letter in UTF-16 are valid UTF-32 too, but only of the rarest characters.
    boolean holdsCommonCharacter = false;
    for (int at = 0; at + 4 <= size; at += 4) {
      int unit = (int) head.littleEndian(at, 4);
      int character = little ? unit : Integer.reverseBytes(unit);
      if (character < '\t' || character > Character.MAX_CODE_POINT) {
        return false;
      }
      holdsCommonCharacter |= Character.isBmpCodePoint(character);
    }
    return size >= 8 && holdsCommonCharacter;
  }

  /** In UTF-16 nearly every zero is a high byte, and nearly every newline has one beside it. */
  private static boolean looksLikeUtf16(Head head, int size, boolean little) {
    int highZeros = 0;
    int lowZeros = 0;
    int newlines = 0;
    boolean printable = true;
    for (int at = 0; at + 2 <= size; at += 2) {
      int low = head.byteAt(little ? at : at + 1);
      int high = head.byteAt(little ? at + 1 : at);
      if (low == 0 && high == 0) {
        return false;
      }
      lowZeros += low == 0 ? 1 : 0;
      highZeros += high == 0 ? 1 : 0;
      newlines += high == 0 && low == '\n' ? 1 : 0;
      printable &= high == 0 || Math.min(low, high) >= '\n' && Math.max(low, high) < 0x80;
    }
    int otherNewlineBytes = Search.count(head.bytes(), 0, size, '\n') - newlines;
    boolean hasLines = newlines > 2 * otherNewlineBytes;
    boolean latin = highZeros > size / 4 && (hasLines || size >= 16);
    boolean anotherScript = !printable && hasLines && newlines > 1;
    return size % 2 == 0 && lowZeros * 2 < highZeros && (latin || anotherScript);
  }
}
