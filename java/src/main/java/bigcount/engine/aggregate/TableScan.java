package bigcount.engine.aggregate;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.NumberParser;
import bigcount.engine.group.GroupScan;
import bigcount.engine.group.ParallelScan;
import bigcount.engine.merge.MergeInput;
import bigcount.print.CellPrinter;
import bigcount.value.key.Tuple;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes each group a row of the table, on one thread, and prints it or hands it on to be sorted.
 */
final class TableScan extends GroupScan {
  /** These lead a sort key. Among text, numbers stand apart, and in their own order. */
  private static final int NUMBER = 2;

  private static final int TEXT = 3;

  /** Rows with an empty cell come last in either direction. */
  private static final int EMPTY = 4;

  private final GroupQuery query;
  private final GroupCells cells;
  private final List<RowTest> tests = new ArrayList<>();
  private final CellPrinter printer;
  private final boolean[] numeric;

  /** Null if rows are printed in the order of their groups. */
  private final SortedRows sorted;

  private final NumberParser parser = new NumberParser();
  private final ByteBuilder sortKey = new ByteBuilder(0);
  private final ByteBuilder line = new ByteBuilder(0);

  TableScan(
      GroupQuery query,
      List<ValueOrder> orders,
      MergeInput input,
      CellPrinter printer,
      SortedRows sorted) {
    this.query = query;
    this.printer = printer;
    this.sorted = sorted;
    long memory = ParallelScan.memoryOfEach(input) / (sorted == null ? 1 : 2);
    cells = new GroupCells(query, orders, group, input.scratch(), memory);
    numeric = new boolean[query.columns()];
    for (int column = 0; column < numeric.length; column++) {
      numeric[column] = cells.orderOf(column) == ValueOrder.NUMBERS;
    }
    for (GroupQuery.Having having : query.having()) {
      tests.add(new RowTest(having, query, numeric[having.column()]));
    }
  }

  @Override
  protected void add(Batch batch, int row, int keyFrom) {
    cells.add(batch, row, keyFrom);
  }

  @Override
  protected void endGroup() {
    if (passes()) {
      if (sorted == null) {
        print(text);
      } else if (sorted.wants(makeSortKey())) {
        line.resize(0);
        print(line);
        sorted.add(sortKey, line);
      }
    }
    cells.clear();
  }

  /** The one row of a table that has no groups and no records. */
  ByteBuilder printNothingCounted() {
    endGroup();
    return text;
  }

  private boolean passes() {
    for (int index = 0; index < tests.size(); index++) {
      if (!tests.get(index).passes(cells)) {
        return false;
      }
    }
    return true;
  }

  private void print(ByteBuilder out) {
    for (int column = 0; column < numeric.length; column++) {
      ByteBuilder cell = cells.cell(column);
      if (cell.size() == 0 && column >= query.groupFields()) {
        printer.addEmpty();
      } else if (numeric[column]) {
        printer.addNumber(cell);
      } else {
        printer.addText(cell);
      }
    }
    printer.endRow(out);
  }

  /** The ordering cell and then the group, so no key is the start of another. */
  private ByteBuilder makeSortKey() {
    sortKey.resize(0);
    if (query.order() != GroupQuery.BY_GROUP) {
      appendOrderingCell(cells.cell(query.order()), cells.orderOf(query.order()));
      for (int at = 1; !query.lowestFirst() && at < sortKey.size(); at++) {
        sortKey.array()[at] ^= (byte) 0xFF;
      }
    }
    return sortKey.addShort(group.bytes, 0, group.to[0]);
  }

  private void appendOrderingCell(ByteBuilder cell, ValueOrder order) {
    if (cell.size() == 0) {
      sortKey.add(EMPTY);
    } else if (order == ValueOrder.NUMBERS) {
      parser.scanStored(cell);
      appendNumber();
    } else if (order == null && parser.scan(cell.array(), 0, cell.size())) {
      appendNumber();
    } else if (order == ValueOrder.TIMES) {
      sortKey.add(TEXT).addShort(cells.formOf(query.order()).array(), 0, ValueOrder.INSTANT_LENGTH);
    } else {
      Tuple.addField(cell.array(), 0, cell.size(), sortKey.add(TEXT));
    }
  }

  private void appendNumber() {
    parser.appendSortable(sortKey.add(NUMBER));
    sortKey.add(Tuple.FIELD_END);
  }

  @Override
  protected void finish() {
    cells.close();
    if (sorted != null) {
      sorted.finish();
    }
  }
}
