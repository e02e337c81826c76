package bigcount.read;

import bigcount.base.Batch;
import bigcount.base.Digits;
import bigcount.base.NumberParser;
import bigcount.base.Search;
import bigcount.base.Totals.Outcome;
import bigcount.base.Words;
import bigcount.format.Records;
import bigcount.key.KeySpec;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;

/** The last step of every reader: gives each key its canonical form, as text or as a number. */
final class KeyShaper implements Records.Step {
  private static final List<String> NO_VALUE = List.of("", "-", "?", "na", "n/a", "null", "\\n");
  private static final int LONGEST_NO_VALUE = 4;

  private final KeySpec.Shape shape;
  private final boolean spotIntegers;
  private final NumberParser parser = new NumberParser();

  KeyShaper(KeySpec.Shape shape, boolean spotIntegers) {
    this.shape = shape;
    this.spotIntegers = spotIntegers;
  }

  @Override
  public void apply(Records records) {
    if (shape.numeric()) {
      parseNumbers(records);
      return;
    }
    if (shape.trim() || shape.ignoreCase()) {
      tidy(records);
    }
    if (spotIntegers) {
      spotIntegers(records);
    }
  }

  private void tidy(Records records) {
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] != Batch.NONE && shape.trim()) {
        trim(records, row);
        if (!records.tolerance.keepEmpty() && isBlankLine(records, row)) {
          records.drop(row, Outcome.BLANK);
        }
      }
      if (records.kind[row] != Batch.NONE && shape.ignoreCase()) {
        LowerCase.apply(records, row);
      }
    }
  }

  private static boolean isBlankLine(Records records, int row) {
    return records.from[row] == records.to[row]
        && !records.weighted
        && records.isBlank(row, KeySpec.NO_DELIMITER);
  }

  private static void trim(Records records, int row) {
    records.from[row] = records.trimStart(records.from[row], records.to[row]);
    records.to[row] = records.trimEnd(records.from[row], records.to[row]);
  }

  /** Only the spelling that would be printed back becomes an integer: 7, but not 007 or +7. */
  private static void spotIntegers(Records records) {
    byte[] bytes = records.bytes;
    byte[] kinds = records.kind;
    int[] starts = records.from;
    int[] ends = records.to;
    long[] numbers = records.number;
    for (int row = skipWords(records), size = records.size; row < size; row++) {
      if (kinds[row] != Batch.TEXT) {
        continue;
      }
      int length = ends[row] - starts[row];
      byte first = bytes[starts[row]];
      if (first == '-' && length <= Digits.MAX_LENGTH) {
        spotNegative(records, row);
      } else if (length > 0 && length < Digits.MAX_LENGTH && (first != '0' || length == 1)) {
        long value = Digits.parse(bytes, starts[row], length);
        numbers[row] = value;
        kinds[row] = value >= 0 ? Batch.INTEGER : Batch.TEXT;
      }
    }
  }

  /**
   * The first row that may be an integer. One test on the first word turns away nearly all text.
   */
  private static int skipWords(Records records) {
    byte[] bytes = records.bytes;
    int row = 0;
    for (int size = records.size; row < size; row++) {
      int from = Math.max(records.from[row], 0);
      // The first byte may be a sign.
      long others = Words.notDigits(Words.get(bytes, from)) & ~0xFFL;
      int length = Math.min(records.to[row] - from, 8);
      if (bytes[from] <= '9' && (others & Words.lowMask(length)) == 0) {
        break;
      }
    }
    return row;
  }

  private static void spotNegative(Records records, int row) {
    int from = records.from[row];
    int to = records.to[row];
    long size =
        to - from > 1 && records.bytes[from + 1] != '0'
            ? Digits.parse(records.bytes, from + 1, to - from - 1)
            : -1;
    if (size > 0 || size == Long.MIN_VALUE) {
      records.number[row] = -size;
      records.kind[row] = Batch.INTEGER;
    }
  }

  private void parseNumbers(Records records) {
    int row = parsePlain(records, parseIntegers(records));
    for (; row < records.size; row = parsePlain(records, row + 1)) {
      parseUnusual(records, row);
    }
  }

  /** Returns the first row that is not bare digits, or the end. */
  private static int parseIntegers(Records records) {
    byte[] bytes = records.bytes;
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] != Batch.TEXT) {
        continue;
      }
      int length = records.to[row] - records.from[row];
      long value =
          length > 0 && length < Digits.MAX_LENGTH
              ? Digits.parse(bytes, records.from[row], length)
              : -1;
      if (value < 0) {
        return row;
      }
      records.number[row] = value;
      records.kind[row] = Batch.INTEGER;
    }
    return records.size;
  }

  /** Returns the first row that is no number as it stands, or the end. */
  private int parsePlain(Records records, int first) {
    byte[] bytes = records.bytes;
    for (int row = first; row < records.size; row++) {
      if (records.kind[row] != Batch.TEXT) {
        continue;
      }
      byte kind = parser.parse(bytes, records.from[row], records.to[row]);
      if (kind == Batch.NONE) {
        return row;
      }
      records.number[row] = parser.number();
      records.kind[row] = kind;
    }
    return records.size;
  }

  private void parseUnusual(Records records, int row) {
    trim(records, row);
    byte[] bytes = records.bytes;
    int from = records.from[row];
    int to = records.to[row];
    // Spreadsheets can be set to quote every cell.
    int quotes = to - from >= 2 && bytes[from] == '"' && bytes[to - 1] == '"' ? 1 : 0;
    byte kind = parser.parse(bytes, from + quotes, to - quotes);
    if (kind != Batch.NONE) {
      records.kind[row] = kind;
      records.number[row] = parser.number();
    } else if (isBlankLine(records, row) && !records.tolerance.keepEmpty()) {
      records.drop(row, Outcome.BLANK);
    } else if (meansNoValue(bytes, from + quotes, to - quotes)) {
      records.drop(row, Outcome.MISSING);
    } else {
      boolean comma = Search.indexOf(bytes, from, to, ',') < to;
      records.reject(
          row,
          comma
              ? "is no number: numbers take a decimal point and no commas, and a list takes --each"
              : "is no number");
    }
  }

  private static boolean meansNoValue(byte[] bytes, int from, int to) {
    return to - from <= LONGEST_NO_VALUE
        && NO_VALUE.contains(
            new String(bytes, from, to - from, StandardCharsets.ISO_8859_1)
                .toLowerCase(Locale.ROOT));
  }
}
