package bigcount.format;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Mask;
import bigcount.base.Totals;
import bigcount.key.KeySpec;
import bigcount.source.Head;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The first rows of a file under one dialect and separator, cut by the real readers. */
final class FirstRows {
  private final Records records = new Records(new Totals(), new KeySpec.Tolerance(true, true));
  private final Fields fields;
  private final int start;
  private final int separator;
  private final boolean tabbed;

  FirstRows(Head head, int start, Dialect dialect, int separator) {
    this.start = start;
    this.separator = separator;
    tabbed = dialect == Dialect.DELIMITED && separator == '\t';
    ByteBuilder block =
        new ByteBuilder(head.size() - start + 1).add(head.bytes(), start, head.size());
    if (head.complete() && block.size() > 0 && block.array()[block.size() - 1] != '\n') {
      block.add('\n');
    }
    records.use(block);
    Layout layout = new Layout(dialect, separator, new int[0], new byte[0], 0, new byte[0]);
    Cutter cutter = dialect == Dialect.CSV ? new CsvCutter(separator) : new LineCutter();
    int end = cutter.wholeLength(records.bytes, block.size());
    cutter.scan(records.bytes, 0, end, records.totals);
    records.cut(cutter.ends, 0, end, true);
    if (cutter instanceof CsvCutter csv) {
      fields = new DelimitedFields(layout, csv.separators, false);
    } else if (dialect == Dialect.DELIMITED) {
      Mask separators = new Mask();
      separators.mark(records.bytes, 0, end, separator);
      fields = new DelimitedFields(layout, separators, false);
    } else {
      fields = new BlankFields(layout, false);
    }
  }

  /** At most about {@link Batch#ROWS}. */
  int size() {
    return records.size;
  }

  /** Where a row starts in the file; {@link #size} gives the end of the last. */
  int startOf(int row) {
    return start + records.recordStart[row];
  }

  boolean isBlank(int row) {
    return records.isBlank(row, separator);
  }

  boolean hasDigit(int row) {
    for (int at = records.from[row]; at < records.to[row]; at++) {
      if (records.bytes[at] >= '0' && records.bytes[at] <= '9') {
        return true;
      }
    }
    return false;
  }

  /** The row as it stands, with its line end. */
  byte[] bytes(int row) {
    return new ByteBuilder(0)
        .add(records.bytes, records.recordStart[row], records.recordStart[row + 1])
        .toArray();
  }

  /** The row's first cells, stripped of outer blanks. */
  List<String> cells(int row, int most) {
    List<String> cells = new ArrayList<>();
    while (cells.size() < most && fields.locate(records, row, cells.size() + 1)) {
      int length = fields.fieldTo - fields.fieldFrom;
      String cell = new String(records.bytes, fields.fieldFrom, length, StandardCharsets.UTF_8);
      cells.add(unquoted(cell.strip()));
    }
    return cells;
  }

  /** A TSV has no quoting, but spreadsheets and R put quotes round its names all the same. */
  private String unquoted(String cell) {
    boolean quoted = tabbed && cell.length() > 1 && cell.startsWith("\"") && cell.endsWith("\"");
    return quoted ? cell.substring(1, cell.length() - 1) : cell;
  }
}
