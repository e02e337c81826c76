package bigcount.query;

import bigcount.countfile.CountFileWriter;
import bigcount.merge.Order;
import bigcount.merge.Partition;
import bigcount.output.StagedFile;
import bigcount.table.Partitioning;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** count --save: the merged counts as a count file, which later runs take as input. */
public record Save(Path path) implements Reducible {
  @Override
  public void check() {
    StagedFile.check(path);
  }

  @Override
  public Result answer(Evidence evidence) {
    StagedFile file = new StagedFile(path, evidence.scratch());
    try (CountFileWriter writer = new CountFileWriter(file.path(), path)) {
      // Readers partition saved keys afresh, so no hash function is part of the format.
      Bench bench =
          new Bench(writer, Partitioning.byHash(1, 0), evidence.sinkMemory(), new long[0]);
      reduce(evidence, evidence.merge().partitions(Order.ANY), bench);
      Map<String, String> properties = new HashMap<>();
      evidence.keys().store(properties);
      evidence.totals().store(properties);
      writer.finish(properties);
    }
    file.publish();
    return Result.DONE;
  }

  @Override
  public long reduce(Evidence evidence, List<Partition> share, Bench bench) {
    Recount.run(evidence, share, CountRange.ANY, bench);
    return 0;
  }
}
