package bigcount.command;

import bigcount.base.KeySink;
import bigcount.engine.aggregate.GroupQuery;
import bigcount.engine.aggregate.GroupSink;
import bigcount.engine.aggregate.GroupTable;
import bigcount.engine.aggregate.Slots;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.table.Counter;
import bigcount.engine.table.WorkerContext;
import bigcount.print.Destination;
import bigcount.query.Query;
import java.util.List;
import java.util.function.Supplier;

/** group: a row of figures for each group. */
public record Groups(List<String> groups, GroupQuery table, Destination destination)
    implements Command {
  /**
   * Values are merged fastest by hash. Without them, the workers' ranges are the only order needed.
   */
  @Override
  public Query query() {
    return Query.of(Query.Rows.FIELDS)
        .orderedBy(slots().needsFolding() ? Query.Order.NONE : Query.Order.KEY);
  }

  private Slots slots() {
    return new Slots(table.measures());
  }

  @Override
  public KeySink sink(WorkerContext context) {
    return new GroupSink(groups, slots(), context);
  }

  @Override
  public long reduce(MergeInput mergeInput, Supplier<Counter> counters) {
    GroupTable.reduce(slots(), mergeInput, counters);
    return 0;
  }

  @Override
  public Result answer(MergeInput mergeInput) {
    GroupTable.print(table, mergeInput, destination);
    return Result.DONE;
  }
}
