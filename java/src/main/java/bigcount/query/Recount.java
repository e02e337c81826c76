package bigcount.query;

import bigcount.base.Batch;
import bigcount.countfile.CountFile;
import bigcount.countfile.CountFileWriter;
import bigcount.merge.Counts;
import bigcount.merge.Join;
import bigcount.merge.Merge;
import bigcount.merge.Order;
import bigcount.merge.Partition;
import bigcount.merge.RowSink;
import bigcount.table.Counter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Writes merged rows into a new count file, where each key then stands once. */
record Recount(CountRange range, Counter counter) implements RowSink {
  static void run(Evidence evidence, List<Partition> partitions, CountRange range, Bench bench) {
    evidence.merge().run(partitions, Order.ANY, turn -> new Recount(range, bench.counter()));
  }

  /** The same evidence, with only the keys whose counts are in the range. */
  static Evidence only(CountRange range, Evidence evidence) {
    Merge merge = evidence.merge();
    Path file = evidence.scratch().newFile();
    try (CountFileWriter writer = new CountFileWriter(file)) {
      Bench bench = new Bench(writer, merge.partitioning(), evidence.sinkMemory(), new long[0]);
      run(evidence, merge.partitions(Order.ANY), range, bench);
      writer.finish(Map.of());
    }
    Counts kept = new Counts(CountFile.open(file).chains(), List.of());
    return evidence.with(new Merge(kept, Join.ALL, merge.partitioning(), merge.resources()));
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
