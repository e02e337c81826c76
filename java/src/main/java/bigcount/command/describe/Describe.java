package bigcount.command.describe;

import bigcount.base.KeySink;
import bigcount.command.Command;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.table.WorkerContext;
import bigcount.format.Layout;
import bigcount.print.Destination;
import bigcount.query.Query;
import java.util.List;

/**
 * describe: the type, the counts and the extremes of every field.
 *
 * @param asked how many columns of a layout are there for the job's key and filters
 */
public record Describe(int asked, Destination destination) implements Command {
  @Override
  public Query query() {
    return Query.of(Query.Rows.FIELDS);
  }

  @Override
  public KeySink sink(WorkerContext context) {
    return new DescribeSink(context, asked);
  }

  @Override
  public Result answer(MergeInput mergeInput, List<Layout> layouts) {
    Description.print(mergeInput, layouts, asked, destination);
    return Result.DONE;
  }
}
