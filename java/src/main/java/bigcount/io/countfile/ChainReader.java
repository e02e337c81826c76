package bigcount.io.countfile;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.FileBytes;
import bigcount.base.KeySink;
import bigcount.base.SliceSink;
import bigcount.base.Words;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.EOFException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** Reads and checks blocks, on one thread and with one file open at a time. */
public final class ChainReader implements AutoCloseable {
  /** Where a block lies. */
  public record Place(Chain chain, long offset, int length) {}

  /** A walk over the blocks of some chains, which several readers may share. */
  public static final class Walk {
    private final List<Chain> chains;
    private int next;
    private Chain chain;
    private long offset;
    private int length;
    private volatile boolean stopped;

    public Walk(List<Chain> chains) {
      this.chains = chains;
    }

    public void stop() {
      stopped = true;
    }

    /** Loads a block into the reader; false at the end. */
    private synchronized boolean advance(ChainReader reader) {
      while (length == 0 && next < chains.size()) {
        chain = chains.get(next++);
        offset = chain.lastOffset;
        length = chain.lastLength;
      }
      if (length == 0 || stopped) {
        return false;
      }
      int loading = length;
      // If the block is damaged, the other readers must not follow its link.
      length = 0;
      byte[] block = reader.load(chain, offset, loading);
      length = (int) (Words.get(block, 0) >>> 32);
      offset = Words.get(block, 8);
      return true;
    }
  }

  private final ByteBuilder block = new ByteBuilder(0);
  private final Batch batch = new Batch();
  private Place loaded;
  private CountFile file;

  /** Not a channel, whose Java code a merge of many small blocks would spend its time compiling. */
  private RandomAccessFile opened;

  /** A test of one row. */
  public interface RowTest {
    boolean holds(Batch batch, int row);
  }

  public static void feedAll(List<Chain> chains, KeySink sink) {
    try (ChainReader reader = new ChainReader()) {
      reader.feed(new Walk(chains), sink);
    }
  }

  /** Reads only until a row passes the test. */
  public static boolean anyRow(List<Chain> chains, RowTest test) {
    Walk walk = new Walk(chains);
    try (ChainReader reader = new ChainReader()) {
      reader.feed(
          walk,
          batch -> {
            for (int row = 0; row < batch.size && !walk.stopped; row++) {
              if (test.holds(batch, row)) {
                walk.stop();
              }
            }
          });
    }
    return walk.stopped;
  }

  public static void replayAll(List<Chain> chains, SliceSink sink) {
    try (ChainReader reader = new ChainReader()) {
      for (Chain chain : chains) {
        reader.replay(chain, sink);
      }
    }
  }

  /** Hands on the blocks, in no particular order. */
  public void readAll(List<Chain> chains, SliceSink sink) {
    for (Walk walk = new Walk(chains); walk.advance(this); ) {
      sink.accept(block.array(), CountFileWriter.BLOCK_HEADER, block.size());
    }
  }

  /** Hands on the rows, in no particular order. */
  public void feed(Walk walk, KeySink sink) {
    feed(walk, 1, sink);
  }

  /** Hands on the rows of one block in every {@code stride}. */
  public void feed(Walk walk, long stride, KeySink sink) {
    for (long index = 0; walk.advance(this); index++) {
      if (index % stride == 0) {
        decode(sink);
      }
    }
  }

  /** Hands on the rows of one block again. */
  public void feed(Place place, KeySink sink) {
    load(place.chain, place.offset, place.length);
    decode(sink);
  }

  /** The block whose rows are being handed on. */
  public Place place() {
    return loaded;
  }

  private void decode(KeySink sink) {
    if (loaded.chain.type.kind == Batch.TEXT) {
      TextRows.decode(loaded.chain, block.array(), block.size(), batch, sink);
    } else {
      NumberBlock.decode(loaded.chain, block.array(), batch, sink);
    }
  }

  /** Hands on a chain of text in the order in which its rows were written. */
  public void feedInOrder(Chain chain, KeySink sink) {
    replay(chain, (bytes, from, to) -> decode(sink));
  }

  /** Fails if any block is damaged. */
  public static void verify(List<Chain> chains) {
    try (ChainReader reader = new ChainReader()) {
      reader.readAll(chains, (bytes, from, to) -> {});
    }
  }

  public static byte[] firstBlock(Chain chain) {
    try (ChainReader reader = new ChainReader()) {
      LongArrayList links = reader.links(chain);
      byte[] bytes = reader.load(chain, links.popLong(), (int) links.popLong());
      return Arrays.copyOfRange(bytes, CountFileWriter.BLOCK_HEADER, reader.block.size());
    }
  }

  /** Hands on a chain's blocks in the order in which they were written. */
  public void replay(Chain chain, SliceSink sink) {
    for (LongArrayList links = links(chain); !links.isEmpty(); ) {
      byte[] bytes = load(chain, links.popLong(), (int) links.popLong());
      sink.accept(bytes, CountFileWriter.BLOCK_HEADER, block.size());
    }
  }

  /** A stack of each block's length and offset, with the first block on top. */
  private LongArrayList links(Chain chain) {
    LongArrayList links = new LongArrayList();
    byte[] header = new byte[CountFileWriter.BLOCK_HEADER];
    long offset = chain.lastOffset;
    long length = chain.lastLength;
    while (length != 0) {
      links.push(length);
      links.push(offset);
      read(chain.file, offset, header, header.length);
      long previous = Words.get(header, 8);
      length = Words.get(header, 0) >>> 32;
      if (previous < 0 || previous + length > offset || length != 0 && length < header.length) {
        throw CountFile.ENVELOPE.damagedBlock(chain.file.name, offset);
      }
      offset = previous;
    }
    return links;
  }

  private byte[] load(Chain chain, long offset, int length) {
    byte[] bytes = block.clear().reserve(length);
    read(chain.file, offset, bytes, length);
    if (CountFileWriter.checksum(bytes, 0, length, offset) != (Words.get(bytes, 0) & 0xFFFFFFFFL)) {
      throw CountFile.ENVELOPE.damagedBlock(chain.file.name, offset);
    }
    block.resize(length);
    loaded = new Place(chain, offset, length);
    batch.carry(chain.aggregates);
    return bytes;
  }

  private void read(CountFile wanted, long offset, byte[] into, int length) {
    try {
      if (file != wanted) {
        close();
        opened = new RandomAccessFile(wanted.path.toFile(), "r");
        file = wanted;
      }
      opened.seek(offset);
      for (int at = 0; at < length; at += FileBytes.LARGEST_TRANSFER) {
        opened.readFully(into, at, Math.min(length - at, FileBytes.LARGEST_TRANSFER));
      }
    } catch (EOFException e) {
      throw CountFile.ENVELOPE.damaged(wanted.name, "it is cut short");
    } catch (IOException e) {
      throw wanted.unreadable(e);
    }
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(opened);
    file = null;
  }
}
