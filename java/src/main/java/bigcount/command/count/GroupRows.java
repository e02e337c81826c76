package bigcount.command.count;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Decimals;
import bigcount.base.Vector;
import bigcount.engine.group.GroupCells;
import bigcount.engine.merge.RowSink;
import bigcount.engine.top.Candidates;
import bigcount.engine.top.GroupOrder;
import bigcount.engine.top.OneRow;
import bigcount.engine.top.RowFormat;
import bigcount.print.TablePrinter;
import bigcount.print.report.Histogram;
import bigcount.query.Figures;
import bigcount.value.ValueParser;
import bigcount.value.key.Tuple;

/** Tests, orders and prints the rows of merged groups, on one thread. */
final class GroupRows implements RowFormat {
  /** These lead a sort key. Rows with an empty cell come last in either direction. */
  private static final int TYPED = 2;

  private static final int TEXT = 3;
  private static final int EMPTY = 4;

  final GroupCells cells;
  private final GroupAnswer answer;
  private final Figures figures;
  private final GroupOrder order;
  private final TablePrinter printer;

  /** Null if there are none. */
  private final RowExpressions expressions;

  /** One row, whose key is the group in hand as it was written. */
  private final OneRow group = new OneRow();

  private final ByteBuilder groupBytes = new ByteBuilder(0);
  private final ByteBuilder field = new ByteBuilder(0);
  private final ByteBuilder sortKey = new ByteBuilder(0);
  private final ByteBuilder line = new ByteBuilder(0);
  private final Vector value = new Vector();

  /** For the cells that order the rows; null if they go by bytes. */
  private final ValueParser ordering;

  GroupRows(GroupAnswer answer) {
    this.answer = answer;
    figures = answer.figures;
    order = new GroupOrder(answer.input.styles().groups());
    cells = new GroupCells(answer.states, answer.numeric, answer.input);
    printer = answer.style.newPrinter();
    expressions =
        figures.expressions().isEmpty() ? null : new RowExpressions(figures, answer.cellStyles);
    ordering = figures.order() == Figures.BY_GROUP ? null : answer.orderingStyle().newParser();
  }

  /** Goes to a merged row, and returns whether it passes the tests. */
  private boolean moveTo(Batch merged, int row) {
    cells.moveTo(merged, row);
    order.restore(merged.bytes, merged.from[row], merged.to[row], groupBytes.clear());
    group.of(groupBytes.array(), groupBytes.size(), 1);
    return expressions == null || expressions.applyTo(this);
  }

  ByteBuilder cell(int column) {
    if (column >= answer.groupFields) {
      return cells.cell(column - answer.groupFields);
    }
    int from = Tuple.skip(group.bytes, 0, group.to[0], column);
    field.resize(0);
    Tuple.appendText(group.bytes, from, Tuple.fieldEnd(group.bytes, from, group.to[0]), field);
    return field;
  }

  /** Prints a row if it passes the tests. */
  @Override
  public void print(Batch merged, int row, long count, ByteBuilder out) {
    if (moveTo(merged, row)) {
      print(out);
    }
  }

  private void print(ByteBuilder out) {
    int measures = figures.measures().size() - figures.hidden();
    if (figures.form() == Figures.Form.ROW_EACH) {
      for (int measure = 0; measure < measures; measure++) {
        String quantile = Decimals.plain(figures.measures().get(measure).quantile());
        printer.startRow(group, 0, out).startNumber().add(quantile);
        printer.addNumber(cells.cell(measure)).endRow();
      }
      return;
    }
    if (figures.form() == Figures.Form.TABLE) {
      printer.startRow(out).addFields(group.bytes, 0, group.to[0], answer.groupFields);
    } else {
      printer.startRow(group, 0, out);
    }
    for (int measure = 0; measure < measures; measure++) {
      printer.addCell(cells.cell(measure), answer.numeric[measure]);
    }
    printer.endRow();
    if (answer.drawsHistograms() && answer.groupFields > 0) {
      Histogram.draw(cells.numbersOf(measures - 1), out);
    }
  }

  /** Offers the rows that pass the tests. */
  RowSink offeringTo(Candidates candidates) {
    return merged -> {
      for (int row = 0; row < merged.size; row++) {
        if (moveTo(merged, row)) {
          offer(merged, row, candidates);
        }
      }
    };
  }

  /** Offers the printed row, with the ordering cell and then the group as its sort key. */
  private void offer(Batch merged, int row, Candidates candidates) {
    sortKey.resize(0);
    if (figures.order() != Figures.BY_GROUP) {
      appendOrdering(cell(figures.order()));
      for (int at = 1; !figures.lowestFirst() && at < sortKey.size(); at++) {
        sortKey.array()[at] ^= (byte) 0xFF;
      }
    }
    if (candidates.wants(sortKey.addShort(merged.bytes, merged.from[row], merged.to[row]))) {
      print(line.clear());
      candidates.add(sortKey, line);
    }
  }

  private void appendOrdering(ByteBuilder cell) {
    int column = figures.order() - answer.groupFields;
    if (cell.size() == 0) {
      sortKey.add(EMPTY);
    } else if (column >= 0 && answer.numeric[column]) {
      // A sum may be beyond the limits of what is read.
      value.startWide(0).addShort(cell.array(), 0, cell.size());
      appendValue();
    } else if (ordering != null && ordering.parse(cell.array(), 0, cell.size(), value, 0)) {
      appendValue();
    } else {
      Tuple.addField(cell.array(), 0, cell.size(), sortKey.add(TEXT));
    }
  }

  private void appendValue() {
    value.appendSortable(0, sortKey.add(TYPED));
    sortKey.add(Tuple.FIELD_END);
  }
}
