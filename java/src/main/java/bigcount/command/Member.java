package bigcount.command;

import bigcount.base.Failure;
import bigcount.base.FileBytes;
import bigcount.base.KeySink;
import bigcount.countfile.Chain;
import bigcount.countfile.ChainReader;
import bigcount.format.Column;
import bigcount.format.Layout;
import bigcount.index.Index;
import bigcount.index.MemberFilter;
import bigcount.listing.LineBlocks;
import bigcount.merge.MergeInput;
import bigcount.output.Destination;
import bigcount.output.Output;
import bigcount.output.StagedFile;
import bigcount.rows.Preambles;
import bigcount.rows.RecordOutput;
import bigcount.table.WorkerContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * member: workers keep the lines that pass, and the merge prints them chunk by chunk.
 *
 * @param fingerprint {@link Index#fingerprint} when the run was planned
 */
public record Member(Path index, int fingerprint, boolean invert, Destination destination)
    implements PrintingCommand {
  /** Refuses here, since keys from the command line are looked up with no {@link #check}. */
  public Member {
    if (destination.path() != null && StagedFile.replaces(destination.path(), index)) {
      throw new Failure(
          destination.path() + " is the index, and would be lost; write the result elsewhere");
    }
  }

  /** With the index as it is now. */
  public Member(Path index, boolean invert, Destination destination) {
    this(index, fingerprintOf(index), invert, destination);
  }

  private static int fingerprintOf(Path path) {
    try (Index index = new Index(path, 0)) {
      return index.fingerprint();
    }
  }

  @Override
  public boolean keepsRecords() {
    return true;
  }

  /** What the user should know about the answer, for standard error. */
  public List<String> cautions() {
    if (!invert) {
      return List.of();
    }
    try (Index opened = new Index(index, 0)) {
      return opened.isBloom()
          ? List.of(
              index
                  + " is a Bloom filter, so -v may drop lines whose keys are not in it;"
                  + " diff --rows is exact")
          : List.of();
    }
  }

  @Override
  public KeySink sink(WorkerContext context) {
    LineBlocks kept = new LineBlocks(context.writer(), 0, FileBytes.LARGEST_TRANSFER);
    MemberFilter filter =
        new MemberFilter(index, fingerprint, invert, context.memory(), kept::addWhole);
    filter.allowSpooling(context.writer()::newSibling);
    return filter;
  }

  @Override
  public Result answer(MergeInput mergeInput) {
    List<Layout> tables = new ArrayList<>(mergeInput.inputs().layouts());
    tables.removeIf(layout -> layout.columns().get(0).number() == Column.WHOLE_RECORD);
    Preambles.sharedHeader(tables);
    List<Chain> chains = mergeInput.merge().counts().left();
    Output output = destination.open(mergeInput);
    if (!output.isStaged()) {
      mergeInput.merge().verify();
    }
    ChainReader.RawSink printer = printer(output);
    try (ChainReader reader = new ChainReader()) {
      for (Chain chain : chains) {
        reader.replay(chain, printer);
      }
    }
    output.commit();
    return chains.isEmpty() ? Result.NOTHING_FOUND : Result.DONE;
  }

  /** Takes whole lines. */
  public ChainReader.RawSink printer(Output output) {
    return RecordOutput.printer(destination, output);
  }
}
