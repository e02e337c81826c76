package bigcount.command.rows;

import bigcount.base.KeySink;
import bigcount.command.Command;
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
import bigcount.query.Join;
import bigcount.query.Query;
import java.util.List;

/** uniq, common and diff with --rows: the records that a rule keeps, in input order. */
public record SelectRows(RowRule rule, boolean numeric, Destination destination)
    implements Command {
  @Override
  public Query query() {
    return Query.of(Query.Rows.MATCHED_RECORDS).joining(rule.join());
  }

  @Override
  public void check(List<Source> inputs) {
    RecordOutput.check(destination, rule.join() == Join.ALL ? inputs : inputs.subList(0, 1));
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
