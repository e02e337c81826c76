package bigcount.engine.index;

import bigcount.base.Ascii;
import bigcount.base.BadInput;
import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Digits;
import bigcount.base.Search;
import bigcount.base.Utf8;

/** Reads the keys of an exact index: integers, IPv4 addresses and CIDR ranges, amid comments. */
public final class BlockList {
  private BlockList() {}

  /**
   * Makes each text row an integer, an {@link AddressSegments#range}, or nothing if it is a
   * comment. Fails at the first row that is none of these.
   */
  public static void parse(Batch batch) {
    for (int row = 0; row < batch.size; row++) {
      if (batch.kind[row] == Batch.DECIMAL
          || batch.kind[row] == Batch.TEXT
              && !takeRange(batch, row, batch.to[row])
              && !takeCommented(batch, row)) {
        ByteBuilder key = new ByteBuilder(0);
        batch.appendKey(row, key);
        throw new BadInput(
            "an exact index holds plain integers, IPv4 addresses and CIDR ranges, and "
                + Utf8.quote(key.array(), 0, key.size())
                + " is none; use common --rows for any keys, --bloom if a few false matches will do,"
                + " or --numeric for a header or other spellings of integers");
      }
    }
  }

  private static boolean takeRange(Batch batch, int row, int to) {
    long range = range(batch.bytes, batch.from[row], to);
    if (range >= 0) {
      batch.kind[row] = Batch.ADDRESS;
      batch.number[row] = range;
    }
    return range >= 0;
  }

  /** Returns -1 if the text is no address or range. */
  private static long range(byte[] bytes, int from, int to) {
    long single = IndexKeys.address(bytes, from, to);
    if (single >= 0) {
      return AddressSegments.range(single, 32);
    }
    int slash = Search.indexOf(bytes, from, to, '/');
    int digits = to - slash - 1;
    if (digits < 1 || digits > 3 || digits > 1 && bytes[slash + 1] == '0') {
      return -1;
    }
    // Written as IPv6, an IPv4 address has 96 bits in front of it.
    int inFront = Search.indexOf(bytes, from, slash, ':') < slash ? 96 : 0;
    int prefix = (int) Digits.parse(bytes, slash + 1, digits) - inFront;
    long address = prefix >= 0 && prefix <= 32 ? IndexKeys.address(bytes, from, slash) : -1;
    return address < 0 ? -1 : AddressSegments.range(address, prefix);
  }

  private static boolean takeCommented(Batch batch, int row) {
    byte[] bytes = batch.bytes;
    int from = batch.from[row];
    int to = batch.to[row];
    int mark = Search.indexOf(bytes, from, Search.indexOf(bytes, from, to, '#'), ';');
    if (mark == to) {
      return false;
    }
    int end = Ascii.trimEnd(bytes, from, mark);
    if (end == from) {
      batch.kind[row] = opensLine(batch, row) ? Batch.NONE : Batch.TEXT;
      return batch.kind[row] == Batch.NONE;
    }
    // A semicolon may also separate keys, and taking only the first would lose the rest.
    int next = Ascii.skipBlanks(bytes, mark + 1, to);
    int nextEnd = Search.indexOf(bytes, next, Ascii.wordEnd(bytes, next, to), ';');
    if (bytes[mark] == ';'
        && (range(bytes, next, nextEnd) >= 0
            || range(bytes, from, end) < 0 && isInteger(Ascii.text(bytes, next, nextEnd)))) {
      return false;
    }
    String key = Ascii.text(bytes, from, end);
    if (end < mark && isInteger(key)) {
      batch.kind[row] = Batch.INTEGER;
      batch.number[row] = Long.parseLong(key);
      return true;
    }
    return takeRange(batch, row, end);
  }

  /** A cell such as #1001 is no comment. Saved counts, which are weighted, have no lines. */
  private static boolean opensLine(Batch batch, int row) {
    if (batch.weighted) {
      return true;
    }
    byte[] bytes = batch.bytes;
    int lineEnd = batch.recordStart[row + 1] - 1;
    int lineStart = Ascii.skipBlanks(bytes, batch.recordStart[row], lineEnd);
    int keyStart = Ascii.skipBlanks(bytes, batch.from[row], batch.to[row]);
    int behindKey = lineStart + batch.to[row] - keyStart;
    return bytes[lineStart] == bytes[keyStart]
        && (behindKey >= lineEnd || bytes[behindKey] == ' ' || bytes[behindKey] == '\r');
  }

  /** Whether the text is an integer in the spelling that would be printed. */
  private static boolean isInteger(String text) {
    try {
      return Long.toString(Long.parseLong(text)).equals(text);
    } catch (NumberFormatException noInteger) {
      return false;
    }
  }
}
