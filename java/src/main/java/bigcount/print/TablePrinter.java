package bigcount.print;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Decimals;
import bigcount.base.Digits;
import bigcount.base.Escapes;
import bigcount.base.ExactSum;
import bigcount.base.Search;
import bigcount.base.Utf8;
import bigcount.base.Words;
import bigcount.engine.top.RowFormat;
import bigcount.engine.top.TopKeys;
import bigcount.value.key.KeyShape;
import bigcount.value.key.KeyText;
import bigcount.value.key.Tuple;
import java.nio.charset.StandardCharsets;

/**
 * Prints the rows of any result, in any format, on one thread. A row is one call of {@code
 * startRow}, one for each of the style's cells, and {@link #endRow}. It goes straight into the
 * caller's builder.
 */
public final class TablePrinter implements RowFormat {
  private static final int UNIQ_WIDTH = 7;

  private final TableStyle style;
  private final Format format;
  private final KeyText text;
  private final int groups;
  private final int keys;

  /** Whether a row is at most a count, a tab and a key that is stored as it is printed. */
  private final boolean bare;

  /** For JSON, each cell's name and colon. */
  private final byte[][] members;

  private final ByteBuilder spare = new ByteBuilder(0);
  private ByteBuilder out;
  private int rowStart;
  private int cell;

  /** Whether the row has nothing yet that a separator must follow. */
  private boolean atStart;

  TablePrinter(TableStyle style) {
    this.style = style;
    format = style.format();
    KeyShape shape = style.shape();
    text = new KeyText(shape);
    groups = shape == null ? 0 : shape.groups().size();
    keys = style.withKeys() ? shape.keys().size() : 0;
    bare =
        format == Format.TSV
            && !style.terminal()
            && keys == 1
            && !shape.isGroupedOrSummed()
            && style.cells().size() < 2;
    members = new byte[format == Format.JSON ? style.cells().size() : 0][];
    for (int index = 0; index < members.length; index++) {
      members[index] =
          (Quoting.json(style.cells().get(index)) + ":").getBytes(StandardCharsets.UTF_8);
    }
  }

  /** Starts a row that has neither a group nor a key. */
  public TablePrinter startRow(ByteBuilder target) {
    out = target;
    rowStart = target.size();
    cell = 0;
    atStart = true;
    if (format == Format.JSON) {
      out.add('{');
    }
    return this;
  }

  /** Starts the row of a stored key, or of a stored group. That must stay until the row ends. */
  public TablePrinter startRow(Batch batch, int row, ByteBuilder target) {
    startRow(target);
    text.of(batch, row);
    addStored("\"group\":", groups);
    if (format == Format.JSON) {
      addStored("\"key\":", keys);
    }
    return this;
  }

  /** Starts a cell, and returns the builder to which the caller appends a number's digits. */
  public ByteBuilder startNumber() {
    separate();
    return format == Format.JSON ? out.add(members[cell++]) : out;
  }

  public TablePrinter addNumber(long number) {
    startNumber().addInteger(number);
    return this;
  }

  public TablePrinter addNumber(ByteBuilder digits) {
    startNumber().addShort(digits.array(), 0, digits.size());
    return this;
  }

  /** A cell that may have no value. */
  public TablePrinter addCell(ByteBuilder value, boolean number) {
    if (value.size() > 0) {
      return number ? addNumber(value) : addText(value);
    }
    ByteBuilder row = startNumber();
    if (format == Format.JSON) {
      row.add("null");
    }
    return this;
  }

  public TablePrinter addText(ByteBuilder value) {
    return addText(value.array(), 0, value.size());
  }

  /** The bytes must have slack behind them. */
  public TablePrinter addText(byte[] bytes, int from, int to) {
    startNumber();
    if (format == Format.JSON) {
      Quoting.json(bytes, from, to, out);
    } else if (format == Format.CSV) {
      Quoting.csv(bytes, from, to, out);
    } else if (!Search.hasByteBelow(bytes, from, to, ' ')
        && !(style.escaped() && Search.indexOf(bytes, from, to, '\\') < to)) {
      out.addShort(bytes, from, to);
    } else if (style.escaped()) {
      Escapes.escape(bytes, from, to, out);
    } else {
      Escapes.escapeTabs(bytes, from, to, out);
    }
    return this;
  }

  /** Adds a cell of text for each field of a {@link Tuple} in which every field has its end. */
  public TablePrinter addFields(byte[] tuple, int from, int to, int fields) {
    if (format == Format.TSV && fields > 0 && atStart && addPlainFields(tuple, from, to)) {
      return this;
    }
    for (int left = fields, at = from; left > 0; left--) {
      int end = Tuple.fieldEnd(tuple, at, to);
      if (Search.hasByteBelow(tuple, at, end, ' ')) {
        Tuple.appendText(tuple, at, end, spare.clear());
        addText(spare);
      } else {
        addText(tuple, at, end);
      }
      at = Math.min(to, end + 1);
    }
    return this;
  }

