package bigcount.job.run;

import bigcount.base.Failure;
import bigcount.base.FileBytes;
import bigcount.base.Search;
import bigcount.base.Totals;
import bigcount.format.Layout;
import bigcount.io.source.Content;
import bigcount.job.plan.Chunker;
import bigcount.job.plan.Input;
import bigcount.job.plan.LineCount;
import bigcount.job.plan.Plan;
import bigcount.query.scan.Block;
import bigcount.query.scan.BlockReader;
import java.io.IOException;
import java.nio.channels.WritableByteChannel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongConsumer;

/** Passes an input to split. It sees where split will cut, and leaves a note for each chunk. */
final class Feeder {

  private final Plan plan;
  private final Input input;
  private final Layout layout;
  private final LineNumbers lineNumbers;
  private final Totals totals;
  private final BlockReader blocks;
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

  Feeder(Plan plan, Input input, Content content, Totals totals, LineNumbers lineNumbers) {
    this.plan = plan;
    this.input = input;
    this.totals = totals;
    this.lineNumbers = lineNumbers;
    layout = plan.findLayout(input, content.head());
    blocks = plan.openBody(input, content, layout, totals);
    firstLine = blocks.nextLine();
    line = firstLine;
    chunkFirstLine = firstLine;
  }

  /** Returns the number of bytes passed on. */
  long feed(Splitter splitter, LongConsumer progress) {
    List<Block> sample = new ArrayList<>();
    LineCount count = new LineCount(layout);
    Block block = new Block(layout);
    // A short stream is seen whole, so that it too can be cut to keep every job busy.
    boolean sizeMatters = plan.run().chunkSize() == 0;
    while (!(sizeMatters ? count.isFull() : count.hasEnough()) && blocks.next(block)) {
      sample.add(block);
      count.add(block.bytes(), block.length);
      block = new Block(layout);
    }
    if (sample.isEmpty()) {
      return 0;
    }
    OptionalLong size = blocks.isFinished() ? OptionalLong.of(count.bytes()) : OptionalLong.empty();
    size = input.source().isPlain() ? OptionalLong.of(input.source().size()) : size;
    terminator = count.terminator();
    linesPerChunk = count.linesPerChunk(Chunker.splitSize(plan, size));
    linesLeft = linesPerChunk;
    try (WritableByteChannel pipe = splitter.splitFed(input, linesPerChunk, terminator)) {
      while (!sample.isEmpty()) {
        pass(sample.remove(0), pipe);
      }
      while (blocks.next(block)) {
        pass(block, pipe);
        progress.accept(block.length);
      }
      progress.accept(count.bytes());
      if (fed > chunkStart) {
        endChunk(fed, new byte[0], line);
      }
    } catch (IOException e) {
      // split has ended early, and the script says why.
      throw new Failure(null);
    }
    lineNumbers.skip(line - firstLine);
    return fed;
  }

  private void pass(Block block, WritableByteChannel pipe) throws IOException {
    if (blocks.skipsUnclosed(block, plan.keys(input), totals)) {
      totals.bytes += block.length;
      return;
    }
    byte[] bytes = block.bytes();
    int length = block.length;
    long newlines = block.newlines();
    long terminators = terminator == '\n' ? newlines : Search.count(bytes, 0, length, terminator);
    int cut = 0;
    for (; terminators >= linesLeft; linesLeft = linesPerChunk) {
      terminators -= linesLeft;
      for (; linesLeft > 0; linesLeft--) {
        cut = Search.indexOf(bytes, cut, length, terminator) + 1;
      }
      int start = block.recordStart(cut);
      long nextLine = line + Search.count(bytes, 0, start, '\n');
      endChunk(fed + cut, Arrays.copyOfRange(bytes, start, cut), nextLine);
    }
    linesLeft -= terminators;
    // A last line needs no newline.
    line += newlines + (bytes[length - 1] != '\n' && !layout.cutsInsideLines() ? 1 : 0);
    fed += length;
    FileBytes.write(pipe, bytes, 0, length);
  }

  private void endChunk(long end, byte[] unfinished, long nextLine) {
    Stage stage = Stage.ofChunk(input.number(), chunk++, chunkStart);
    long length = end - chunkStart;
    if (unfinished.length >= length) {
      // No record ends in it, so it needs no worker.
      try (PartWriter part = new PartWriter(plan, stage, 1, 0)) {
        part.cover(chunkStart, length);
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
