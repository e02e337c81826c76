package bigcount.command.index;

import bigcount.base.Failure;
import bigcount.base.KeyForm;
import bigcount.base.KeySink;
import bigcount.base.NumberForm;
import bigcount.command.Command;
import bigcount.engine.exchange.Order;
import bigcount.engine.index.BlockList;
import bigcount.engine.index.IndexKeys;
import bigcount.engine.index.IndexWriter;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.table.WorkerContext;
import bigcount.format.Layout;
import bigcount.io.output.Output;
import bigcount.io.output.StagedFile;
import bigcount.io.source.Source;
import bigcount.query.Query;
import java.nio.file.Path;
import java.util.List;

/**
 * index: workers turn keys into numbers, and the merge writes those in order.
 *
 * @param falsePositiveRate 0 for an exact index
 */
public record BuildIndex(Path path, double falsePositiveRate) implements Command {
  @Override
  public Query query() {
    return Query.of(Query.Rows.MEMBERS);
  }

  @Override
  public void check(List<Source> inputs) {
    if (Output.meansGzip(path)) {
      throw new Failure(
          "cannot write " + path + " as .gz, since an index is read in place; choose another name");
    }
    Output.check(path);
    StagedFile.checkIsNoInput(List.of(path), inputs);
  }

  @Override
  public KeySink sink(WorkerContext context) {
    boolean bloom = falsePositiveRate > 0;
    KeyForm form = IndexKeys.form(bloom, NumberForm.NEAREST, false);
    return context.counter().after(form, bloom ? new IndexKeys()::toHashes : BlockList::parse);
  }

  @Override
  public Result answer(MergeInput mergeInput, List<Layout> layouts) {
    Output output = Output.open(path, mergeInput.scratch());
    IndexWriter writer = new IndexWriter(output, falsePositiveRate, mergeInput.keys());
    mergeInput.run(Order.NUMERIC, turn -> writer.new SegmentBuilder(turn, mergeInput.sinkMemory()));
    writer.finish();
    return Result.DONE;
  }
}
