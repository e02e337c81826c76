package bigcount.command;

import bigcount.engine.merge.Join;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.Order;
import bigcount.engine.table.Counter;
import bigcount.print.Destination;
import bigcount.print.listing.Changes;
import java.util.Set;
import java.util.function.Supplier;

/** compare: the keys whose counts or sums differ most between two inputs. */
public record Compare(long limit, Destination destination) implements PrintingCommand, Reducible {
  @Override
  public Set<Trait> traits() {
    boolean few = limit < Long.MAX_VALUE && !destination.chart();
    return few
        ? Set.of(Trait.REFUSES_GROUPS, Trait.WANTS_ONLY_LEADERS)
        : Set.of(Trait.REFUSES_GROUPS);
  }

  @Override
  public Join join() {
    return Join.EITHER;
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
