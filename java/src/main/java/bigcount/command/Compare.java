package bigcount.command;

import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.Order;
import bigcount.engine.table.Counter;
import bigcount.print.Destination;
import bigcount.print.listing.Changes;
import bigcount.query.Join;
import bigcount.query.Query;
import java.util.function.Supplier;

/** compare: the keys whose counts or sums differ most between two inputs. */
public record Compare(long limit, Destination destination) implements Command {
  @Override
  public Query query() {
    return Query.of(Query.Rows.KEYS)
        .joining(Join.EITHER)
        .orderedBy(Query.Order.WEIGHT)
        .limitedTo(limit, false)
        .withShares(destination.chart());
  }

  @Override
  public Result answer(MergeInput mergeInput) {
    Changes changes = new Changes(limit, destination);
    // Reducers leave one side, of rows that are ranked already.
    boolean reduced = mergeInput.merge().join() != Join.EITHER;
    changes.print(
        reduced
            ? mergeInput
            : mergeInput.againInOrder(counter -> changes.ranker(mergeInput, counter)));
    return Result.DONE;
  }

  @Override
  public long reduce(MergeInput mergeInput, Supplier<Counter> counters) {
    Changes changes = new Changes(limit, destination);
    mergeInput.run(Order.ANY, outputOrder -> changes.ranker(mergeInput, counters.get()));
    return 0;
  }
}
