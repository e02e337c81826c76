package bigcount.run;

import bigcount.base.Failure;
import bigcount.base.FileBytes;
import bigcount.base.Search;
import bigcount.base.Totals;
import bigcount.format.Layout;
import bigcount.plan.Chunker;
import bigcount.plan.Input;
import bigcount.plan.LineCount;
import bigcount.plan.Plan;
import bigcount.read.Block;
import bigcount.read.BlockReader;
import bigcount.source.Source;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongConsumer;

/** Passes an input to split. It sees where split will cut, and leaves a note for each chunk. */
final class Feeder {
  /** split has ended early, and the script says why. */
  static final class SplitEnded extends Failure {
    private static final long serialVersionUID = 1L;

    SplitEnded() {
      super(null);
    }
  }

  static final String CHUNK = "chunk.";

  private final Plan plan;
  private final Input input;
  private final Layout layout;
  private final LineNumbers lineNumbers;
  private final long firstLine;
  private int terminator;
  private long linesPerChunk;
  private long linesLeft;
  private long line;
  private long fed;

  /** The chunk that split is writing. */
  private int chunk;

  private long chunkStart;
  private long chunkFirstLine;
  private byte[] carry = new byte[0];

  Feeder(Plan plan, Input input, Layout layout, long firstLine, LineNumbers lineNumbers) {
    this.plan = plan;
    this.input = input;
    this.layout = layout;
    this.lineNumbers = lineNumbers;
    this.firstLine = firstLine;
    line = firstLine;
    chunkFirstLine = firstLine;
  }

  /** As split -d -a 8 names it. */
  static String chunkName(int input, int chunk) {
    return CHUNK + input + "." + Integer.toString(100_000_000 + chunk).substring(1);
  }

  /** Returns the number of bytes passed on. */
  long feed(BlockReader blocks, Engine engine, Totals totals, LongConsumer progress) {
    List<Block> sample = new ArrayList<>();
    LineCount count = new LineCount(layout, plan.keys(input));
    Block block = new Block(layout, plan.keys(input));
    // A short stream is seen whole, so that it too can be cut to keep every job busy.
    boolean sizeMatters = plan.request().run().chunkSize() == 0;
    while (!(sizeMatters ? count.isFull() : count.hasEnough()) && blocks.next(block)) {
      sample.add(block);
      count.add(block.bytes(), block.length());
      block = new Block(layout, plan.keys(input));
    }
    if (sample.isEmpty()) {
      return 0;
    }
    Source source = input.source();
    OptionalLong size =
        source.kind() == Source.Kind.PLAIN
            ? OptionalLong.of(source.size())
            : blocks.isFinished() ? OptionalLong.of(count.bytes()) : OptionalLong.empty();
    terminator = count.terminator();
    linesPerChunk = count.linesPerChunk(Chunker.splitSize(plan, size));
    linesLeft = linesPerChunk;
    try (WritableByteChannel pipe = engine.splitFed(input, linesPerChunk, terminator)) {
      while (!sample.isEmpty()) {
        pass(sample.remove(0), blocks, pipe, totals);
      }
      while (blocks.next(block)) {
        pass(block, blocks, pipe, totals);
        progress.accept(block.length());
      }
      progress.accept(count.bytes());
      if (fed > chunkStart) {
        endChunk(fed, new byte[0], line);
      }
    } catch (IOException e) {
      throw new SplitEnded();
    }
    lineNumbers.skip(line - firstLine);
    return fed;
  }

  private void pass(Block block, BlockReader blocks, WritableByteChannel pipe, Totals totals)
      throws IOException {
    if (blocks.skipsUnclosed(block, plan.keys(input), totals)) {
      totals.addBytes(block.length());
      return;
    }
    byte[] bytes = block.bytes();
    int length = block.length();
    long newlines = block.newlines();
    long terminators = terminator == '\n' ? newlines : Search.count(bytes, 0, length, terminator);
    int cut = 0;
    for (; terminators >= linesLeft; linesLeft = linesPerChunk) {
      terminators -= linesLeft;
      for (; linesLeft > 0; linesLeft--) {
        cut = Search.indexOf(bytes, cut, length, terminator) + 1;
      }
      int start = block.recordStart(cut);
      endChunk(
          fed + cut,
          Arrays.copyOfRange(bytes, start, cut),
          line + Search.count(bytes, 0, start, '\n'));
    }
    linesLeft -= terminators;
    // A last line needs no newline.
    line +=
        newlines + (bytes[length - 1] != '\n' && !layout.cutsInsideLines(plan.keys(input)) ? 1 : 0);
    fed += length;
    for (int at = 0; at < length; ) {
      at +=
          pipe.write(ByteBuffer.wrap(bytes, at, Math.min(length - at, FileBytes.LARGEST_TRANSFER)));
    }
  }

  private void endChunk(long end, byte[] unfinished, long nextLine) {
    Stage stage = Stage.ofChunk(input.number(), chunk++, chunkStart);
    long length = end - chunkStart;
    if (unfinished.length >= length) {
      // No record ends in it, so it needs no worker.
      try (PartWriter part = new PartWriter(plan, stage.name(), 1, 0)) {
        part.set(PartWriter.OFFSET, chunkStart);
        part.set(PartWriter.LENGTH, length);
        part.publish();
      }
    }
    lineNumbers.note(stage.name(), chunkFirstLine - firstLine);
    new FedChunk(stage.name(), chunkStart, length, unfinished.length, chunkFirstLine, carry)
        .save(plan.folder());
    chunkStart = end;
    chunkFirstLine = nextLine;
    carry = unfinished;
  }
}
