package bigcount.engine.aggregate;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Decimals;
import bigcount.base.Failure;
import bigcount.base.NumberParser;
import bigcount.base.Slices;
import bigcount.base.Totals;
import bigcount.format.Column;
import bigcount.format.Records;
import bigcount.format.Tolerance;
import bigcount.query.Condition;
import bigcount.query.ConditionFilter;
import bigcount.value.number.NumberStyle;
import java.util.List;

/** One --having, on one thread. It is the test of --where, on a record that is one cell. */
final class RowTest {
  private final int column;
  private final String name;

  /** Whether an empty cell is a value, as it is for a field of the group. */
  private final boolean takesEmpty;

  private final Records records = new Records(new Totals(), new Tolerance(true, false));
  private final Slices cell = new Slices();
  private final ConditionFilter filter;

  RowTest(GroupQuery.Having having, GroupQuery query, boolean ofNumbers) {
    column = having.column();
    name = having.test().field();
    takesEmpty = column < query.groupFields();
    Column style = new Column(name, name, 1, List.of()).withNumbers(NumberStyle.LIKELY_POINT);
    filter =
        new ConditionFilter(ofNumbers ? spelledAsCells(having.test()) : having.test(), cell, style);
    records.size = 1;
  }

  /** Equality compares text, so 2.50 must become 2.5. */
  private static Condition spelledAsCells(Condition test) {
    ByteBuilder value = new ByteBuilder(0).add(test.literal());
    NumberParser parser = new NumberParser();
    return !test.operator().takesPattern() && parser.scan(value.array(), 0, value.size())
        ? new Condition(test.field(), test.operator(), Decimals.plain(parser.toBigDecimal()))
        : test;
  }

  boolean passes(GroupCells cells) {
    ByteBuilder text = cells.cell(column);
    if (text.size() == 0 && !takesEmpty) {
      return false;
    }
    records.use(text);
    records.kind[0] = Batch.TEXT;
    records.to[0] = text.size();
    cell.set(0, 0, text.size());
    try {
      filter.apply(records);
    } catch (Records.BadValue bad) {
      throw new Failure(
          "--having cannot test " + name + ": " + bad.getMessage().replace("--where", "--having"));
    }
    return records.kind[0] != Batch.NONE;
  }
}
