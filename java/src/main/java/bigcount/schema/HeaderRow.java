package bigcount.schema;

import bigcount.format.ColumnNames;

/** A row of a table that may be its header. */
public record HeaderRow(HeaderChoice choice, int row) {
  public Table table() {
    return choice.table;
  }

  /** The table with this for its header. */
  public Schema schema(Schema.Depth depth) {
    return choice.schema(row, depth);
  }

  public ColumnNames names() {
    return table().rows.names(row);
  }

  /** Whether it has a word above the numbers of a column, in which no title has one. */
  public boolean hasWordAboveNumbers(int column) {
    FirstRows rows = table().rows;
    for (int title = rows.nextPlain(0); title < row; title = rows.nextPlain(title + 1)) {
      if (CellKind.of(rows.cell(title, column)) == CellKind.NUMBER) {
        return false;
      }
    }
    return CellKind.of(rows.cell(row, column)) == CellKind.TEXT
        && CellKind.isColumnOfValues(rows, row, column);
  }
}
