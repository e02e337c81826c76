package bigcount.query.scan;

import bigcount.base.Batch;
import bigcount.base.Digits;
import bigcount.base.Totals.Outcome;
import bigcount.base.Words;
import bigcount.format.RecordFormat;
import bigcount.format.Records;
import bigcount.query.step.LowerCase;
import bigcount.value.key.KeyShape;

/** Gives each text key its canonical form, which for an integer may be a long. */
record TextShaper(KeyShape shape, boolean spotsIntegers) implements Records.Step {

  @Override
  public void apply(Records records) {
    if (shape.trim() || shape.ignoreCase()) {
      tidy(records);
    }
    if (spotsIntegers) {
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
        int start = records.block.size();
        LowerCase.append(records.from[row], records.to[row], records.block);
        records.rewrite(row, start);
      }
    }
  }

  private static boolean isBlankLine(Records records, int row) {
    return records.from[row] == records.to[row]
        && !records.weighted
        && records.isBlank(row, RecordFormat.NO_SEPARATOR);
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
}
