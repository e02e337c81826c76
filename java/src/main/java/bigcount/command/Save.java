package bigcount.command;

import bigcount.base.Failure;
import bigcount.countfile.CountFile;
import bigcount.countfile.CountFileWriter;
import bigcount.counting.Counter;
import bigcount.counting.Partitioning;
import bigcount.merge.MergeInput;
import bigcount.output.Output;
import bigcount.output.StagedFile;
import bigcount.source.Content;
import bigcount.source.Decoding;
import bigcount.source.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** count --save: the merged counts as a count file, which later runs take as input. */
public record Save(Path path) implements Reducible {

  @Override
  public void check(List<Source> inputs) {
    Output.check(path);
    // Adding to saved counts in place loses nothing.
    if (!holdsCounts()) {
      StagedFile.checkIsNoInput(path, inputs);
    }
  }

  private boolean holdsCounts() {
    if (!Files.isRegularFile(path)) {
      return false;
    }
    try (Content content = Source.inspect(path.toString(), Decoding.BYTES).open()) {
      return CountFile.ENVELOPE.opens(content.head().bytes(), content.head().size());
    } catch (Failure unreadable) {
      return false;
    }
  }

  @Override
  public Result answer(MergeInput mergeInput) {
    Output output = Output.open(path, mergeInput.scratch());
    try (CountFileWriter writer = new CountFileWriter(output)) {
      // Readers partition saved keys afresh, so no hash function is part of the format.
      Partitioning one = Partitioning.byHash(1, 0);
      reduce(mergeInput, () -> new Counter(writer, one, mergeInput.sinkMemory()));
      Map<String, String> properties = new HashMap<>();
      mergeInput.keys().store(properties);
      mergeInput.totals().store(properties);
      writer.finish(properties);
    }
    output.commit();
    return Result.DONE;
  }
}
