package bigcount.countfile;

import bigcount.base.Aggregate;
import bigcount.base.Failure;
import bigcount.base.FileBytes;
import bigcount.base.LengthPrefixed;
import bigcount.base.Words;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.commons.io.IOUtils;

/**
 * Writes a count file, for one thread or several. Inside the {@link Envelope}:
 *
 * <pre>
 * block    little-endian: checksum (4), length (4) and offset (8) of the chain's previous block,
 *          or zeros; then the rows, as in {@link TextRows} or {@link NumberBlock}.
 *          The checksum is the CRC-32C of the rest, XOR the low half of the block's own offset.
 * footer   big-endian: the number of properties (4), then each name and value as a length (4) and
 *          UTF-8; the number of chains (4), then each as in {@link Chain#write}.
 * </pre>
 */
public final class CountFileWriter implements AutoCloseable {
  /** The room that a block leaves free at its start. */
  public static final int BLOCK_HEADER = 16;

  /** Records would do, but linking their methods costs each JVM some 30 ms. */
  private static final class Partition {
    final BlockType type;
    final long low;
    final long high;

    Partition(BlockType type, long low, long high) {
      this.type = type;
      this.low = low;
      this.high = high;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Partition that
          && type == that.type
          && low == that.low
          && high == that.high;
    }

    @Override
    public int hashCode() {
      return (int) ((low + 3 * high + type.ordinal()) * 0x9E3779B97F4A7C15L >>> 32);
    }
  }

  /** Null if the channel is the caller's, who closes it. */
  private final Path temporary;

  private final WritableByteChannel channel;
  private final ByteBuffer pending = ByteBuffer.allocateDirect(FileBytes.LARGEST_TRANSFER);
  private final Map<Partition, Chain> chains = new LinkedHashMap<>();
  private long size;
  private Aggregate aggregate;
  private int siblings;

  /** For a result. The channel stays open. */
  public CountFileWriter(WritableByteChannel result) {
    temporary = null;
    channel = result;
    put(CountFile.ENVELOPE.header());
  }

  /** For a temporary file. */
  public CountFileWriter(Path path) {
    temporary = path;
    try {
      channel =
          FileChannel.open(
              path,
              StandardOpenOption.CREATE,
              StandardOpenOption.WRITE,
              StandardOpenOption.TRUNCATE_EXISTING);
    } catch (IOException e) {
      throw failure(e);
    }
    put(CountFile.ENVELOPE.header());
  }

  /** A new path in the folder of a temporary file. */
  public synchronized Path newSibling() {
    return temporary.resolveSibling(temporary.getFileName() + "." + siblings++);
  }

  public synchronized long size() {
    return size;
  }

  /** Says that every row of the file carries a value, as {@link RowValues} stores it. */
  public synchronized void carry(Aggregate rowAggregate) {
    aggregate = rowAggregate;
  }

  public synchronized int chainCount() {
    return chains.size();
  }

  /** The index entry that blocks of a partition are added to. */
  synchronized Chain chain(BlockType type, long low, long high) {
    Partition partition = new Partition(type, low, high);
    Chain chain = chains.get(partition);
    if (chain == null) {
      chain = new Chain(type, low, high);
      chains.put(partition, chain);
    }
    return chain;
  }

  /** Adds a block whose first {@link #BLOCK_HEADER} bytes are free. */
  synchronized void append(
      Chain chain, byte[] bytes, int from, int to, long rows, long weightedRows, long total) {
    int length = to - from;
    Words.put(bytes, from, (long) chain.lastLength << 32);
    Words.put(bytes, from + 8, chain.lastOffset);
    Words.put(bytes, from, Words.get(bytes, from) | checksum(bytes, from, to, size));

    chain.lastOffset = size;
    chain.lastLength = length;
    chain.bytes += length;
    chain.rows += rows;
    chain.weightedRows += weightedRows;
    chain.total += total;
    put(bytes, from, to);
  }

  /** Adds a block of {@link BlockType#RAW} bytes. */
  public void appendRaw(int partition, byte[] block, int length) {
    appendRaw(partition, block, length, 0);
  }

  /** As {@link #appendRaw(int, byte[], int)}, for bytes that stand for so many rows. */
  public void appendRaw(int partition, byte[] block, int length, long rows) {
    append(chain(BlockType.RAW, partition, partition), block, 0, length, rows, 0, 0);
  }

  /** Adds a block that holds this many {@link BlockType#RECORDS}. */
  public void appendRecords(int partition, byte[] block, int length, long records) {
    append(chain(BlockType.RECORDS, partition, partition), block, 0, length, records, 0, records);
  }

  static long checksum(byte[] bytes, int from, int to, long offset) {
    return (FileBytes.checksum(bytes, from + 4, to) ^ offset) & 0xFFFFFFFFL;
  }

  /** Writes the footer, without which the file is refused. */
  public synchronized void finish(Map<String, String> properties) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      Map<String, String> all = new HashMap<>(properties);
      if (aggregate != null) {
        all.put(RowValues.PROPERTY, aggregate.name());
      }
      LengthPrefixed.writeMap(all, out);
      out.writeInt(chains.size());
      for (Chain chain : chains.values()) {
        chain.write(out);
      }
      byte[] footer = bytes.toByteArray();
      byte[] trailer = CountFile.ENVELOPE.trailer(size, footer);
      put(footer);
      put(trailer);
      drain();
      if (temporary != null) {
        channel.close();
      }
    } catch (IOException e) {
      throw failure(e);
    }
  }

  private void put(byte[] bytes) {
    put(bytes, 0, bytes.length);
  }

  private void put(byte[] bytes, int from, int to) {
    for (int at = from; at < to; ) {
      int step = Math.min(to - at, pending.remaining());
      pending.put(bytes, at, step);
      at += step;

      if (!pending.hasRemaining()) {
        drain();
      }
    }
    size += to - from;
  }

  private void drain() {
    try {
      for (pending.flip(); pending.hasRemaining(); ) {
        channel.write(pending);
      }
      pending.clear();
    } catch (IOException e) {
      throw failure(e);
    }
  }

  private Failure failure(IOException cause) {
    return temporary == null
        ? Failure.cannot("write the count file", cause)
        : Failure.cannotWriteTemporary(temporary, cause);
  }

  @Override
  public void close() {
    if (temporary != null) {
      IOUtils.closeQuietly(channel);
    }
  }
}
