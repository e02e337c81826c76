package bigcount.command.describe;

import bigcount.base.KeySink;
import bigcount.command.Command;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.table.WorkerContext;
import bigcount.format.Layout;
import bigcount.print.Destination;
import bigcount.query.Query;
import java.util.List;

/** describe: the type, the counts and the extremes of every field. */
public record Describe(Destination destination) implements Command {
  @Override
  public Query query() {
    return Query.of(Query.Rows.FIELDS);
  }

  @Override
  public KeySink sink(WorkerContext context) {
    return new DescribeSink(context);
  }

  @Override
  public Result answer(MergeInput mergeInput, List<Layout> layouts) {
    Description.print(mergeInput, layouts, destination);
    return Result.DONE;
  }
}
