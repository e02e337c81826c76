package bigcount.command.rows;

import bigcount.base.KeySink;
import bigcount.command.Command;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.rows.RangeSink;
import bigcount.engine.rows.RecordOutput;
import bigcount.engine.rows.RowSort;
import bigcount.engine.table.WorkerContext;
import bigcount.io.source.Source;
import bigcount.print.Destination;
import bigcount.query.Query;
import java.util.List;

/** sort --rows: every record, by key; those of equal keys stay in input order. */
public record SortRows(boolean reverse, Destination destination) implements Command {
  @Override
  public Query query() {
    return Query.of(Query.Rows.RECORDS)
        .orderedBy(reverse ? Query.Order.KEY_DESCENDING : Query.Order.KEY);
  }

  @Override
  public void check(List<Source> inputs) {
    RecordOutput.check(destination, inputs);
  }

  @Override
  public KeySink sink(WorkerContext context) {
    return new RangeSink(context.writer(), context.partitioning(), context.memory());
  }

  @Override
  public Result answer(MergeInput mergeInput) {
    mergeInput.totals().describeOutput(RowSort.write(mergeInput, reverse, destination));
    return Result.DONE;
  }
}
