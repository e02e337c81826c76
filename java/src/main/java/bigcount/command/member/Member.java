package bigcount.command.member;

import bigcount.base.Failure;
import bigcount.base.FileBytes;
import bigcount.base.KeySink;
import bigcount.base.Search;
import bigcount.command.Command;
import bigcount.engine.index.Index;
import bigcount.engine.index.MemberFilter;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.rows.Preambles;
import bigcount.engine.rows.RecordOutput;
import bigcount.engine.table.WorkerContext;
import bigcount.format.Layout;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.ChainReader;
import bigcount.io.countfile.RawBlocks;
import bigcount.io.output.Output;
import bigcount.io.output.StagedFile;
import bigcount.print.Destination;
import bigcount.query.Query;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * member: workers keep the lines that pass, and the merge prints them chunk by chunk.
 *
 * @param fingerprint {@link Index#fingerprint} when the run was planned
 */
public record Member(
    Path index, int fingerprint, boolean bloom, boolean invert, Destination destination)
    implements Command {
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

  @Override
  public String caution() {
    String caution =
        " is a Bloom filter, so -v may drop lines whose keys are not in it; diff --rows is exact";
    return bloom && invert ? index + caution : "";
  }

  @Override
  public KeySink sink(WorkerContext context) {
    RawBlocks kept =
        new RawBlocks(context.writer(), BlockType.RECORDS, 1, FileBytes.LARGEST_TRANSFER);
    ChainReader.RawSink storing = (lines, from, to) -> store(lines, from, to, kept);
    Supplier<Path> spools = context.writer()::newSibling;
    return new MemberFilter(index, fingerprint, invert, context.memory(), storing, spools);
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
  public Result answer(MergeInput mergeInput) {
    List<Layout> tables = new ArrayList<>(mergeInput.inputs().layouts());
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
