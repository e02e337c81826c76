package bigcount.key;

import bigcount.base.ByteBuilder;
import bigcount.base.Search;
import bigcount.base.Words;

/**
 * A key of several fields, as bytes that sort field by field. A zero byte ends each field but the
 * last; inside those, the bytes 0 and 1 are written as 1 1 and 1 2. The last field is stored as it
 * is, so a tuple of one field is that field, and what follows a row's group is an ordinary key.
 */
public final class Tuple {
  public static final int FIELD_END = 0;
  private static final int ESCAPE = 1;
  private static final int SHORT_FIELD = 32;

  private Tuple() {}

  /**
   * Appends a field that is not the last, with its end. The field may lie in {@code out} itself.
   */
  public static void addField(byte[] bytes, int from, int to, ByteBuilder out) {
    if (to - from <= SHORT_FIELD && addShortField(bytes, from, to - from, out)) {
      return;
    }
    if (!Search.hasByteBelow(bytes, from, to, ESCAPE + 1)) {
      out.add(bytes, from, to).add(FIELD_END);
      return;
    }
    for (int at = from; at < to; at++) {
      if (bytes[at] == FIELD_END || bytes[at] == ESCAPE) {
        out.add(ESCAPE).add(bytes[at] + 1);
      } else {
        out.add(bytes[at]);
      }
    }
    out.add(FIELD_END);
  }

  /** Copies two words at a time; false if a byte must be escaped. */
  private static boolean addShortField(byte[] bytes, int from, int length, ByteBuilder out) {
    byte[] target = out.reserve(SHORT_FIELD + 1);
    int at = out.size();
    long found = 0;
    for (int done = 0; done < length; done += 2 * Long.BYTES) {
      long low = Words.get(bytes, from + done);
      long high = Words.get(bytes, from + done + Long.BYTES);
      Words.put(target, at + done, low);
      Words.put(target, at + done + Long.BYTES, high);
      found |= Words.below(low, ESCAPE + 1) & Words.lowMask(length - done);
      found |= Words.below(high, ESCAPE + 1) & Words.highMask(length - done);
    }
    target[at + length] = FIELD_END;
    out.resize(found == 0 ? at + length + 1 : at);
    return found == 0;
  }

  /** Where the field that starts at {@code from} ends, unless it is the last. */
  public static int fieldEnd(byte[] bytes, int from, int to) {
    return Search.indexOf(bytes, from, to, FIELD_END);
  }

  /** Where the tuple goes on behind so many fields. */
  public static int skip(byte[] bytes, int from, int to, int fields) {
    int at = from;
    for (int left = fields; left > 0; left--) {
      at = Math.min(to, fieldEnd(bytes, at, to) + 1);
    }
    return at;
  }

  /** Appends the text of a field that is not the last. */
  public static void appendText(byte[] bytes, int from, int to, ByteBuilder out) {
    int plain = from;
    for (int at = Search.indexOf(bytes, from, to, ESCAPE);
        at < to;
        at = Search.indexOf(bytes, plain, to, ESCAPE)) {
      out.add(bytes, plain, at).add(bytes[at + 1] - 1);
      plain = at + 2;
    }
    out.add(bytes, plain, to);
  }
}
