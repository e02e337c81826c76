package bigcount.query.step;

import bigcount.base.ByteBuilder;
import bigcount.base.Search;
import bigcount.base.Utf8;
import bigcount.base.Words;
import bigcount.format.Records;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** Lower-cases text by Unicode's rules, whatever the locale. */
public final class LowerCase extends ValueStep {
  /** It has another small form at the end of a word. */
  private static final int CAPITAL_SIGMA = 0x3A3;

  LowerCase(StepInput input) {
    super(input);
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
    int length = to - from;
    byte[] bytes = block.reserve(length);
    if (Search.isAscii(bytes, from, from + length)) {
      for (int done = 0; done < length; done += 8) {
        Words.put(bytes, start + done, Words.lowerCase(Words.get(bytes, from + done)));
      }
      block.resize(start + length);
    } else if (!letterByLetter(bytes, from, from + length, block)) {
      asStrings(bytes, from, from + length, block);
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

  /** Lower-cases each valid stretch, and leaves stray bytes as they are. */
  private static void asStrings(byte[] bytes, int from, int to, ByteBuilder out) {
    int valid = from;
    for (int at = from; at <= to; ) {
      int point = at < to ? Utf8.codePointAt(bytes, at, to) : 0;
      if (at == to || Utf8.isStray(point)) {
        out.add(
            new String(bytes, valid, at - valid, StandardCharsets.UTF_8).toLowerCase(Locale.ROOT));
        valid = Math.min(to, at + 1);
        out.add(bytes, at, valid);
      }
      at += Utf8.length(point);
    }
  }
}
