package bigcount.io.countfile;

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
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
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

  /** Null if the channel is the caller's, who closes it. */
  private final Path temporary;

  private final WritableByteChannel channel;
  private final ByteBuffer pending = ByteBuffer.allocateDirect(FileBytes.LARGEST_TRANSFER);
  private final Map<Chain, Chain> chains = new TreeMap<>();
  private long size;
  private final Map<String, String> columnNames = new HashMap<>();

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
      channel = FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    } catch (IOException e) {
      throw failure(e);
    }
    put(CountFile.ENVELOPE.header());
  }

  /** Has the body write a temporary file, and returns its chains. */
  public static List<Chain> write(Path path, Consumer<CountFileWriter> body) {
    try (CountFileWriter writer = new CountFileWriter(path)) {
      body.accept(writer);
      writer.finish(Map.of());
    }
    return CountFile.open(path).chains;
  }

  public synchronized long size() {
    return size;
  }

  /** Says that every row of a type has these columns, as {@link StoredColumns} stores them. */
  public synchronized void carry(BlockType type, List<Aggregate> columns) {
    StoredColumns.describe(type, columns, columnNames);
  }

  public synchronized int chainCount() {
    return chains.size();
  }

  /** The index entry that blocks of a partition are added to. */
  synchronized Chain chain(BlockType type, long low, long high) {
    Chain fresh = new Chain(type, low, high);
    Chain known = chains.putIfAbsent(fresh, fresh);
    return known == null ? fresh : known;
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

  static long checksum(byte[] bytes, int from, int to, long offset) {
    return (FileBytes.checksum(bytes, from + 4, to) ^ offset) & 0xFFFFFFFFL;
  }

  /**
   * Writes the ledger of --add-to, and says in the properties where it lies. It belongs to no
   * chain, so a release that knows nothing of it reads the counts all the same.
   */
  public synchronized void attachLedger(byte[] ledger, Map<String, String> properties) {
    int checksum = FileBytes.checksum(ledger, 0, ledger.length);
    properties.put(CountFile.LEDGER, size + " " + ledger.length + " " + checksum);
    put(ledger);
  }

  /** Writes the footer, without which the file is refused. */
  public synchronized void finish(Map<String, String> properties) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      Map<String, String> all = new HashMap<>(properties);
      all.putAll(columnNames);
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
