package bigcount.command;

import bigcount.base.KeySink;
import bigcount.engine.merge.Join;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.rows.PositionSink;
import bigcount.engine.rows.RecordOutput;
import bigcount.engine.rows.RowRule;
import bigcount.engine.rows.RowSelection;
import bigcount.engine.rows.SetFilter;
import bigcount.engine.rows.SmallSide;
import bigcount.engine.table.WorkerContext;
import bigcount.io.source.Source;
import bigcount.print.Destination;
import java.util.List;
import java.util.Set;

/** uniq, common and diff with --rows: the records that a rule keeps, in input order. */
public record SelectRows(RowRule rule, boolean numeric, Destination destination)
    implements TakesSmallSide {
  @Override
  public Set<Trait> traits() {
    return Set.of(
        Trait.REREADS_INPUT, Trait.KEEPS_RECORDS, Trait.KEEPS_KEYLESS, Trait.MIXES_RECORDS);
  }

  @Override
  public Join join() {
    return rule.join();
  }

  @Override
  public void check(List<Source> inputs) {
    RecordOutput.check(destination, join() == Join.ALL ? inputs : inputs.subList(0, 1));
  }

  @Override
  public KeySink sink(WorkerContext context) {
    return new PositionSink(rule, numeric, context);
  }

  @Override
  public SmallSide smallSide(long memory, long seed) {
    return new SetFilter(rule, numeric, memory, seed);
  }

  @Override
  public Result answer(MergeInput mergeInput) {
    mergeInput.totals().describeOutput(RowSelection.write(mergeInput, rule, destination));
    return Result.DONE;
  }
}