  /**
   * Copies a whole tuple with tabs for its fields' ends; false, with nothing added, if any byte
   * needs more.
   */
  private boolean addPlainFields(byte[] tuple, int from, int to) {
    byte[] bytes = out.reserve(to - from);
    long unusual = 0;
    for (int at = from; at < to; at += Long.BYTES) {
      long word = Words.get(tuple, at);
      long ends = Words.equal(word, 0);
      unusual |=
          (Words.below(word, ' ') ^ ends | Words.equal(word, Words.repeat('\\')))
              & Words.lowMask(Math.min(Long.BYTES, to - at));
      Words.put(bytes, out.size() + at - from, word | (ends >>> 7) * '\t');
    }
    if (unusual == 0) {
      out.resize(out.size() + to - from - 1);
      atStart = false;
    }
    return unusual == 0;
  }

  public void endRow() {
    if (format == Format.JSON) {
      out.add('}');
    } else {
      if (format == Format.UNIQ) {
        padCount();
      }
      addStored(null, keys);
    }
    endLine(out, rowStart);
  }

  /** Ends a line that starts at a place in the builder, and makes it harmless to a terminal. */
  public void endLine(ByteBuilder line, int start) {
    if (style.terminal()) {
      spare.clear().add(line.array(), start, line.size());
      line.resize(start);
      Utf8.appendVisible(spare.array(), 0, spare.size(), line);
    }
    line.add('\n');
  }

  private void separate() {
    if (!atStart) {
      out.add(format == Format.JSON || format == Format.CSV ? ',' : '\t');
    }
    atStart = false;
  }

  /** As uniq -c does, with a blank behind the count in place of the tab. */
  private void padCount() {
    int start = out.size();
    while (start > rowStart && out.array()[start - 1] != '\t') {
      start--;
    }
    spare.clear().addShort(out.array(), start, out.size());
    out.resize(start);
    out.addBlanks(UNIQ_WIDTH - spare.size()).addShort(spare.array(), 0, spare.size()).add(' ');
    atStart = true;
  }

  /** Adds the next fields of the stored key. JSON has them as one member. */
  private void addStored(String member, int fields) {
    if (fields == 0) {
      return;
    }
    separate();
    if (format == Format.JSON) {
      appendJson(text, fields, out.add(member));
    } else if (format != Format.CSV) {
      text.appendOnLine(fields, style.escaped(), out);
    } else {
      for (int index = 0; index < fields; index++) {
        text.next();
        Quoting.csv(text.field.array(), 0, text.field.size(), index == 0 ? out : out.add(','));
      }
    }
  }

  /** A field is a number under --numeric, else a string; several are an array. */
  private static void appendJson(KeyText text, int fields, ByteBuilder out) {
    for (int index = 0; index < fields; index++) {
      if (fields > 1) {
        out.add(index == 0 ? '[' : ',');
      }
      text.next();
      if (text.isNumber()) {
        out.add(text.field);
      } else {
        Quoting.json(text.field.array(), 0, text.field.size(), out);
      }
    }
    if (fields > 1) {
      out.add(']');
    }
  }

  /** Its cells, if it has any, are its count, or its sum, or its change and its two weights. */
  @Override
  public void print(Batch batch, int row, long count, ByteBuilder target) {
    boolean counted = !style.cells().isEmpty();
    if (bare && (batch.kind[row] != Batch.TEXT || !style.shape().numeric())) {
      if (counted) {
        target.addInteger(count).add('\t');
      }
      if (style.escaped() && batch.kind[row] == Batch.TEXT) {
        Escapes.escape(batch.bytes, batch.from[row], batch.to[row], target);
      } else {
        batch.appendKey(row, target);
      }
      target.add('\n');
      return;
    }
    startRow(batch, row, target);
    if (batch.columns.length == 2) {
      addChange(batch, row);
    }
    for (int column = 0; counted && column < batch.columns.length; column++) {
      batch.columns[column].append(row, startNumber());
    }
    if (counted && batch.columns.length == 0) {
      addNumber(count);
    }
    endRow();
  }

  private void addChange(Batch sides, int row) {
    long change = TopKeys.packedChange(sides, row);
    if (change == ExactSum.WIDE) {
      startNumber().add(Decimals.plain(TopKeys.change(sides, row)));
    } else {
      Decimals.appendPacked(change, startNumber());
    }
  }

  @Override
  public int printSingleIntegers(Batch batch, int first, ByteBuilder target) {
    if (!bare || batch.kind[first] != Batch.INTEGER) {
      return first;
    }
    byte[] bytes = target.reserve((Digits.MAX_LENGTH + 3) * (batch.size - first));
    int countLength = style.cells().isEmpty() ? 0 : 2;
    int at = target.size();
    int row = first;
    // In order, most lines are an earlier one with other last digits.
    long base = 0;
    int model = 0;
    int length = 0;
    for (; row < batch.size && batch.count[row] == 1 && batch.kind[row] == Batch.INTEGER; row++) {
      long number = batch.number[row];
      if (base > 0 && number >= base && number - base < Digits.FOUR_DIGITS) {
        Words.copy(bytes, model, bytes, at, length);
        Words.put(bytes, at + length - 4, Digits.four(number - base));
      } else {
        Words.put(bytes, at, '\t' << 8 | '1');
        length = Digits.write(number, bytes, at + countLength) - at;
        base = number - number % Digits.FOUR_DIGITS;
        model = at;
      }
      at += length;
      bytes[at++] = '\n';
    }
    target.resize(at);
    return row;
  }
}
