package bigcount.format.table;

import bigcount.base.Ascii;
import bigcount.base.Words;
import bigcount.format.Preamble;
import bigcount.format.Records;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Knows the header and its titles when they come again where exports were joined, perhaps quoted,
 * in another letter case or in another order.
 */
final class RepeatedHeader {
  private static final int LOWER_CASE = 0x20;
  private static final int SLOT_BITS = 14;
  private static final long MIXER = 0x9E3779B97F4A7C15L;

  /** In lower case; empty if they are too short to be told from data. */
  private final List<String> names;

  private final int separator;
  private final int[] columns;
  private final int letterSum;
  private final int longest;

  /** Marks the hash of how the header starts, and of how each name does. */
  private final boolean[] starts = new boolean[1 << SLOT_BITS];

  private final boolean[] firstBytes = new boolean[1 << Byte.SIZE];

  /** Without their line ends. The header is empty if it cannot be told from data. */
  private final byte[] header;

  private final List<byte[]> titles = new ArrayList<>();
  private final List<byte[]> lowerRows = new ArrayList<>();

  RepeatedHeader(Preamble preamble, int separator, int[] columns) {
    this.separator = separator;
    this.columns = columns;
    String row = Ascii.text(preamble.header());
    boolean repeatable = separator != Dialect.ONE_COLUMN && row.indexOf(separator) >= 0;
    header = repeatable ? withoutEnds(row) : new byte[0];
    String top = repeatable ? Ascii.text(preamble.bytes()) : row;
    int place = top.lastIndexOf(row);
    addLines(top.substring(0, place), titles);
    addLines(top.substring(place + row.length()), lowerRows);
    for (byte[] lower : lowerRows) {
      markStart(lower);
    }
    List<String> cells = cells(header, 0, header.length);
    names = String.join("", cells).length() > cells.size() ? cells : List.of();
    letterSum = letterSum(header, 0, header.length);
    longest = header.length + 3 * cells.size();
    if (header.length > 0) {
      markStart(header);
    }
    for (String name : names) {
      markStart(Ascii.bytes(name + (char) separator));
    }
  }

  private void markStart(byte[] row) {
    byte[] padded = Words.padded(row);
    starts[slot(padded, 0)] = true;
    int first = padded[padded[0] == '"' ? 1 : 0] & 0xFF;
    firstBytes[first] = true;
    firstBytes[first ^ LOWER_CASE] = true;
    firstBytes['"'] = true;
  }

  private static byte[] withoutEnds(String row) {
    int end = row.length();
    while (end > 0 && (row.charAt(end - 1) == '\n' || row.charAt(end - 1) == '\r')) {
      end--;
    }
    return Ascii.bytes(Ascii.withoutMark(row.substring(0, end)));
  }

  private static void addLines(String text, List<byte[]> lines) {
    for (String line : text.split("\n")) {
      if (!line.isBlank()) {
        lines.add(withoutEnds(line));
      }
    }
  }

  /** Whether a row is one of the header's, or a title, which must be narrower than the table. */
  boolean isAt(Records records, int row, boolean narrow) {
    byte[] bytes = records.bytes;
    int from = records.from[row];
    int to = records.to[row];
    if (narrow && (isAmong(titles, bytes, from, to) || isAmong(lowerRows, bytes, from, to))) {
      return true;
    }
    boolean header =
        isAmong(lowerRows, bytes, from, to)
            || mayStartAt(bytes, from) && isHeader(records, row, from, to);
    records.totals.repeatedHeaders += header ? 1 : 0;
    return header;
  }

  private static boolean isAmong(List<byte[]> lines, byte[] bytes, int from, int to) {
    for (byte[] line : lines) {
      if (Arrays.equals(line, 0, line.length, bytes, from, to)) {
        return true;
      }
    }
    return false;
  }

  /** A quick test that every header passes, and few other rows. */
  boolean mayStartAt(byte[] bytes, int from) {
    return firstBytes[bytes[from] & 0xFF] && starts[slot(bytes, from)];
  }

  /** Of up to seven bytes behind any quote, as far as the first separator, quote or blank. */
  private int slot(byte[] bytes, int from) {
    long word = Words.get(bytes, from);
    word = (word & 0xFF) == '"' ? word >>> Byte.SIZE : word << Byte.SIZE >>> Byte.SIZE;
    long ends = Words.below(word, '"' + 1) | Words.equal(word, Words.repeat(separator));
    long start = (word | Words.repeat(LOWER_CASE)) & ((ends & -ends) >>> 7) - 1;
    return (int) (start * MIXER >>> Long.SIZE - SLOT_BITS);
  }

  /**
   * Whether the row holds the header's names and nothing else. Another order stops the run, if it
   * moves a wanted column.
   */
  private boolean isHeader(Records records, int row, int from, int to) {
    byte[] bytes = records.bytes;
    if (names.isEmpty() || to - from > longest || letterSum(bytes, from, to) != letterSum) {
      return Arrays.equals(header, 0, header.length, bytes, from, to);
    }
    List<String> cells = cells(bytes, from, to);
    boolean same = cells.size() == names.size() && cells.containsAll(names);
    for (int column : columns) {
      int index = column > 0 ? column - 1 : names.size() + column;
      boolean isNamed = index >= 0 && index < names.size();
      if (same && isNamed && !cells.get(index).equals(names.get(index))) {
        String problem = "is a header with the columns in another order";
        records.refuse(row, problem, "name the files one by one instead of joining them");
      }
    }
    return same;
  }

  private static int letterSum(byte[] bytes, int from, int to) {
    int sum = 0;
    for (int at = from; at < to; at++) {
      sum += bytes[at] > '"' ? bytes[at] | LOWER_CASE : 0;
    }
    return sum;
  }

  private List<String> cells(byte[] bytes, int from, int to) {
    String text = Ascii.text(bytes, from, to).replace("\"", "");
    List<String> cells = new ArrayList<>();
    for (String cell : text.replace((char) separator, '\0').split("\0", -1)) {
      cells.add(cell.strip().toLowerCase(Locale.ROOT));
    }
    return cells;
  }
}
