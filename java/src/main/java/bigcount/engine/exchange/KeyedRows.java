package bigcount.engine.exchange;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Words;
import bigcount.engine.table.StoredKeys;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.ChainReader;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * A batch of rows that a {@link RowWriter} has stored, each a key and a payload.
 *
 * <p>A stored row, or entry, is a header, the payload, and the key if that is no part of the
 * payload. The header is four bytes: the lengths of the payload (11 bits) and of the key (10),
 * where the key starts in the payload or behind it (10), and a zero bit. If they do not fit, the
 * three are ints of their own behind a header of -1.
 */
public final class KeyedRows extends Batch implements StoredKeys {
  static final int LONGEST_HEADER = 16;

  private static final int SHORT_HEADER = 4;
  private static final int LONG_FORM = -1;

  public final int[] payloadFrom = new int[CAPACITY];
  public final int[] payloadTo = new int[CAPACITY];

  public KeyedRows() {
    Arrays.fill(kind, TEXT);
  }

  /** Appends an entry. */
  public static void append(ByteBuilder key, ByteBuilder payload, ByteBuilder entries) {
    byte[] bytes = entries.reserve(LONGEST_HEADER);
    entries.resize(putHeader(payload.size(), key.size(), payload.size(), bytes, entries.size()));
    entries.addShort(payload.array(), 0, payload.size()).addShort(key.array(), 0, key.size());
  }

  /** Returns where the payload goes. */
  static int putHeader(int length, int keyLength, int keyStart, byte[] block, int start) {
    if ((length >> 1 | keyLength | keyStart) < 1 << 10) {
      Words.put(block, start, length | keyLength << 11 | keyStart << 21);
      return start + SHORT_HEADER;
    }
    Words.put(block, start, (long) length << 32 | LONG_FORM & 0xFFFFFFFFL);
    Words.put(block, start + 8, (long) keyStart << 32 | keyLength);
    return start + LONGEST_HEADER;
  }

  /**
   * Hands on the rows of some chains in the order in which they were written. Rows of {@link
   * BlockType#POSITIONS} have their positions in {@link #number}.
   */
  public void read(List<Chain> chains, ChainReader reader, Consumer<? super KeyedRows> sink) {
    for (Chain chain : chains) {
      reader.replay(
          chain,
          (block, start, end) -> {
            for (int entry = start; entry < end; sink.accept(this)) {
              entry = list(block, entry, end);
              if (chain.type == BlockType.POSITIONS) {
                readPositions(chain.file.firstPosition);
              }
            }
          });
    }
  }

  /** The same with a reader of its own. */
  public static void readAll(List<Chain> chains, Consumer<? super KeyedRows> sink) {
    try (ChainReader reader = new ChainReader()) {
      new KeyedRows().read(chains, reader, sink);
    }
  }

  /** Takes the next entries of a stretch as its rows, and returns where they end. */
  int list(byte[] block, int start, int end) {
    bytes = block;
    int entry = start;
    int row = 0;
    for (; row < ROWS && entry < end; row++) {
      entry = describe(entry, row);
    }
    size = row;
    return entry;
  }

  /** Makes an entry in {@link #bytes} a row, and returns where the next entry starts. */
  public int describe(int entry, int row) {
    int header = intAt(entry);
    int start = payloadStart(entry);
    int end = start + (header == LONG_FORM ? intAt(entry + 4) : header & 0x7FF);
    int key = keyStart(entry);
    int keyEnd = key + keyLength(entry);
    payloadFrom[row] = start;
    payloadTo[row] = end;
    from[row] = key;
    to[row] = keyEnd;
    return Math.max(end, keyEnd);
  }

  private void readPositions(long first) {
    for (int row = 0; row < size; row++) {
      long mask = Words.firstBytes(payloadTo[row] - payloadFrom[row]);
      number[row] = first + (Words.get(bytes, payloadFrom[row]) & mask);
    }
  }

  private int intAt(int offset) {
    return (int) Words.get(bytes, offset);
  }

  private int payloadStart(int entry) {
    return entry + (intAt(entry) == LONG_FORM ? LONGEST_HEADER : SHORT_HEADER);
  }

  @Override
  public byte[] arena() {
    return bytes;
  }

  @Override
  public int keyLength(int entry) {
    int header = intAt(entry);
    return header == LONG_FORM ? intAt(entry + 8) : header >> 11 & 0x3FF;
  }

  @Override
  public int keyStart(int entry) {
    int header = intAt(entry);
    return payloadStart(entry) + (header == LONG_FORM ? intAt(entry + 12) : header >> 21);
  }
}
