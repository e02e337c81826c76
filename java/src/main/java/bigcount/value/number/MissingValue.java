package bigcount.value.number;

import bigcount.base.Ascii;
import bigcount.base.ByteBuilder;
import bigcount.base.Words;

/** The ways in which people and programs write "no value" where a number or a time would stand. */
public final class MissingValue {
  private static final long[] MARKS =
      wordsOf("-", "?", "na", "n/a", "#n/a", "nan", "none", "null", "\\n");
  private static final int LONGEST = 4;

  private MissingValue() {}

  private static long[] wordsOf(String... marks) {
    long[] words = new long[marks.length];
    for (int index = 0; index < marks.length; index++) {
      words[index] = Words.get(Words.padded(Ascii.bytes(marks[index])), 0);
    }
    return words;
  }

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
