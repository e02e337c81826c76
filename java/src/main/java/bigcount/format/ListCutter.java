package bigcount.format;

import bigcount.base.Mask;
import bigcount.base.Totals;
import bigcount.base.Words;

/** The values of a list, each a record of its own, so that a line may be of any length. */
public final class ListCutter extends Cutter {
  private static final long COMMAS = Words.repeat(',');
  private static final long SEMICOLONS = Words.repeat(';');

  private final int delimiter;

  ListCutter(int delimiter) {
    this.delimiter = delimiter;
  }

  public static boolean separates(int value, int delimiter) {
    if (delimiter != RecordFormat.NO_SEPARATOR) {
      return value == '\n' || (value & 0xFF) == delimiter;
    }
    return value == ',' || value == ';' || value == ' ' || value >= '\t' && value <= '\r';
  }

  @Override
  public int wholeLength(byte[] bytes, int size) {
    int end = size;
    while (end > 0 && !separates(bytes[end - 1], delimiter)) {
      end--;
    }
    return end;
  }

  @Override
  public void scan(byte[] bytes, int from, int to, Totals totals) {
    long[] words = lines.words(to);
    int kinds = 0;
    for (int word = from >> 6, count = to + 63 >> 6; word < count; word++) {
      int at = word << 6;
      if (delimiter == RecordFormat.NO_SEPARATOR) {
        long inside = to - at < 64 ? Mask.transpose((1L << to - at) - 1) : -1L;
        long comma = Mask.matrix(bytes, at, COMMAS) & inside;
        long semicolon = Mask.matrix(bytes, at, SEMICOLONS) & inside;
        words[word] = comma | semicolon | blanks(bytes, at);
        kinds |= (comma == 0 ? 0 : Totals.COMMAS) | (semicolon == 0 ? 0 : Totals.SEMICOLONS);
      } else {
        words[word] =
            Mask.matrix(bytes, at, Words.repeat(delimiter))
                | Mask.matrix(bytes, at, Words.repeat('\n'));
      }
    }
    totals.sawSeparators(kinds);
  }

  private static long blanks(byte[] bytes, int at) {
    long matrix = 0;
    for (int index = 0; index < 8; index++) {
      long word = Words.get(bytes, at + 8 * index);
      long controls = Words.below(word, '\r' + 1) & ~Words.below(word, '\t');
      matrix = matrix >>> 1 | controls | Words.equal(word, Words.repeat(' '));
    }
    return matrix;
  }
}
