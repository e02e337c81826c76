package bigcount.command;

import bigcount.countfile.CountFileWriter;
import bigcount.listing.CountRange;
import bigcount.listing.Recount;
import bigcount.merge.MergeInput;
import bigcount.merge.Order;
import bigcount.merge.Partition;
import bigcount.output.StagedFile;
import bigcount.source.Source;
import bigcount.table.Partitioning;
import bigcount.table.WorkerContext;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** count --save: the merged counts as a count file, which later runs take as input. */
public record Save(Path path) implements Reducible {
  @Override
  public void check(List<Source> inputs) {
    StagedFile.check(path);
  }

  @Override
  public Result answer(MergeInput mergeInput) {
    StagedFile file = new StagedFile(path, mergeInput.scratch());
    try (CountFileWriter writer = new CountFileWriter(file.path(), path)) {
      // Readers partition saved keys afresh, so no hash function is part of the format.
      WorkerContext context =
          new WorkerContext(
              writer, Partitioning.byHash(1, 0), mergeInput.sinkMemory(), new long[0]);
      reduce(mergeInput, mergeInput.merge().partitions(Order.ANY), context);
      Map<String, String> properties = new HashMap<>();
      mergeInput.keys().store(properties);
      mergeInput.totals().store(properties);
      writer.finish(properties);
    }
    file.publish();
    return Result.DONE;
  }

  @Override
  public long reduce(MergeInput mergeInput, List<Partition> share, WorkerContext context) {
    Recount.run(mergeInput, share, CountRange.ANY, context);
    return 0;
  }
}
