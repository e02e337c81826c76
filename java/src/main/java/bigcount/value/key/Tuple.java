package bigcount.value.key;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Search;
import bigcount.base.Slices;
import bigcount.base.Words;

/**
 * A key of several fields, as bytes that sort field by field. A zero byte ends each field but the
 * last; inside those, the bytes 0 and 1 are written as 1 1 and 1 2. The last field is stored as it
 * is, so a tuple of one field is that field, and what follows a row's group is an ordinary key.
 */
public final class Tuple {
  public static final int FIELD_END = 0;
  private static final int ESCAPE = 1;

  private Tuple() {}

  /**
   * Appends a field that is not the last, with its end. The field may lie in {@code out} itself.
   */
  public static void addField(byte[] bytes, int from, int to, ByteBuilder out) {
    int length = to - from;
    long lowMask = Words.lowMask(length);
    long highMask = Words.highMask(length);
    long low = Words.get(bytes, from) & lowMask;
    long high = Words.get(bytes, from + Long.BYTES) & highMask;
    long escaped =
        Words.below(low, ESCAPE + 1) & lowMask | Words.below(high, ESCAPE + 1) & highMask;
    // Most fields fit two words, whose next byte is then their end.
    if (length < 2 * Long.BYTES && escaped == 0) {
      byte[] target = out.reserve(2 * Long.BYTES);
      Words.put(target, out.size(), low);
      Words.put(target, out.size() + Long.BYTES, high);
      out.resize(out.size() + length + 1);
    } else if (Search.hasByteBelow(bytes, from, to, ESCAPE + 1)) {
      addEscaped(bytes, from, to, out);
    } else {
      out.addShort(bytes, from, to).add(FIELD_END);
    }
  }

  /**
   * Puts some fields in the batch's bytes, which the builder's then replace, in front of each row's
   * key.
   */
  public static void join(Slices[] leading, Batch rows, ByteBuilder out) {
    byte[] bytes = rows.bytes;
    for (int row = 0, size = rows.size; row < size; row++) {
      if (rows.kind[row] != Batch.NONE) {
        int start = out.size();
        for (Slices field : leading) {
          addField(bytes, field.from[row], field.to[row], out);
        }
        rows.to[row] = out.addShort(bytes, rows.from[row], rows.to[row]).size();
        rows.from[row] = start;
      }
    }
    rows.bytes = out.array();
  }

  private static void addEscaped(byte[] bytes, int from, int to, ByteBuilder out) {
    for (int at = from; at < to; at++) {
      if (bytes[at] == FIELD_END || bytes[at] == ESCAPE) {
        out.add(ESCAPE).add(bytes[at] + 1);
      } else {
        out.add(bytes[at]);
      }
    }
    out.add(FIELD_END);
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
    for (int at; (at = Search.indexOf(bytes, plain, to, ESCAPE)) < to; plain = at + 2) {
      out.add(bytes, plain, at).add(bytes[at + 1] - 1);
    }
    out.add(bytes, plain, to);
  }
}
