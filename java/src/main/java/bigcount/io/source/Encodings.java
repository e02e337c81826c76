package bigcount.io.source;

import bigcount.base.Ascii;
import bigcount.base.Failure;
import bigcount.base.Search;
import bigcount.base.Sizes;
import bigcount.base.Utf8;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;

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

  /** The wide encoding in which a start with zero bytes reads as text, or null. */
  private static String unmarked(Head head) {
    int size = Math.min(head.size(), SAMPLE_SIZE);
    if (Search.indexOf(head.bytes(), 0, size, 0) == size) {
      return null;
    }
    // Any two printable bytes are some character in UTF-16, so those alone show no other script.
    boolean printable = Ascii.text(head.bytes(), 0, size).matches("[\\x00\\n-\\x7F]*");
    for (String name : List.of("UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE")) {
      String text = new String(head.bytes(), 0, size, Charset.forName(name));
      long lines = text.chars().filter(next -> next == '\n').count();
      boolean hasLines = 3 * lines > 2 * Search.count(head.bytes(), 0, size, '\n');
      boolean latin = 2 * text.chars().filter(next -> next < 0x100).count() > text.length();
      // The sample may end inside a character.
      boolean valid = text.matches("[^\\x00\\uFFFD]*" + (size < head.size() ? "\\uFFFD?" : ""));
      if (valid && (latin ? hasLines || size >= 16 : !printable && hasLines && lines > 1)) {
        return name;
      }
    }
    return null;
  }
}
