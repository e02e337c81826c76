package bigcount.engine.rows;

import bigcount.base.Aggregate;
import bigcount.base.Batch;
import bigcount.base.Sizes;
import bigcount.base.Vector;
import bigcount.base.Words;
import bigcount.engine.merge.Merge;
import bigcount.engine.merge.Order;
import bigcount.engine.merge.Resources;
import bigcount.engine.merge.RowSink;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.ChainReader;
import bigcount.io.countfile.CountFileWriter;
import bigcount.io.countfile.RawBlocks;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;

/**
 * The positions of the records whose fate is not the one that their worker presumed. The merge
 * finds them in no order, so they go to disk by windows of positions, four bytes each, and come
 * back as the bits of one window at a time.
 */
final class Corrections {
  private static final int MOST_WINDOWS = 256;
  private static final int LARGEST_BLOCK = 64 * Sizes.KB;

  /** The bits of such a window stay in the processor's cache. */
  private static final long USUAL_WINDOW = 1 << 22;

  private final int windowBits;
  private final Chain[] windows;

  long count;

  /** How many records the merged keys stood for. */
  long keyedRecords;

  private int loaded = -1;
  private BitSet bits;

  /** Merges the keys of so many records. */
  Corrections(Merge merge, RowRule rule, long records) {
    Resources resources = merge.resources();
    long window = Math.max(Math.min(USUAL_WINDOW, resources.memory() / 64), records / MOST_WINDOWS);
    windowBits = Sizes.clamp(Long.SIZE - Long.numberOfLeadingZeros(window - 1), 6, 30);
    windows = new Chain[(int) (records >> windowBits) + 1];
    int blockSize = Sizes.clamp(resources.forSink() / windows.length, 64, LARGEST_BLOCK);
    Consumer<CountFileWriter> finding =
        writer -> {
          for (Finder finder : merge.run(Order.ANY, order -> new Finder(rule, writer, blockSize))) {
            keyedRecords += finder.records;
          }
        };
    for (Chain chain : CountFileWriter.write(resources.scratch().newFile(), finding)) {
      windows[chain.partition()] = chain;
      count += chain.rows();
    }
  }

  /** Flips the bits of the corrections among so many records from a position on. */
  void apply(long position, int records, BitSet kept) {
    for (int done = 0; done < records; ) {
      load((int) (position + done >> windowBits));
      int from = (int) (position + done & (1 << windowBits) - 1);
      int length = Math.min(records - done, (1 << windowBits) - from);
      BitSet part = bits.get(from, from + length);
      if (done == 0) {
        kept.xor(part);
      } else {
        for (int at = part.nextSetBit(0); at >= 0; at = part.nextSetBit(at + 1)) {
          kept.flip(done + at);
        }
      }
      done += length;
    }
  }

  private void load(int window) {
    if (window == loaded) {
      return;
    }
    loaded = window;
    long[] words = new long[windows[window] == null ? 0 : 1 << windowBits - 6];
    if (windows[window] != null) {
      ChainReader.replayAll(
          List.of(windows[window]),
          (bytes, from, to) -> {
            for (int at = from; at < to; at += Integer.BYTES) {
              int place = (int) Words.get(bytes, at);
              words[place >> 6] |= 1L << place;
            }
          });
    }
    bits = BitSet.valueOf(words);
  }

  /** Takes the merged rows of one thread. */
  private final class Finder implements RowSink {
    private final RowRule rule;
    private final RawBlocks blocks;
    private long records;

    Finder(RowRule rule, CountFileWriter writer, int blockSize) {
      this.rule = rule;
      blocks = new RawBlocks(writer, BlockType.RAW, windows.length, blockSize);
    }

    @Override
    public void accept(Batch batch) {
      Vector positions = batch.columns[0];
      boolean each = batch.aggregates().get(0) == Aggregate.EACH;
      for (int row = 0; row < batch.size; row++) {
        records += each ? 1 : batch.count[row];
        if (rule.needsCorrection(batch.count[row])) {
          long position = positions.values[row];
          blocks
              .room((int) (position >> windowBits), Integer.BYTES, 1)
              .addInt((int) position & (1 << windowBits) - 1);
        }
      }
    }

    @Override
    public void finish() {
      blocks.flush();
    }
  }
}
