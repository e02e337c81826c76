package bigcount.format;

import bigcount.base.LengthPrefixed;
import bigcount.base.Search;
import bigcount.base.Words;
import bigcount.key.KeySpec;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/**
 * How to read one file, worked out from its first bytes.
 *
 * @param columns field numbers from 1, negative from the end, or {@link LogField} ordinals
 * @param preamble the bytes of the byte order mark, titles and header
 * @param header the header row with its line end; empty if there is none
 */
public record Layout(
    Dialect dialect,
    int separator,
    int[] columns,
    byte[] preamble,
    int skippedRows,
    byte[] header) {

  public Cutter newCutter(KeySpec spec) {
    if (dialect == Dialect.CSV) {
      return new CsvCutter(separator);
    }
    return cutsInsideLines(spec) ? new ListCutter(separator) : new LineCutter();
  }

  /** Whole lines from the first byte on. */
  public static Layout ofLines() {
    return new Layout(Dialect.LINES, KeySpec.NO_DELIMITER, new int[0], new byte[0], 0, new byte[0]);
  }

  /** Where the data starts. */
  public int bodyStart() {
    return preamble.length;
  }

  /** The newlines above the data. */
  public int skippedLines() {
    return Search.count(Words.padded(preamble, 0, preamble.length), 0, preamble.length, '\n');
  }

  /** Whether a line end may stand inside a record, so that not every line end is a place to cut. */
  public boolean quotesLineEnds() {
    return dialect == Dialect.CSV;
  }

  public void write(DataOutputStream out) throws IOException {
    out.writeByte(dialect.ordinal());
    out.writeInt(separator);
    out.writeInt(columns.length);
    for (int column : columns) {
      out.writeInt(column);
    }
    LengthPrefixed.writeBytes(preamble, out);
    out.writeInt(skippedRows);
    LengthPrefixed.writeBytes(header, out);
  }

  public static Layout read(DataInputStream in) throws IOException {
    Dialect dialect = Dialect.values()[in.readByte()];
    int separator = in.readInt();
    int[] columns = new int[in.readInt()];
    for (int index = 0; index < columns.length; index++) {
      columns[index] = in.readInt();
    }
    return new Layout(
        dialect,
        separator,
        columns,
        LengthPrefixed.readBytes(in),
        in.readInt(),
        LengthPrefixed.readBytes(in));
  }

  /** A list may be cut at any separator, unless a filter needs to see whole lines. */
  public boolean cutsInsideLines(KeySpec spec) {
    return dialect == Dialect.LIST && !spec.filters().onText();
  }

  /** Whether a list's value ends at this byte. */
  public boolean endsValue(byte value) {
    return ListCutter.separates(value, separator);
  }
}
