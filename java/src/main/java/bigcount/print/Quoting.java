package bigcount.print;

import bigcount.base.ByteBuilder;
import bigcount.base.NumberParser;
import bigcount.base.Utf8;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** Keeps users' text as text in JSON, in a spreadsheet and in a page. */
public final class Quoting {
  private static final String SHORT_ESCAPES = "\"\\\n\r\t";
  private static final String FORMULA_STARTS = "=+-@\t\r\n";

  private Quoting() {}

  public static String json(String text) {
    return json(text.getBytes(StandardCharsets.UTF_8));
  }

  public static String json(byte[] text) {
    ByteBuilder out = new ByteBuilder(0);
    json(text, 0, text.length, out);
    return out.toString();
  }

  /** A byte that is no UTF-8 becomes a lone surrogate, so that different keys stay different. */
  public static void json(byte[] bytes, int from, int to, ByteBuilder out) {
    out.add('"');
    int plain = from;
    for (int at = from; at < to; ) {
      if (bytes[at] >= ' ' && bytes[at] != '"' && bytes[at] != '\\' && bytes[at] != 0x7F) {
        at++;
        continue;
      }
      int point = Utf8.codePointAt(bytes, at, to);
      int end = at + Utf8.length(point);
      if (point < 0xA0 || Utf8.isStray(point)) {
        escapeJson(point, out.add(bytes, plain, at));
        plain = end;
      }
      at = end;
    }
    out.add(bytes, plain, to).add('"');
  }

  private static void escapeJson(int point, ByteBuilder out) {
    int index = SHORT_ESCAPES.indexOf(point);
    out.add('\\').add(index < 0 ? 'u' : "\"\\nrt".charAt(index));
    if (index < 0) {
      out.add(HexFormat.of().toHexDigits((char) point));
    }
  }

  static void csv(byte[] bytes, int from, int to, ByteBuilder out) {
    boolean formula = isFormula(bytes, from, to);
    boolean quoted = from == to;
    for (int at = from; at < to && !quoted; at++) {
      // Some spreadsheets also split at semicolons and tabs, which could start a formula.
      quoted = bytes[at] <= ';' && ",;\"\t\r\n".indexOf(bytes[at]) >= 0;
    }
    out.add(quoted ? "\"" : "").add(formula ? "'" : "");
    int plain = from;
    for (int at = from; quoted && at < to; at++) {
      if (bytes[at] == '"') {
        out.add(bytes, plain, at + 1);
        plain = at;
      }
    }
    out.add(bytes, plain, to).add(quoted ? "\"" : "");
  }

  /** Whether a spreadsheet would run the text. */
  public static boolean isFormula(byte[] bytes, int from, int to) {
    int first = from;
    while (first < to && bytes[first] == ' ') {
      first++;
    }
    if (first == to || FORMULA_STARTS.indexOf(bytes[first]) < 0) {
      return false;
    }
    return bytes[first] != '-' || !new NumberParser().scan(bytes, first, to);
  }

  public static String html(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }
}
