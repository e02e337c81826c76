package bigcount.command.count;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.Totals;
import bigcount.format.Column;
import bigcount.format.Layout;
import bigcount.format.LineFormat;
import bigcount.format.Records;
import bigcount.format.Tolerance;
import bigcount.query.Evaluator;
import bigcount.query.Expression;
import bigcount.query.Figures;
import bigcount.query.RecordFields;
import bigcount.query.StepChain;
import bigcount.value.ValueStyle;
import java.util.ArrayList;
import java.util.List;

/** Runs --having on one row of a table at a time, as on a record whose fields are its cells. */
final class RowExpressions {
  private final GroupAnswer answer;
  private final List<Column> columns = new ArrayList<>();
  private final RecordFields fields;
  private final StepChain chain;
  private final Records row = new Records(new Totals(), new Tolerance(true, false));

  /** What the chain is doing, as a message says it. */
  private String task;

  RowExpressions(GroupAnswer answer) {
    this.answer = answer;
    for (String field : Expression.fields(answer.figures.having())) {
      columns.add(columnOf(field));
    }
    Layout layout = Layout.of(new LineFormat(), null, columns, List.of());
    fields = new RecordFields(layout, null, false);
    chain = new StepChain(layout, fields);
    for (Expression test : answer.figures.having()) {
      String testing = "--having cannot test " + test;
      chain.add(records -> task = testing);
      new Evaluator(chain).filter(test);
    }
    row.use(new ByteBuilder(0));
    row.size = 1;
  }

  private Column columnOf(String field) {
    int index = Figures.columnOf(field, answer.figures.names());
    ValueStyle style = answer.cellStyle(index);
    return new Column(
        field, field, index + 1, List.of(), style.type(), false, style.numbers(), style.times());
  }

  /** An empty figure is missing, but an empty field of the group is a value. */
  boolean passes(GroupRows cells) {
    row.block.resize(0);
    for (Column column : columns) {
      ByteBuilder cell = cells.cell(column.number() - 1);
      int start = row.block.size();
      fields.source(column).set(0, start, row.block.addShort(cell.array(), 0, cell.size()).size());
      if (cell.size() == 0 && column.number() > answer.input.styles().groups().size()) {
        fields.source(column).setAbsent(0);
      }
    }
    row.use(row.block);
    row.kind[0] = Batch.TEXT;
    try {
      chain.apply(row);
    } catch (Records.BadValue bad) {
      throw new Failure(task + ": " + bad.getMessage());
    }
    return row.kind[0] != Batch.NONE;
  }
}
