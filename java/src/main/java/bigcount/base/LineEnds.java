package bigcount.base;

/**
 * The newlines of a block. They are a {@link Mask} whose words are not yet transposed, since a word
 * with only one newline tells its place as it is.
 */
public final class LineEnds {
  private static final long NEWLINES = Words.repeat('\n');
  private static final int LONG_LINE = 60;
  private static final int FEW_LINES = 16;

  private long[] matrices = new long[0];

  /** Whether the lines that were last listed are about 64 bytes long, or more. */
  private boolean longLines;

  public void mark(byte[] bytes, int from, int to) {
    long[] words = words(to);
    for (int word = from >> 6, count = to + 63 >> 6; word < count; word++) {
      long matrix = roughMatrix(bytes, word << 6);
      words[word] =
          (matrix & matrix << Byte.SIZE) == 0 ? matrix : Mask.matrix(bytes, word << 6, NEWLINES);
    }
  }

  /** Takes a step less than {@link Mask#matrix}, but may also mark the byte behind a marked one. */
  private static long roughMatrix(byte[] bytes, int at) {
    long matrix = 0;
    for (int offset = 0; offset < 64; offset += 8) {
      long word = Words.get(bytes, at + offset);
      matrix = matrix >>> 1 | (word ^ NEWLINES) - Words.ONES & ~word & Words.HIGH_BITS;
    }
    return matrix;
  }

  /** The words for a block of this size, for a caller that marks the ends itself. */
  public long[] words(int size) {
    if (matrices.length <= size >> 6) {
      matrices = new long[(size >> 6) + 64];
    }
    return matrices;
  }

  /** The last start of a line at or before a place. */
  public int startAround(int place) {
    long keep = (1L << place) - 1;
    for (int word = place >> 6; word >= 0; word--) {
      long marks = Mask.transpose(matrices[word]) & keep;
      if (marks != 0) {
        return (word + 1 << 6) - Long.numberOfLeadingZeros(marks);
      }
      keep = -1L;
    }
    return 0;
  }

  /** As {@link Mask#list}, for one batch. */
  public int list(int from, int to, int[] starts) {
    starts[0] = from;
    int filled =
        Mask.listWord(Mask.transpose(matrices[from >> 6]) & -1L << from, from >> 6, starts, 1);
    int last = to - 1 >> 6;
    filled =
        longLines
            ? listLong((from >> 6) + 1, last, starts, filled)
            : listShort((from >> 6) + 1, last, starts, filled);
    // The last word reaches past the block.
    while (starts[filled - 1] > to) {
      filled--;
    }
    if (filled > FEW_LINES) {
      longLines = starts[filled - 1] - from >= LONG_LINE * filled;
    }
    return filled - 1;
  }

  private int listShort(int first, int last, int[] starts, int alreadyFilled) {
    long[] words = matrices;
    int filled = alreadyFilled;
    for (int word = first; word <= last && filled <= Batch.ROWS; word++) {
      filled = Mask.listWord(Mask.transpose(words[word]), word, starts, filled);
    }
    return filled;
  }

  /** Takes a branch only where a word has a second newline. */
  private int listLong(int first, int last, int[] starts, int alreadyFilled) {
    long[] words = matrices;
    int filled = alreadyFilled;
    for (int word = first; word <= last && filled <= Batch.ROWS; word++) {
      long matrix = words[word];
      if ((matrix & matrix - 1) == 0) {
        int bit = Long.numberOfTrailingZeros(matrix);
        starts[filled] = (word << 6) + 1 + ((bit & 7) << 3) + (bit >>> 3);
        filled += 1 - (bit >>> 6);
      } else {
        filled = Mask.listWord(Mask.transpose(matrix), word, starts, filled);
      }
    }
    return filled;
  }
}
