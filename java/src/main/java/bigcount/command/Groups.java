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
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** group: a row of figures for each group. */
public record Groups(List<String> groups, GroupQuery query, Destination destination)
    implements PrintingCommand, Reducible {
  /**
   * Values are merged fastest by hash. Without them, the workers' ranges are the only order needed.
   */
  @Override
  public Set<Trait> traits() {
    return slots().needsFolding()
        ? Set.of(Trait.READS_OTHER_FIELDS)
        : Set.of(Trait.READS_OTHER_FIELDS, Trait.ORDERS_KEYS);
  }

  private Slots slots() {
    return new Slots(query.measures());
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
    GroupTable.print(query, mergeInput, destination);
    return Result.DONE;
  }
}
