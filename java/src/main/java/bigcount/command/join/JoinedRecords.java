package bigcount.command.join;

import bigcount.base.ByteBuilder;
import bigcount.base.Search;
import bigcount.base.Totals;
import bigcount.engine.join.JoinCells;
import bigcount.format.Records;
import bigcount.format.Tolerance;
import bigcount.format.table.CellCutter;
import bigcount.format.table.Dialect;
import bigcount.format.table.SeparatedCells;
import bigcount.print.records.CellWriter;

/** Puts B's cells into a record of A, on one thread. */
final class JoinedRecords implements JoinCells.Splicer {

  private final AddedCells added;

  /** What follows a record with no match. JSON gets no members, since they would be missing. */
  private final ByteBuilder noCells = new ByteBuilder(0);

  /** For a record with quotes, which only a real reader can cut. Null if there are none to heed. */
  private final CellCutter cutter;

  private final SeparatedCells cells;
  private final Records quoted = new Records(new Totals(), new Tolerance(true, true));

  private final ByteBuilder requoted = new ByteBuilder(0);

  private byte[] bytes;
  private int from;

  /** B's cells take the place of the bytes between these, which are mostly none. */
  private int cellsFrom;

  private int cellsTo;
  private int to;
  private int lackingCells;

  JoinedRecords(AddedCells added) {
    this.added = added;
    Dialect dialect = added.dialect();
    CellWriter.startCells(dialect, added.isJson() ? 0 : added.fields().size(), noCells);

    cutter = added.width() > 0 && dialect.quoted() ? dialect.newCutter() : null;
    cells = cutter == null ? null : new SeparatedCells(dialect, cutter);
    quoted.use(new ByteBuilder(0));
  }

  @Override
  public void moveTo(byte[] block, int start, int end) {
    bytes = block;
    from = start;
    to = end;
    if (added.isJson()) {
      int brace = Search.lastIndexOf(block, start, end, '}');
      cellsFrom = brace < start ? end - 1 : brace;
      cellsTo = cellsFrom;
      return;
    }
    cellsTo = end - 1 > start && block[end - 2] == '\r' ? end - 2 : end - 1;
    cellsFrom = cellsTo;
    lackingCells = added.width() == 0 ? 0 : added.width() - countCells();

    if (lackingCells < 0 && added.oneColumn()) {
      quoteRecord();
    }
    // The reader has let a row be too wide only if the further cells are empty.
    for (; lackingCells < 0; lackingCells++) {
      cellsFrom = Search.lastIndexOf(block, start, cellsFrom, added.dialect().separator());
    }
  }

  /** The one change to a record of A: among other cells, its commas would split it. */
  private void quoteRecord() {
    new CellWriter(added.dialect(), true, true).append(bytes, from, cellsTo, requoted.clear());
    int end = requoted.size();
    bytes = requoted.add(bytes, cellsTo, to).array();
    // Behind the separator, which a first cell has no need of.
    from = 1;
    cellsFrom = end;
    cellsTo = end;
    to = requoted.size();
    lackingCells = 0;
  }

  private int countCells() {
    Dialect dialect = added.dialect();
    if (cutter == null
        || !dialect.escapes() && Search.indexOf(bytes, from, cellsTo, '"') == cellsTo) {
      return 1 + Search.count(bytes, from, cellsTo, dialect.separator());
    }
    quoted.use(quoted.block.clear().add(bytes, from, to));
    cutter.wholeLength(quoted.bytes, to - from);
    quoted.from[0] = 0;
    quoted.to[0] = cellsTo - from;
    return cells.width(quoted, 0);
  }

  @Override
  public void append(byte[] source, int start, int end, ByteBuilder out) {
    out.add(bytes, from, cellsFrom);
    CellWriter.startCells(added.dialect(), lackingCells, out);
    out.addShort(source, start, end).addShort(bytes, cellsTo, to);
  }

  @Override
  public void appendUnmatched(ByteBuilder out) {
    append(noCells.array(), 0, noCells.size(), out);
  }
}
