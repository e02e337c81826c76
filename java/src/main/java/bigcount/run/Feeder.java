package bigcount.run;

import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.FileBytes;
import bigcount.base.Search;
import bigcount.base.Totals;
import bigcount.format.Layout;
import bigcount.key.KeySpec;
import bigcount.plan.LineCount;
import bigcount.read.Block;
import bigcount.read.BlockReader;
import bigcount.work.ScriptChannel;
import bigcount.work.WorkFolder;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;

/**
 * Passes an input to split through a FIFO. It sees where split will cut, and leaves two notes for
 * each chunk: the number of its first line and, if the cut falls between quotes, the start of that
 * record as a "carry".
 */
final class Feeder {
  /** split has ended early, and the script says why. */
  static final class SplitEnded extends Failure {
    private static final long serialVersionUID = 1L;

    SplitEnded() {
      super(null);
    }
  }

  private final WorkFolder folder;
  private final int input;
  private final KeySpec spec;
  private final Layout layout;
  private int terminator;
  private long linesPerChunk;
  private long linesLeft;
  private int chunk;
  private long line;
  private long fed;

  Feeder(WorkFolder folder, int input, KeySpec spec, Layout layout, long firstLine) {
    this.folder = folder;
    this.input = input;
    this.spec = spec;
    this.layout = layout;
    line = firstLine;
  }

  /** As split -d -a 8 names it. */
  static String chunkName(int input, int chunk) {
    return "chunk." + input + "." + Integer.toString(100_000_000 + chunk).substring(1);
  }

  static String headName(int input) {
    return "head." + input;
  }

  static String carryName(int input, int chunk) {
    return "carry." + input + "." + chunk;
  }

  private static String lineName(int input, int chunk) {
    return "line." + input + "." + chunk;
  }

  static long firstLine(WorkFolder folder, int input, int chunk) {
    return Long.parseLong(
        new String(folder.read(lineName(input, chunk)), StandardCharsets.US_ASCII).strip());
  }

  /** The number that the line after the input's last would have. */
  long nextLine() {
    return line;
  }

  /**
   * Returns the number of bytes passed on.
   *
   * @param chunkSize from the input's size, or -1 if that is still unknown
   */
  long feed(BlockReader blocks, ScriptChannel driver, LongUnaryOperator chunkSize, Totals totals) {
    List<Block> sample = new ArrayList<>();
    LineCount count = new LineCount(layout, spec);
    Block block = new Block(layout, spec);
    // A short input is seen whole if its size decides the chunks, so that it too keeps every job
    // busy.
    boolean sizeMatters = chunkSize.applyAsLong(-1) != chunkSize.applyAsLong(1);
    for (;
        !(sizeMatters ? count.isFull() : count.hasEnough()) && blocks.next(block);
        block = new Block(layout, spec)) {
      sample.add(block);
      count.add(block.bytes(), block.length());
    }
    if (sample.isEmpty()) {
      return 0;
    }
    terminator = count.terminator();
    linesPerChunk =
        count.linesPerChunk(chunkSize.applyAsLong(blocks.isFinished() ? count.bytes() : -1));
    linesLeft = linesPerChunk;
    noteLine(line);
    Path fifo = folder.resolve("feed." + input);
    try (FileChannel pipe = open(fifo, driver)) {
      driver.tell("split", input, fifo, linesPerChunk, (char) terminator, -1);
      while (!sample.isEmpty()) {
        pass(sample.remove(0), blocks, pipe, totals);
      }
      while (blocks.next(block)) {
        pass(block, blocks, pipe, totals);
      }
      // split cannot tell the input's end from this JVM's.
      folder.write("end." + input, new byte[0]);
    } catch (IOException e) {
      throw new SplitEnded();
    }
    return fed;
  }

  private static FileChannel open(Path fifo, ScriptChannel driver) {
    driver.tell("fifo", fifo);
    driver.await(fifo, true);
    try {
      return FileChannel.open(fifo, StandardOpenOption.WRITE);
    } catch (IOException e) {
      throw Failure.cannotWriteTemporary(fifo, e);
    }
  }

  private void pass(Block block, BlockReader blocks, FileChannel pipe, Totals totals)
      throws IOException {
    if (blocks.skipsUnclosed(block, spec, totals)) {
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
      noteCut(block, cut);
    }
    linesLeft -= terminators;
    // A last line needs no newline.
    line += newlines + (bytes[length - 1] != '\n' && blocks.isFinished() ? 1 : 0);
    fed += length;
    FileBytes.write(pipe, bytes, 0, length);
  }

  private void noteCut(Block block, int cut) {
    int start = block.recordStart(cut);
    chunk++;
    noteLine(line + Search.count(block.bytes(), 0, start, '\n'));
    if (start < cut) {
      folder.write(carryName(input, chunk), Arrays.copyOfRange(block.bytes(), start, cut));
    }
  }

  private void noteLine(long number) {
    folder.write(lineName(input, chunk), new ByteBuilder(0).addInteger(number).add('\n').toArray());
  }
}
