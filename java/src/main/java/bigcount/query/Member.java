package bigcount.query;

import bigcount.base.ByteBuilder;
import bigcount.base.FileBytes;
import bigcount.base.KeySink;
import bigcount.base.Search;
import bigcount.base.Utf8;
import bigcount.countfile.Chain;
import bigcount.countfile.ChainReader;
import bigcount.index.MemberFilter;
import bigcount.output.Destination;
import bigcount.output.Output;
import java.nio.file.Path;
import java.util.List;

/** member: workers keep the lines that pass, and the merge prints them chunk by chunk. */
public record Member(Path index, boolean invert, Destination destination) implements Query {
  @Override
  public Need need() {
    return Need.RECORDS;
  }

  @Override
  public void check() {
    destination.check();
  }

  @Override
  public KeySink sink(Bench bench) {
    LineBlocks kept = new LineBlocks(bench.writer(), 0, FileBytes.LARGEST_TRANSFER);
    return new MemberFilter(index, invert, bench.memory(), kept::addWhole);
  }

  @Override
  public Result answer(Evidence evidence) {
    List<Chain> chains = evidence.merge().counts().left();
    Output output = destination.open(evidence.scratch());
    if (!output.isStaged()) {
      evidence.merge().verify();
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
    if (destination.path() != null || !Output.standardIsTerminal()) {
      return (bytes, from, to) -> output.write(bytes, from, to - from);
    }
    return (bytes, from, to) -> {
      ByteBuilder visible = new ByteBuilder(to - from);
      for (int start = from; start < to; ) {
        int end = Search.indexOf(bytes, start, to, '\n');
        Utf8.appendVisible(
            bytes, start, end > start && bytes[end - 1] == '\r' ? end - 1 : end, visible);
        visible.add('\n');
        start = end + 1;
      }
      output.drain(visible);
    };
  }
}
