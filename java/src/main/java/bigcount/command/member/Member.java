package bigcount.command.member;

import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.FileBytes;
import bigcount.base.KeySink;
import bigcount.base.Scratch;
import bigcount.base.Search;
import bigcount.base.Sizes;
import bigcount.base.SliceSink;
import bigcount.base.Totals;
import bigcount.command.Command;
import bigcount.engine.index.Index;
import bigcount.engine.index.MemberFilter;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.table.WorkerContext;
import bigcount.format.Layout;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.ChainReader;
import bigcount.io.countfile.RawBlocks;
import bigcount.io.output.Output;
import bigcount.io.output.StagedFile;
import bigcount.io.source.Source;
import bigcount.print.Destination;
import bigcount.print.records.Preambles;
import bigcount.print.records.RecordOutput;
import bigcount.query.KeySpec;
import bigcount.query.Query;
import bigcount.query.scan.BlockReader;
import bigcount.query.scan.KeyReader;
import bigcount.value.key.KeyShape;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * member: workers keep the lines that pass, and the merge prints them chunk by chunk.
 *
 * @param fingerprint {@link Index#fingerprint} when the run was planned
 */
public record Member(
    Path index, int fingerprint, boolean bloom, boolean invert, Destination destination)
    implements Command {
  private static final long LOOKUP_MEMORY = 64 * Sizes.MB;

  /** Refuses here, since keys from the command line are looked up with no {@link #check}. */
  public Member {
    if (destination.path() != null && StagedFile.replaces(destination.path(), index)) {
      throw new Failure(
          destination.path() + " is the index, and would be lost; write the result elsewhere");
    }
  }

  @Override
  public Query query() {
    return Query.of(Query.Rows.FILTERED_RECORDS);
  }

  /** What the user should know about the answer, for standard error; empty for nothing. */
  public String caution() {
    String caution =
        " is a Bloom filter, so -v may drop lines whose keys are not in it; diff --rows is exact";
    return bloom && invert ? index + caution : "";
  }

  /** Keys are looked up in the form in which they were indexed. */
  public KeySpec asIndexed(KeySpec typed) {
    try (Index opened = new Index(index, 0)) {
      return typed.withShape(opened.spelling(typed.shape()));
    }
  }

  /** Prints those of some keys from the command line that pass; false if none does. */
  public boolean lookUp(KeySpec asked, List<String> keys, Scratch scratch) {
    byte[] lines = new ByteBuilder(0).add(String.join("\n", keys)).add('\n').toArray();
    KeySpec spec = asked.forOtherInput(List.of(KeyShape.WHOLE_RECORD));

    ByteBuilder kept = new ByteBuilder(0);
    MemberFilter filter =
        new MemberFilter(index, fingerprint, invert, LOOKUP_MEMORY, kept::add, null);
    new KeyReader(spec, Layout.ofLines(), spec.shape(), filter, new Totals())
        .read(BlockReader.ofBytes(Source.named("-k"), lines, 0, lines.length));
    filter.finish();
    Output output = destination.open(List.of(), scratch);
    RecordOutput.printer(destination, output).accept(kept.array(), 0, kept.size());
    output.commit();
    return kept.size() > 0;
  }

  @Override
  public KeySink sink(WorkerContext context) {
    RawBlocks kept =
        new RawBlocks(context.writer(), BlockType.RECORDS, 1, FileBytes.LARGEST_TRANSFER);
    SliceSink store = (lines, from, to) -> store(lines, from, to, kept);
    return new MemberFilter(index, fingerprint, invert, context.memory(), store, context.scratch());
  }

  /** Blocks end with a line, so that a terminal's can be made harmless one by one. */
  private static void store(byte[] lines, int from, int to, RawBlocks blocks) {
    for (int start = from, end; start < to; start = end) {
      end =
          Search.indexOf(lines, Math.min(to - 1, start + FileBytes.LARGEST_TRANSFER / 2), to, '\n')
              + 1;
      blocks.room(0, end - start, 0).add(lines, start, end);
    }
    blocks.flush();
  }

  @Override
  public Result answer(MergeInput mergeInput, List<Layout> layouts) {
    mergeInput.totals().remarks.add(caution());
    List<Layout> tables = new ArrayList<>(layouts);
    tables.removeIf(layout -> !layout.hasFields());
    Preambles.sharedHeader(tables);
    List<Chain> chains = mergeInput.counts().left();
    Output output = destination.open(mergeInput);
    if (!output.isStaged()) {
      mergeInput.merge().verify();
    }
    ChainReader.replayAll(chains, RecordOutput.printer(destination, output));
    output.commit();
    return chains.isEmpty() ? Result.NOTHING_FOUND : Result.DONE;
  }
}
