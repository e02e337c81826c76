package bigcount.format;

import bigcount.base.Batch;
import bigcount.base.Totals.Outcome;
import bigcount.base.Words;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Fields between runs of blanks, as in awk. */
final class BlankFormat implements RecordFormat {
  @Override
  public boolean claims(FileStart file) {
    return true;
  }

  @Override
  public Layout layout(FileStart file) {
    return HeaderFinder.layout(this, Dialect.NONE, file);
  }

  @Override
  public FieldFinder newFinder(Layout layout, Cutter cutter, List<Column> columns) {
    return new Finder(new BlankCells(), Cells.numbers(columns), layout.header());
  }

  private static final class Finder implements FieldFinder {
    private final Cells cells;
    private final int[] columns;
    private final byte[] header;

    /** Without its line end; -1 unless the header has several columns, and so cannot be data. */
    private final int headerLength;

    Finder(Cells cells, int[] columns, byte[] headerRow) {
      this.cells = cells;
      this.columns = columns;
      header = Words.padded(headerRow, 0, headerRow.length);
      String text =
          new String(headerRow, StandardCharsets.ISO_8859_1).replace("\r", "").replace("\n", "");
      headerLength = text.strip().replace('\t', ' ').contains(" ") ? text.length() : -1;
    }

    @Override
    public void find(Records records, Slices[] found) {
      for (int row = 0; headerLength > 0 && row < records.size; row++) {
        if (records.kind[row] != Batch.NONE
            && records.length(row) == headerLength
            && Words.same(records.bytes, records.from[row], header, 0, headerLength)) {
          records.drop(row, Outcome.HEADER);
        }
      }
      cells.locateAll(records, columns, found);
    }
  }
}
