package bigcount.engine.index;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.FileBytes;
import bigcount.engine.exchange.OutputOrder;
import bigcount.engine.merge.RowSink;
import bigcount.io.countfile.Envelope;
import bigcount.io.output.Output;
import bigcount.value.key.KeyShape;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes an index from integers and ranges of addresses in order. Inside the {@link Envelope}, the
 * blocks are {@link Segment}s, and the footer is big-endian:
 *
 * <pre>
 * flags        1 byte: 1 Bloom filter, 2 --numeric, 4 --ignore-case, 8 --trim
 * per segment  kind of key (1), encoding (1), first number (8), offset (8), length (4), CRC-32C (4)
 * </pre>
 */
public final class IndexWriter {
  private record Encoded(byte encoding, long first, byte[] bytes) {}

  private final Output output;
  private final double falsePositiveRate;
  private final ByteBuilder footer = new ByteBuilder(0);
  private long size;

  /** One for all threads, since a range may reach into later partitions. */
  private final AddressSegments addresses =
      new AddressSegments((bytes, first) -> append(Batch.ADDRESS, Segment.BITMAP, first, bytes));

  /** A rate of 0 makes an exact index. */
  public IndexWriter(Output output, double falsePositiveRate, KeyShape keys) {
    this.output = output;
    this.falsePositiveRate = falsePositiveRate;
    footer.add(
        (falsePositiveRate > 0 ? Index.BLOOM : 0)
            | (keys.numeric() ? Index.NUMERIC : 0)
            | (keys.ignoreCase() ? Index.IGNORE_CASE : 0)
            | (keys.trim() ? Index.TRIM : 0));
    write(Index.ENVELOPE.header());
  }

  private void write(byte[] bytes) {
    output.write(bytes, 0, bytes.length);
    size += bytes.length;
  }

  private void append(byte kind, byte encoding, long first, byte[] bytes) {
    ByteBuffer entry = ByteBuffer.allocate(Index.ENTRY_SIZE).put(kind).put(encoding);
    entry.putLong(first).putLong(size).putInt(bytes.length);
    footer.add(entry.putInt(FileBytes.checksum(bytes, 0, bytes.length)).array());
    write(bytes);
  }

  public void finish() {
    addresses.finish();
    byte[] bytes = footer.toArray();
    byte[] trailer = Index.ENVELOPE.trailer(size, bytes);
    write(bytes);
    write(trailer);
    output.commit();
  }

  /** One thread's sink, which holds finished segments until the earlier ones are written. */
  public final class SegmentBuilder implements RowSink {
    private final OutputOrder outputOrder;
    private final long memory;
    private final List<Encoded> waiting = new ArrayList<>();
    private long waitingBytes;
    private final LongArrayList numbers = new LongArrayList();

    /** It holds up to so much memory of them. */
    public SegmentBuilder(OutputOrder outputOrder, long memory) {
      this.outputOrder = outputOrder;
      this.memory = memory;
    }

    @Override
    public void accept(Batch batch) {
      if (batch.size > 0 && batch.kind[0] == Batch.ADDRESS) {
        outputOrder.await();
        for (int row = 0; row < batch.size; row++) {
          addresses.add(batch.number[row]);
        }
        return;
      }
      for (int row = 0; row < batch.size; row++) {
        long number = batch.number[row];
        // A segment ends between two of a bitmap's containers.
        if (numbers.size() >= Segment.USUAL_KEYS
            && Segment.base(number) != Segment.base(numbers.topLong())) {
          closeSegment();
        }
        numbers.add(number);
      }
    }

    private void closeSegment() {
      Encoded segment = encode(numbers.elements(), numbers.size());
      waiting.add(segment);
      waitingBytes += segment.bytes.length;
      numbers.clear();
      if (waitingBytes > memory / 2) {
        endPartition();
      }
    }

    private Encoded encode(long[] sorted, int count) {
      long first = sorted[0];
      if (falsePositiveRate > 0) {
        long[] words = BloomFilter.of(sorted, count, falsePositiveRate).words();
        return new Encoded(Segment.BLOOM, first, FileBytes.ofLongs(words, words.length));
      }
      return sorted[count - 1] - Segment.base(first) >>> 32 == 0
          ? new Encoded(Segment.BITMAP, first, Segment.encodeBitmap(sorted, count))
          : new Encoded(Segment.LIST, first, FileBytes.ofLongs(sorted, count));
    }

    @Override
    public void endPartition() {
      if (!numbers.isEmpty()) {
        closeSegment();
      }
      outputOrder.await();
      for (Encoded segment : waiting) {
        append(Batch.INTEGER, segment.encoding, segment.first, segment.bytes);
      }
      waiting.clear();
      waitingBytes = 0;
    }
  }
}
