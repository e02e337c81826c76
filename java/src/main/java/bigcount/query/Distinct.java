package bigcount.query;

import bigcount.merge.Partition;
import bigcount.output.Destination;
import java.util.List;

/** distinct: how many different keys there are. */
public record Distinct(Destination destination) implements Reducible {
  @Override
  public void check() {
    destination.check();
  }

  @Override
  public Result answer(Evidence evidence) {
    long keys = Summary.of(evidence).keys + evidence.hiddenKeys();
    destination.printFigures(
        List.of("distinct"), List.of(List.of(Long.toString(keys))), evidence.scratch());
    return Result.DONE;
  }

  @Override
  public long reduce(Evidence evidence, List<Partition> share, Bench bench) {
    return Summary.of(evidence, share).keys;
  }
}
