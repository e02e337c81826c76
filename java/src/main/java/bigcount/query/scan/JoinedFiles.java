package bigcount.query.scan;

import bigcount.base.Ascii;
import bigcount.base.Totals.Outcome;
import bigcount.base.Words;
import bigcount.format.Records;
import bigcount.io.source.Compression;

/**
 * Sees where cat has put one file behind another: at a byte order mark, or at a compressed file's
 * signature.
 */
final class JoinedFiles {
  private static final int BYTE_ORDER_MARK = 0xBFBBEF;

  private JoinedFiles() {}

  static void check(Records records) {
    byte[] bytes = records.bytes;
    for (int row = 0; row < records.size; row++) {
      int from = records.from[row];
      int start = (int) Words.get(bytes, from) & 0xFFFFFF;
      if (start == BYTE_ORDER_MARK) {
        records.from[row] += Ascii.BYTE_ORDER_MARK.length();
        if (records.length(row) == 0 && !records.tolerance.keepEmpty()) {
          records.drop(row, Outcome.BLANK);
        }
      } else if (start == 0x088B1F
          || start == 0x2FB528
          || start == 0x7A37FD
          || start == 0x685A42
          || start == 0x034B50) {
        refuseIfPacked(records, row);
      }
    }
  }

  private static void refuseIfPacked(Records records, int row) {
    String format =
        Compression.startingAt(records.bytes, records.from[row], records.recordStart[records.size]);
    if (format != null) {
      String advice = "name the files one by one instead of joining them with cat";
      throw new Records.BadValue(
          records.recordStart[row], format + " data follows plain text", advice);
    }
  }
}
