package bigcount.query.step;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Utf8;
import bigcount.base.Words;
import bigcount.format.Records;
import java.util.Locale;

/** Lower-cases text by Unicode's rules, whatever the locale. */
public final class LowerCase extends ValueStep {
  /** It has another small form at the end of a word. */
  private static final int CAPITAL_SIGMA = 0x3A3;

  /** Items lie close together, so the bytes behind one are taken along. */
  private static final int AHEAD = 512;

  LowerCase(StepInput input) {
    super(input);
  }

  @Override
  public void apply(Records records) {
    int size = records.block.size();
    // This stretch of the block has a copy in lower case, so far behind it.
    int start = 0;
    int end = 0;
    int shift = 0;
    for (int row = 0; row < records.size; row++) {
      int from = source.from[row];
      int to = source.to[row];
      if ((from < start || to > end) && from < to && records.kind[row] != Batch.NONE) {
        start = from;
        shift = records.block.size() - from;
        int wanted = records.holdsItems ? Math.min(size, to + AHEAD) : to;
        end = appendAscii(from, wanted, records.block);
        end = end < to ? from : end;
        records.block.resize(end + shift);
      }
      if (from < to && to <= end) {
        result.set(row, from + shift, to + shift);
      } else {
        applyTo(records, row);
      }
    }
    records.use(records.block);
  }

  /** Stops at the first byte that is not ASCII, and returns where it has stopped. */
  private static int appendAscii(int from, int to, ByteBuilder block) {
    int shift = block.size() - from;
    byte[] bytes = block.reserve(to - from);
    int at = from;
    for (long high = 0; at < to && high == 0; at += high == 0 ? Long.BYTES : Words.first(high)) {
      high = Words.get(bytes, at) & Words.HIGH_BITS;
      Words.put(bytes, at + shift, Words.lowerCase(Words.get(bytes, at)));
    }
    block.resize(Math.min(at, to) + shift);
    return Math.min(at, to);
  }

  @Override
  void convert(Records records, int row, int from, int to) {
    int start = records.block.size();
    append(from, to, records.block);
    result.set(row, start, records.block.size());
  }

  /** Appends a part of the block's own bytes to it. */
  public static void append(int from, int to, ByteBuilder block) {
    int start = block.size();
    byte[] bytes = block.reserve(to - from);
    if (appendAscii(from, to, block) < to) {
      block.resize(start);
      if (!letterByLetter(bytes, from, to, block)) {
        Utf8.rewrite(bytes, from, to, text -> text.toLowerCase(Locale.ROOT), block);
      }
    }
  }

  /**
   * For the alphabets of one or two bytes a letter. False, with nothing added, if a letter changes
   * its length or depends on its neighbours. {@code out} has room, and holds the bytes.
   */
  private static boolean letterByLetter(byte[] bytes, int from, int to, ByteBuilder out) {
    int shift = out.size() - from;
    for (int at = from; at < to; ) {
      int point = Utf8.codePointAt(bytes, at, to);
      int lower = Character.toLowerCase(point);
      int length = Utf8.length(point);
      if (lower == point) {
        Words.put(bytes, at + shift, Words.get(bytes, at));
      } else if (length > 2 || Utf8.length(lower) != length || point == CAPITAL_SIGMA) {
        return false;
      } else {
        Words.put(
            bytes, at + shift, length == 1 ? lower : 0x80C0 | lower >> 6 | (lower & 0x3F) << 8);
      }
      at += length;
    }
    out.resize(to + shift);
    return true;
  }
}
