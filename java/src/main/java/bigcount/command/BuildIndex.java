package bigcount.command;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.KeySink;
import bigcount.base.Utf8;
import bigcount.index.BlockList;
import bigcount.index.IndexKeySink;
import bigcount.index.IndexWriter;
import bigcount.merge.MergeInput;
import bigcount.merge.Order;
import bigcount.output.Output;
import bigcount.output.StagedFile;
import bigcount.source.Source;
import bigcount.table.Counter;
import bigcount.table.WorkerContext;
import java.nio.file.Path;
import java.util.List;

/**
 * index: workers turn keys into numbers, and the merge writes those in order.
 *
 * @param falsePositiveRate 0 for an exact index
 */
public record BuildIndex(Path path, double falsePositiveRate) implements Command {
  @Override
  public boolean takesGroups() {
    return false;
  }

  @Override
  public boolean takesSums() {
    return false;
  }

  @Override
  public void check(List<Source> inputs) {
    StagedFile.check(path);
    StagedFile.checkIsNoInput(path, inputs);
  }

  @Override
  public KeySink sink(WorkerContext context) {
    Counter counter = context.counter();
    return new IndexKeySink(falsePositiveRate > 0) {
      @Override
      protected void parse(Batch batch) {
        refuse(batch, BlockList.parse(batch));
      }

      @Override
      protected void acceptNumbers(Batch batch) {
        counter.accept(batch);
      }

      @Override
      public void finish() {
        counter.finish();
      }
    };
  }

  private static void refuse(Batch batch, int unfitRow) {
    if (unfitRow >= 0) {
      ByteBuilder key = new ByteBuilder(0);
      batch.appendKey(unfitRow, key);
      throw new Failure(
          "an exact index holds plain integers, IPv4 addresses and CIDR ranges, and "
              + Utf8.quote(key.array(), 0, key.size())
              + " is none; use common --rows for any keys, --bloom if a few false matches will do,"
              + " or --numeric for a header or other spellings of integers");
    }
  }

  @Override
  public Result answer(MergeInput mergeInput) {
    IndexWriter writer =
        new IndexWriter(
            Output.open(path, mergeInput.scratch()), falsePositiveRate, mergeInput.keys());
    mergeInput
        .merge()
        .run(Order.NUMERIC, outputOrder -> writer.sink(outputOrder, mergeInput.sinkMemory()));
    writer.finish();
    return Result.DONE;
  }
}
