package bigcount.command.save;

import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.command.Command;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.table.Counter;
import bigcount.engine.table.Partitioning;
import bigcount.format.Layout;
import bigcount.io.countfile.CountFile;
import bigcount.io.countfile.CountFileWriter;
import bigcount.io.output.Output;
import bigcount.io.output.StagedFile;
import bigcount.io.source.Content;
import bigcount.io.source.Decoding;
import bigcount.io.source.Source;
import bigcount.query.Query;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** count --save: the merged counts as a count file, which later runs take as input. */
public record Save(Path path) implements Command {

  @Override
  public Query query() {
    return Query.of(Query.Rows.SAVED_COUNTS);
  }

  @Override
  public void check(List<Source> inputs) {
    Output.check(path);
    // Adding to saved counts in place loses nothing.
    if (!holdsCounts()) {
      StagedFile.checkIsNoInput(List.of(path), inputs);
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
  public Result answer(MergeInput mergeInput, List<Layout> layouts) {
    byte[] ledgers = ledgersOfInputs(mergeInput, layouts);
    write(mergeInput, ledgers, Output.open(path, mergeInput.scratch()));
    return Result.DONE;
  }

  /**
   * What --add-to has put into an input is in the new file too, and must not be added again. A
   * packed input is unpacked once more for that only if the new file takes its place.
   */
  private byte[] ledgersOfInputs(MergeInput mergeInput, List<Layout> layouts) {
    ByteBuilder ledgers = new ByteBuilder(0);
    List<Source> sources = mergeInput.inputs().sources();
    int left = sources.size() - layouts.size();
    for (int input = 0; left > 0 && input < sources.size(); input++) {
      Source source = sources.get(input);
      boolean looks =
          source.isPlain() || source.isEncoded() && StagedFile.replaces(path, source.path());
      CountFile saved = looks ? CountFile.in(source, mergeInput.scratch()) : null;
      if (saved != null) {
        ledgers.add(saved.ledger());
        left--;
      }
    }
    return ledgers.toArray();
  }

  void write(MergeInput mergeInput, byte[] ledger, Output output) {
    try (CountFileWriter writer = new CountFileWriter(output)) {
      // Readers partition saved keys afresh, so no hash function is part of the format.
      Partitioning one = Partitioning.byHash(1, 0);
      reduce(mergeInput, () -> new Counter(writer, one, mergeInput.sinkMemory()));
      Map<String, String> properties = new HashMap<>();
      mergeInput.keys().store(properties);
      mergeInput.totals().store(properties);
      if (ledger.length > 0) {
        writer.attachLedger(ledger, properties);
      }
      writer.finish(properties);
    }
    output.commit();
  }
}
