package bigcount.value.number;

import bigcount.base.Ascii;
import bigcount.base.ByteBuilder;
import bigcount.base.Words;
import java.util.stream.Stream;

/** The ways in which people and programs write "no value" where a number or a time would stand. */
public final class MissingValue {
  private static final long[] MARKS =
      Stream.of("-", "?", "na", "n/a", "#n/a", "nan", "none", "null", "\\n")
          .mapToLong(mark -> Words.get(Words.padded(Ascii.bytes(mark)), 0))
          .toArray();
  private static final int LONGEST = 4;

  private MissingValue() {}

  /** An empty value is one too. Letter case counts for nothing. */
  public static boolean isMark(byte[] bytes, int from, int to) {
    if (from == to || to - from > LONGEST) {
      return from == to;
    }
    long word = Words.lowerCase(Words.get(bytes, from) & Words.lowMask(to - from));
    for (long mark : MARKS) {
      if (word == mark) {
        return Words.width(mark) == to - from;
      }
    }
    return false;
  }

  public static boolean isMark(String text) {
    ByteBuilder bytes = new ByteBuilder(0).add(text);
    return isMark(bytes.array(), 0, bytes.size());
  }
}
