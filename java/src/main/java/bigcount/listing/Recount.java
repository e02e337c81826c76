package bigcount.listing;

import bigcount.base.Batch;
import bigcount.countfile.CountFile;
import bigcount.countfile.CountFileWriter;
import bigcount.merge.Counts;
import bigcount.merge.Join;
import bigcount.merge.Merge;
import bigcount.merge.MergeInput;
import bigcount.merge.Order;
import bigcount.merge.Partition;
import bigcount.merge.RowSink;
import bigcount.table.Counter;
import bigcount.table.WorkerContext;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Writes merged rows into a new count file, where each key then stands once. */
public record Recount(CountRange range, Counter counter) implements RowSink {
  public static void run(
      MergeInput mergeInput, List<Partition> partitions, CountRange range, WorkerContext context) {
    mergeInput
        .merge()
        .run(partitions, Order.ANY, outputOrder -> new Recount(range, context.counter()));
  }

  /** The same evidence, with only the keys whose counts are in the range. */
  public static MergeInput only(CountRange range, MergeInput mergeInput) {
    Merge merge = mergeInput.merge();
    Path file = mergeInput.scratch().newFile();
    try (CountFileWriter writer = new CountFileWriter(file)) {
      WorkerContext context =
          new WorkerContext(writer, merge.partitioning(), mergeInput.sinkMemory(), new long[0]);
      run(mergeInput, merge.partitions(Order.ANY), range, context);
      writer.finish(Map.of());
    }
    Counts kept = new Counts(CountFile.open(file).chains(), List.of());
    return mergeInput.with(new Merge(kept, Join.ALL, merge.partitioning(), merge.resources()));
  }

  @Override
  public long floor() {
    return range.least();
  }

  @Override
  public void accept(Batch batch) {
    for (int row = 0; row < batch.size; row++) {
      if (!range.holds(batch.count[row])) {
        batch.kind[row] = Batch.NONE;
      }
    }
    counter.accept(batch);
  }

  @Override
  public void finish() {
    counter.finish();
  }
}
