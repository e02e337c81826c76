package bigcount.command.count;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.ExactSum;
import bigcount.base.Failure;
import bigcount.base.Totals;
import bigcount.base.Vector;
import bigcount.format.Column;
import bigcount.format.Layout;
import bigcount.format.LineFormat;
import bigcount.format.Records;
import bigcount.format.Tolerance;
import bigcount.query.Condition;
import bigcount.query.Evaluator;
import bigcount.query.Expression;
import bigcount.query.Figures;
import bigcount.query.Let;
import bigcount.query.Measure;
import bigcount.query.RecordFields;
import bigcount.query.StepChain;
import bigcount.query.step.Steps;
import bigcount.value.Type;
import bigcount.value.ValueStyle;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs the tests of --having and the formulas of --let on one row of a table at a time, as on a
 * record whose fields are its cells.
 */
final class RowExpressions {
  /** A formula is a step on the whole record, and no step takes an empty one. */
  private static final ByteBuilder ANY_TEXT = new ByteBuilder(0).add('=');

  private final Figures figures;
  private final List<ValueStyle> styles;
  private final int groups;

  /** The formulas' results, by the numbers of their measures; null for any other measure. */
  private final Vector[] results;

  private final List<Column> columns = new ArrayList<>();
  private final RecordFields fields;
  private final StepChain chain;
  private final Records row = new Records(new Totals(), new Tolerance(true, false));

  /** What the chain is doing, as a message says it. */
  private String task;

  /** There is a style for each column. Fails if an expression does not fit their types. */
  RowExpressions(Figures figures, List<ValueStyle> styles) {
    this.figures = figures;
    this.styles = styles;
    results = new Vector[figures.measures().size()];
    groups = styles.size() - results.length;
    for (String field : Expression.fields(figures.expressions())) {
      columns.add(columnOf(field));
    }
    for (Condition test : Expression.leaves(Condition.class, figures.having())) {
      if (figures.namesColumn(test) && columnOf(test.field()).style().isTyped()) {
        columns.add(columnOf(test.value()).asField(test.toString(), List.of()));
      }
    }
    List<Let> lets = new ArrayList<>();
    Layout layout = Layout.of(new LineFormat(), null, columns);
    fields = new RecordFields(layout, null, false);
    chain = new StepChain(layout, fields, lets);
    for (int index = 0; index < results.length; index++) {
      Measure measure = figures.measures().get(index);
      if (measure.kind() == Measure.Kind.FORMULA) {
        lets.add(new Let(measure.name(), measure.name(), measure.expression()));
        announce("--let cannot work out " + measure.name());
        results[index] = chain.values(columnOf(measure.name()), Type.NUMBER).vector;
      }
    }
    for (Expression test : figures.having()) {
      announce("--having cannot test " + test);
      new Evaluator(chain).filter(test);
    }
    row.use(new ByteBuilder(0));
    row.size = 1;
  }

  private void announce(String next) {
    chain.add(records -> task = next);
  }

  private Column columnOf(String field) {
    int index = Figures.columnOf(field, figures.names());
    Measure measure = index < groups ? null : figures.measures().get(index - groups);
    if (measure != null && measure.kind() == Measure.Kind.FORMULA) {
      return new Column(field, field, Column.WHOLE_RECORD, List.of(Steps.made(measure.name())))
          .withType(Evaluator.typeOf(measure.expression(), this::columnOf));
    }
    ValueStyle style = styles.get(index);
    return new Column(
        field, field, index + 1, List.of(), style.type(), false, style.numbers(), style.times());
  }

  /** Fills in the cells of the formulas, and returns whether the row passes the tests. */
  boolean applyTo(GroupRows cells) {
    row.block.resize(0);
    for (Column column : columns) {
      ByteBuilder cell = column.isWholeRecord() ? ANY_TEXT : cells.cell(column.number() - 1);
      int start = row.block.size();
      fields.source(column).set(0, start, row.block.addShort(cell.array(), 0, cell.size()).size());
      // An empty figure is missing, but an empty field of the group is a value.
      if (cell.size() == 0 && column.number() > groups) {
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
    for (int index = 0; index < results.length; index++) {
      if (results[index] != null && results[index].values[0] != ExactSum.ABSENT) {
        results[index].append(0, cells.cell(groups + index));
      }
    }
    return row.kind[0] != Batch.NONE;
  }
}
