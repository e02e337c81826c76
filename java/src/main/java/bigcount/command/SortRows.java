package bigcount.command;

import bigcount.base.KeySink;
import bigcount.counting.WorkerContext;
import bigcount.merge.MergeInput;
import bigcount.output.Destination;
import bigcount.rows.RangeSink;
import bigcount.rows.RecordOutput;
import bigcount.rows.RowSort;
import bigcount.source.Source;
import java.util.List;
import java.util.Set;

/** sort --rows: every record, by key; those of equal keys stay in input order. */
public record SortRows(boolean reverse, Destination destination) implements Command {
  @Override
  public Set<Trait> traits() {
    return Set.of(
        Trait.ORDERS_KEYS,
        Trait.SORTS_RECORDS,
        Trait.KEEPS_RECORDS,
        Trait.KEEPS_KEYLESS,
        Trait.MIXES_RECORDS);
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
