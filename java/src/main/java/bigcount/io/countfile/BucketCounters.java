package bigcount.io.countfile;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.KeyForm;
import bigcount.base.KeySink;
import bigcount.base.Words;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * Carries an array of counters from each worker to the merge, as one raw block of little-endian
 * longs.
 */
public final class BucketCounters {

  /** Takes one worker's counter. */
  public interface Visitor {
    void visit(int index, long counter);
  }

  private BucketCounters() {}

  /** Counts each batch, and writes the counters at the end. */
  public static KeySink sink(
      long[] counters, BiConsumer<Batch, long[]> count, CountFileWriter writer) {
    return KeySink.of(
        KeyForm.USUAL, batch -> count.accept(batch, counters), () -> write(counters, writer));
  }

  public static void write(long[] counters, CountFileWriter writer) {
    int bytes = Long.BYTES * counters.length;
    RawBlocks blocks = new RawBlocks(writer, BlockType.RAW, 1, 0);
    ByteBuilder block = blocks.room(0, bytes, 0);
    for (long counter : counters) {
      block.addWord(counter);
    }
    blocks.flush();
  }

  /** The counters of a worker that had fewer than {@code size} each stand for several. */
  public static void forEach(List<Chain> chains, int size, Visitor visitor) {
    ChainReader.replayAll(
        chains,
        (bytes, from, to) -> {
          for (int index = 0; index < size; index++) {
            visitor.visit(index, Words.get(bytes, from + Long.BYTES * index % (to - from)));
          }
        });
  }
}
