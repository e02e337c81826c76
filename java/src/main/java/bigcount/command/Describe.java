package bigcount.command;

import bigcount.base.KeySink;
import bigcount.command.describe.DescribeSink;
import bigcount.command.describe.Description;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.table.WorkerContext;
import bigcount.print.Destination;
import java.util.Set;

/**
 * describe: the type, the counts and the extremes of every field.
 *
 * @param asked how many columns of a layout are there for the job's key and filters
 */
public record Describe(int asked, Destination destination) implements PrintingCommand, Reducible {
  @Override
  public Set<Trait> traits() {
    return Set.of(Trait.READS_OTHER_FIELDS);
  }

  @Override
  public KeySink sink(WorkerContext context) {
    return new DescribeSink(context, asked);
  }

  @Override
  public Result answer(MergeInput mergeInput) {
    Description.print(mergeInput, asked, destination);
    return Result.DONE;
  }
}
