package bigcount.base;

/** The backslash escapes that keep a CSV field on one line and in one column. */
public final class Escapes {
  private static final String RAW = "\n\r\t\\";
  private static final String LETTERS = "nrt\\";

  private Escapes() {}

  public static void escape(byte[] bytes, int from, int to, ByteBuilder out) {
    int plain = from;
    for (int at = from; at < to; at++) {
      int index = bytes[at] == '\\' || bytes[at] >> 4 == 0 ? RAW.indexOf(bytes[at]) : -1;
      if (index >= 0) {
        out.add(bytes, plain, at).add('\\').add(LETTERS.charAt(index));
        plain = at + 1;
      }
    }
    out.add(bytes, plain, to);
  }

  public static void unescape(byte[] bytes, int from, int to, ByteBuilder out) {
    for (int at = from; at < to; at++) {
      int index = bytes[at] == '\\' && at + 1 < to ? LETTERS.indexOf(bytes[at + 1]) : -1;
      if (index >= 0) {
        at++;
      }
      out.add(index >= 0 ? RAW.charAt(index) : bytes[at]);
    }
  }

  /** For a field that cannot hold a line end, and whose backslashes must stay as they are. */
  public static void escapeTabs(byte[] bytes, int from, int to, ByteBuilder out) {
    int plain = from;
    for (int tab; (tab = Search.indexOf(bytes, plain, to, '\t')) < to; plain = tab + 1) {
      out.add(bytes, plain, tab).add('\\').add('t');
    }
    out.add(bytes, plain, to);
  }

  /** Whether an odd number of backslashes, none before {@code from}, stands before a place. */
  public static boolean isEscaped(byte[] bytes, int from, int place) {
    int at = place;
    while (at > from && bytes[at - 1] == '\\') {
      at--;
    }
    return (place - at) % 2 == 1;
  }
}
