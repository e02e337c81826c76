package bigcount.group;

import bigcount.base.Batch;
import bigcount.countfile.CountFile;
import bigcount.countfile.CountFileWriter;
import bigcount.key.Tuple;
import bigcount.merge.Counts;
import bigcount.merge.Join;
import bigcount.merge.Merge;
import bigcount.merge.MergeInput;
import bigcount.merge.Order;
import bigcount.merge.RowSink;
import bigcount.table.Counter;
import bigcount.table.Partitioning;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Has the sinks of one merge write new keys, for a second merge to add up and sort. */
public final class SecondMerge {
  private SecondMerge() {}

  /**
   * The writers get the input's rows in any order. When this returns, every one has been read and
   * checked.
   */
  public static MergeInput prepare(MergeInput input, Function<Counter, RowSink> writers) {
    Merge merge = input.merge();
    Path file = input.scratch().newFile();
    Partitioning partitioning = Partitioning.byHash(1, merge.partitioning().seed());
    try (CountFileWriter writer = new CountFileWriter(file)) {
      merge.run(
          Order.ANY,
          order -> writers.apply(new Counter(writer, partitioning, input.sinkMemory() / 2)));
      writer.finish(Map.of());
    }
    return input.with(
        new Merge(
            new Counts(CountFile.open(file).chains(), List.of()),
            Join.ALL,
            partitioning,
            merge.resources()));
  }

  /** Rows of each group alone, with the number of its keys as their count. */
  public static MergeInput keysByGroup(MergeInput input) {
    int fields = input.keys().fields().groups().size();
    return prepare(
        input,
        counter ->
            new RowSink() {
              @Override
              public void accept(Batch batch) {
                for (int row = 0; row < batch.size; row++) {
                  batch.to[row] = Tuple.skip(batch.bytes, batch.from[row], batch.to[row], fields);
                }
                batch.weighted = false;
                batch.carry(null);
                counter.accept(batch);
                batch.weighted = true;
              }

              @Override
              public void finish() {
                counter.finish();
              }
            });
  }
}
