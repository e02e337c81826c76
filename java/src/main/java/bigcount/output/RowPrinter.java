package bigcount.output;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Digits;
import bigcount.base.Escapes;
import bigcount.base.Utf8;
import bigcount.base.Words;
import bigcount.key.KeyOrigin;

/** Prints rows in one style, on one thread. */
public final class RowPrinter {
  private static final int UNIQ_WIDTH = 7;

  private final RowStyle style;
  private final boolean bare;
  private final ByteBuilder key = new ByteBuilder(0);
  private final ByteBuilder line = new ByteBuilder(0);

  public RowPrinter(RowStyle style) {
    this.style = style;
    bare = style.format() == Format.TSV && style.chart() == null && !style.terminal();
  }

  public void print(Batch batch, int row, long count, ByteBuilder out) {
    if (bare) {
      if (style.withCounts()) {
        out.addInteger(count).add('\t');
      }
      appendOnLine(batch, row, out);
    } else if (style.terminal()) {
      line.resize(0);
      printDressed(batch, row, count, line);
      Utf8.appendVisible(line.array(), 0, line.size(), out);
    } else {
      printDressed(batch, row, count, out);
    }
    out.add('\n');
  }

  /**
   * Prints the rows from {@code first} on for as long as they are integers that occur once, which
   * most rows of a large table of integers are; returns the first row not printed.
   */
  public int printSingleIntegers(Batch batch, int first, ByteBuilder out) {
    if (!bare || batch.kind[first] != Batch.INTEGER) {
      return first;
    }
    byte[] bytes = out.reserve((Digits.MAX_LENGTH + 3) * (batch.size - first));
    int countLength = style.withCounts() ? 2 : 0;
    int at = out.size();
    int row = first;
    for (; row < batch.size && batch.count[row] == 1 && batch.kind[row] == Batch.INTEGER; row++) {
      Words.put(bytes, at, '\t' << 8 | '1');
      at = Digits.write(batch.number[row], bytes, at + countLength);
      bytes[at++] = '\n';
    }
    out.resize(at);
    return row;
  }

  private void appendOnLine(Batch batch, int row, ByteBuilder out) {
    if (batch.kind[row] == Batch.TEXT && style.keys().origin() == KeyOrigin.QUOTED_FIELD) {
      Escapes.escape(batch.bytes, batch.from[row], batch.to[row], out);
    } else {
      batch.appendKey(row, out);
    }
  }

  private void printDressed(Batch batch, int row, long count, ByteBuilder out) {
    if (style.format() == Format.JSON) {
      appendJson(batch, row, out.add("{\"key\":"));
      if (style.withCounts()) {
        out.add(",\"count\":").addInteger(count);
      }
      out.add('}');
    } else if (style.format() == Format.CSV) {
      if (style.withCounts()) {
        out.addInteger(count).add(',');
      }
      loadKey(batch, row);
      Quoting.csv(key.array(), 0, key.size(), out);
    } else if (style.chart() != null) {
      style.chart().appendColumns(count, out);
      key.resize(0);
      appendOnLine(batch, row, key);
      style.chart().appendLabel(key, style.terminal(), out);
    } else {
      appendCount(count, out);
      appendOnLine(batch, row, out);
    }
  }

  private void appendCount(long count, ByteBuilder out) {
    if (style.format() == Format.UNIQ) {
      for (int digits = UNIQ_WIDTH - 1; digits > 0 && count < Digits.powerOfTen(digits); digits--) {
        out.add(' ');
      }
      out.addInteger(count).add(' ');
    } else if (style.withCounts()) {
      out.addInteger(count).add('\t');
    }
  }

  /** The key as a JSON value: a number under --numeric, else a string. */
  public void appendJson(Batch batch, int row, ByteBuilder out) {
    if (style.keys().numeric()) {
      batch.appendKey(row, out);
    } else {
      loadKey(batch, row);
      Quoting.json(key.array(), 0, key.size(), out);
    }
  }

  /** JSON and CSV have their own quoting, so they take the fields as they were. */
  private void loadKey(Batch batch, int row) {
    key.resize(0);
    if (batch.kind[row] == Batch.TEXT && style.keys().origin() == KeyOrigin.QUOTED_RECORD) {
      Escapes.unescape(batch.bytes, batch.from[row], batch.to[row], key);
    } else {
      batch.appendKey(row, key);
    }
  }
}
