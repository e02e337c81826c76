package bigcount.command;

import bigcount.listing.Summary;
import bigcount.merge.MergeInput;
import bigcount.merge.Partition;
import bigcount.output.Destination;
import bigcount.source.Source;
import bigcount.table.WorkerContext;
import java.util.List;

/** distinct: how many different keys there are. */
public record Distinct(Destination destination) implements Reducible {
  @Override
  public void check(List<Source> inputs) {
    destination.check();
  }

  @Override
  public Result answer(MergeInput mergeInput) {
    long keys = Summary.of(mergeInput).keys + mergeInput.hiddenKeys();
    destination.printFigures(
        List.of("distinct"), List.of(List.of(Long.toString(keys))), mergeInput.scratch());
    return Result.DONE;
  }

  @Override
  public long reduce(MergeInput mergeInput, List<Partition> share, WorkerContext context) {
    return Summary.of(mergeInput, share).keys;
  }
}
