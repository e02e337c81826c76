package bigcount.engine.index;

import bigcount.base.Failure;
import bigcount.base.FileBytes;
import bigcount.base.NumberForm;
import bigcount.io.countfile.Envelope;
import bigcount.value.key.KeyShape;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;

/** An open index, for one thread. Segments are read and checked as they are needed. */
public final class Index implements AutoCloseable {
  public static final Envelope ENVELOPE = new Envelope("\u0089BINDEX\n", 2, "index");

  static final int BLOOM = 1;
  static final int NUMERIC = 2;
  static final int IGNORE_CASE = 4;
  static final int TRIM = 8;
  static final int ENTRY_SIZE = 26;

  /**
   * The numbers up to {@code last} that one segment answers for.
   *
   * @param segment null below the first
   */
  record Stretch(Segment segment, long last) {
    boolean contains(long number) {
      return segment != null && segment.contains(number);
    }
  }

  private final String name;
  private final FileChannel channel;
  private final ByteBuffer footer;
  private final Segment[] cache;
  final long size;
  private final int version;
  private long cacheRoom;

  public Index(Path path, long cacheMemory) {
    name = path.toString();
    cacheRoom = cacheMemory;
    if (Files.exists(path) && !Files.isRegularFile(path)) {
      throw new Failure(
          "the index " + name + " must be a regular file, since it is read in pieces");
    }
    try {
      channel = FileChannel.open(path);
      size = channel.size();
      Envelope.Footer stored = ENVELOPE.read(name, channel);
      footer = ByteBuffer.wrap(stored.bytes());
      version = stored.version();
    } catch (IOException e) {
      throw Failure.cannot("read the index " + name, e);
    }
    cache = new Segment[footer.capacity() / ENTRY_SIZE];
  }

  public boolean isBloom() {
    return has(BLOOM);
  }

  /** The Bloom filters of version 1 hashed a number beyond the longs as the nearest double. */
  NumberForm numberForm() {
    return !isBloom() ? NumberForm.EXACT : version == 1 ? NumberForm.DOUBLES : NumberForm.NEAREST;
  }

  /** The same keys, with the spellings that the index took for one key taken so too. */
  public KeyShape spelling(KeyShape keys) {
    return keys.withSpelling(
        keys.numeric() || has(NUMERIC),
        keys.ignoreCase() || has(IGNORE_CASE),
        keys.trim() || has(TRIM));
  }

  private boolean has(int flag) {
    return (footer.get(0) & flag) != 0;
  }

  /**
   * Differs between any two indexes, all but certainly: the footer holds the flags and the checksum
   * of every segment, and a segment is checked against it whenever it is read.
   */
  public int fingerprint() {
    return FileBytes.checksum(footer.array(), 0, footer.capacity());
  }

  boolean fitsCache() {
    return size * 5 / 2 < cacheRoom;
  }

  Stretch stretchOf(byte kind, long number) {
    int next = firstSegmentAbove(kind, number);
    boolean last = next == cache.length || kindOf(next) != kind;
    return new Stretch(
        next > 0 && kindOf(next - 1) == kind ? segment(next - 1) : null,
        last ? Long.MAX_VALUE : firstOf(next) - 1);
  }

  private int firstSegmentAbove(byte kind, long number) {
    int low = 0;
    int high = cache.length;
    while (low < high) {
      int middle = low + high >>> 1;
      if (kindOf(middle) < kind || kindOf(middle) == kind && firstOf(middle) <= number) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private byte kindOf(int segment) {
    return footer.get(1 + segment * ENTRY_SIZE);
  }

  private long firstOf(int segment) {
    return footer.getLong(1 + segment * ENTRY_SIZE + 2);
  }

  private Segment segment(int number) {
    if (cache[number] != null) {
      return cache[number];
    }
    footer.position(1 + number * ENTRY_SIZE + 1);
    byte encoding = footer.get();
    long first = footer.getLong();
    long offset = footer.getLong();
    byte[] bytes = new byte[footer.getInt()];
    try {
      if (!FileBytes.read(channel, offset, bytes, 0, bytes.length)
          || FileBytes.checksum(bytes, 0, bytes.length) != footer.getInt()) {
        throw ENVELOPE.damagedBlock(name, offset);
      }
      Segment segment = Segment.decode(encoding, first, bytes);
      // Look-ups sweep the segments in order, so keeping the first that fit beats evicting.
      long cost = segment.memory();
      if (cost <= cacheRoom) {
        cacheRoom -= cost;
        cache[number] = segment;
      }
      return segment;
    } catch (IOException e) {
      throw Failure.cannot("read the index " + name, e);
    }
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(channel);
  }
}
