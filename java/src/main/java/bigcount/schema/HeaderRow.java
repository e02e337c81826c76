package bigcount.schema;

import bigcount.base.Failure;
import bigcount.base.Sizes;
import bigcount.format.ColumnNames;
import bigcount.schema.Doubt.Part;
import bigcount.schema.Reading.Unnamed;
import bigcount.schema.Schema.Depth;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A row of a table that may be its header. */
public record HeaderRow(Table table, int row) {
  public ColumnNames names() {
    return table.rows.names(row);
  }

  /** Whether it has a word above the numbers of a column, in which no title has one. */
  public boolean hasWordAboveNumbers(int column) {
    FirstRows rows = table.rows;
    for (int title = rows.nextPlain(0); title < row; title = rows.nextPlain(title + 1)) {
      if (CellKind.of(rows.cell(title, column)) == CellKind.NUMBER) {
        return false;
      }
    }
    return CellKind.of(rows.cell(row, column)) == CellKind.TEXT && rows.hasValuesBelow(row, column);
  }

  /** The table with this for its header. */
  public Schema schema(Depth depth) {
    FirstRows rows = table.rows;
    int stated = table.input.stated.headerRows();
    LowerHeader lower = stated > 0 ? LowerHeader.NONE : LowerHeader.of(rows, row);
    int headerRows = Math.max(stated, 1 + lower.sureRows());
    List<Doubt> doubts = new ArrayList<>();
    Unnamed unnamed = unnamed(row + headerRows, doubts);
    Schema schema =
        new Schema(table.input, table.form(), rows.linesAbove(row), headerRows, unnamed, depth);
    schema.doubts.addAll(doubts);
    if (lower.isSure()) {
      String remark = " is taken for part of the header; if it is data, give --header-rows 1";
      schema.remarks.add(table.quote(row + 1) + remark);
    } else if (lower.words() > 0) {
      String doubt = " may be data or a second header row; give --header-rows 1 or --header-rows 2";
      schema.doubt(lower.isAsLikelyAsData() ? Part.DATA : Part.TYPES, table.quote(row + 1) + doubt);
      String remark = " is taken for data; if it is part of the header, give --header-rows 2";
      schema.remarks.add(table.quote(row + 1) + remark);
    } else if (stated == 0 && !rows.isBetweenBlanks() && table.headers().hasFullTitleAbove(row)) {
      String remark = " is skipped as a title; if it holds the names, give --header-rows 2";
      schema.remarks.add(table.quote(row - 1) + remark);
    }
    return schema;
  }

  /**
   * R starts each row with a name of its own and leaves that column out of the header, which shifts
   * every name.
   */
  private Unnamed unnamed(int firstRow, List<Doubt> doubts) {
    FirstRows rows = table.rows;
    InputStart input = table.input;
    Unnamed stated = input.stated.unnamed();
    int names = names().names().size();
    Widths body = Widths.of(rows, Math.min(firstRow, rows.size()), 1);
    boolean wider =
        rows.isBetweenBlanks()
            ? body.usual() == names + 1 && body.agreeing() == body.total()
            : body.usual() > names && body.nearlyAllAgree();
    if (!wider && stated == Unnamed.FIRST && body.total() > 0) {
      throw new Failure(input.name + " has a name for each of its columns; leave out --unnamed");
    }
    if (!wider || stated != Unnamed.OPEN) {
      return wider ? stated : Unnamed.OPEN;
    }
    Set<String> firstCells = new HashSet<>();
    boolean allDiffer = true;
    boolean lastFilled = false;
    for (int next = firstRow; next < rows.size(); next++) {
      if (rows.width(next) == body.usual() && !rows.isBlank(next) && !rows.isMalformed(next)) {
        allDiffer &= firstCells.add(rows.cell(next, 1));
        lastFilled |= rows.filledWidth(next) > names;
      }
    }
    if (allDiffer && lastFilled) {
      String problem = " has " + Sizes.amount(names, "name") + " in its header and " + body.usual();
      String rest =
          " fields in its rows; unless a value holds the separator,"
              + " give --unnamed first if the header leaves out the first column, as R does, or --unnamed last";
      doubts.add(new Doubt(Part.NAMES, input.name + problem + rest));
    }
    // Between blanks, the further word is more likely part of a value.
    return allDiffer && lastFilled || rows.isBetweenBlanks() ? Unnamed.OPEN : Unnamed.LAST;
  }
}
