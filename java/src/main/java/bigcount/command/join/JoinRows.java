package bigcount.command.join;

import bigcount.base.KeySink;
import bigcount.command.Command;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.rows.AddedCells;
import bigcount.engine.rows.JoinRule;
import bigcount.engine.rows.JoinSink;
import bigcount.engine.rows.RecordOutput;
import bigcount.engine.rows.RowJoin;
import bigcount.engine.rows.SmallSide;
import bigcount.engine.rows.SmallTable;
import bigcount.engine.table.WorkerContext;
import bigcount.io.source.Source;
import bigcount.print.Destination;
import bigcount.query.Join;
import bigcount.query.Query;
import java.util.List;

/**
 * join: each record of A, with the cells of each record of B that has its key.
 *
 * @param take the fields of B that the user asked for; empty for all but its key
 * @param added null until the planner has seen the start of both inputs
 */
public record JoinRows(boolean left, List<String> take, AddedCells added, Destination destination)
    implements Command {
  public JoinRows with(AddedCells settled) {
    return new JoinRows(left, take, settled, destination);
  }

  /** The fields that are read from an input beside its key. */
  public List<String> otherFields(int input) {
    return added != null ? added.fieldsOf(input) : input == 1 ? take : List.of();
  }

  @Override
  public Query query() {
    return Query.of(Query.Rows.MATCHED_RECORDS).joining(Join.COMMON);
  }

  @Override
  public void check(List<Source> inputs) {
    RecordOutput.check(destination, inputs.subList(0, 1));
  }

  @Override
  public KeySink sink(WorkerContext context) {
    return new JoinSink(new JoinRule(left, added), context);
  }

  @Override
  public SmallSide smallSide(long memory, long seed) {
    return new SmallTable(new JoinRule(left, added), memory, seed);
  }

  @Override
  public Result answer(MergeInput mergeInput) {
    RowJoin.write(mergeInput, new JoinRule(left, added), destination);
    return Result.DONE;
  }
}
