package bigcount.format.log;

import bigcount.base.Ascii;
import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.JsonScalars;
import bigcount.base.Search;
import bigcount.base.Slices;
import bigcount.base.Totals.Outcome;
import bigcount.base.Words;
import bigcount.format.Colours;
import bigcount.format.Column;
import bigcount.format.FieldFinder;
import bigcount.format.Records;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;

/** Finds the wanted keys in each line of logfmt. Where a key comes twice, the last wins. */
final class LogfmtFields implements FieldFinder {
  private static final String ESCAPE_LETTERS = "\"\\/abfnrtv";
  private static final String ESCAPED = "\"\\/\007\b\f\n\r\t\013";

  private final LogfmtLine line = new LogfmtLine();
  private final byte[][] keys;
  private final int[] lengths;

  /** The bits in which the last bytes of all keys agree, and which those are. */
  private long lastBits;

  private long lastMask = -1;

  LogfmtFields(List<Column> columns) {
    keys = new byte[columns.size()][];
    lengths = new int[keys.length];
    for (int index = 0; index < keys.length; index++) {
      byte[] key = columns.get(index).name().getBytes(StandardCharsets.UTF_8);
      keys[index] = Words.padded(key);
      lengths[index] = key.length;
      long last = Words.repeat(keys[index][Math.max(0, key.length - 1)]);
      lastMask &= index == 0 ? -1 : ~(last ^ lastBits);
      lastBits = last;
    }
  }

  @Override
  public void find(Records records, Slices[] found) {
    Colours.removeAll(records);
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] != Batch.NONE && !read(records, row, found)) {
        dropOrReject(records, row);
      }
    }
  }

  /** Returns whether the line has a pair, and no broken one. */
  private boolean read(Records records, int row, Slices[] found) {
    byte[] bytes = records.bytes;
    for (Slices field : found) {
      field.setAbsent(row);
    }
    boolean hasPair = false;
    for (line.start(records, row); line.next(lastBits, lastMask); ) {
      hasPair = true;
      int length = line.keyTo - line.keyFrom;
      for (int index = 0; index < lengths.length; index++) {
        if (lengths[index] == length && Words.same(bytes, line.keyFrom, keys[index], 0, length)) {
          take(line, bytes, records.block, found[index], row);
        }
      }
    }
    return !line.isMalformed && (hasPair || line.start(records, row).next());
  }

  private void dropOrReject(Records records, int row) {
    if (!records.isBlankLine(row)) {
      String problem = line.isMalformed ? "has a value with broken quotes" : "has no key=value";
      records.reject(row, problem, "mend it, or use --skip-bad");
    } else if (!records.tolerance.keepEmpty()) {
      records.drop(row, Outcome.BLANK);
    }
  }

  static void take(LogfmtLine line, byte[] bytes, ByteBuilder block, Slices field, int row) {
    int to = line.valueTo;
    int escape = line.firstEscape;
    if (escape == to) {
      field.set(row, line.valueFrom, to);
      return;
    }
    int start = block.size();
    int plain = line.valueFrom;
    for (; escape < to; escape = Search.indexOf(bytes, plain, to, '\\')) {
      plain = decode(bytes, escape, to, block.add(bytes, plain, escape));
    }
    field.set(row, start, block.add(bytes, plain, to).size());
  }

  /** Decodes an escape of JSON or Go, and returns where it ends. Any other backslash is text. */
  private static int decode(byte[] bytes, int escape, int to, ByteBuilder out) {
    int letter = bytes[escape + 1];
    int simple = ESCAPE_LETTERS.indexOf(letter);
    if (simple >= 0) {
      out.add(ESCAPED.charAt(simple));
      return escape + 2;
    }
    int end = escape + 2 + (letter == 'x' ? 2 : letter == 'u' ? 4 : 8);
    String digits =
        "xuU".indexOf(letter) >= 0 && end <= to ? Ascii.text(bytes, escape + 2, end) : "-";
    int value =
        digits.chars().allMatch(HexFormat::isHexDigit) ? HexFormat.fromHexDigits(digits) : -1;
    if (value < 0 || value > Character.MAX_CODE_POINT) {
      out.add('\\');
      return escape + 1;
    }
    if (letter == 'u') {
      return JsonScalars.decodeUnicode(bytes, escape, out);
    }
    if (letter == 'x') {
      out.add(value);
    } else {
      JsonScalars.addCodePoint(value, out);
    }
    return end;
  }
}
