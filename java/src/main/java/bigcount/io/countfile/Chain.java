package bigcount.io.countfile;

import bigcount.base.Aggregate;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;

/**
 * The blocks of one partition in one count file. Each block points at the one before, so the index
 * stays the same size however large the file grows.
 */
public final class Chain implements Comparable<Chain> {
  /** A merge may take the blocks for rows of another type that are stored alike. */
  public BlockType type;

  /**
   * The chain's place in the order of its type. For numbers it is a range that holds them all,
   * whose size is a power of two and which starts at a multiple of that, so two ranges are nested
   * or apart. Any other chain has a range of one: see {@link #partition}.
   */
  public final long low;

  public final long high;

  public CountFile file;

  /** The types of the rows' columns. */
  public List<Aggregate> aggregates;

  public long bytes;

  /** A key may have many rows. */
  public long rows;

  /** The rows of numbers that carry a count. */
  public long weightedRows;

  /** The occurrences that the rows stand for. */
  public long total;

  long lastOffset;
  int lastLength;

  Chain(BlockType type, long low, long high) {
    this.type = type;
    this.low = low;
    this.high = high;
  }

  /** The number of the partition that a chain of anything but numbers belongs to. */
  public int partition() {
    return (int) low;
  }

  /** By type and range, the wider of two nested ones first. */
  @Override
  public int compareTo(Chain other) {
    if (type != other.type) {
      return type.compareTo(other.type);
    }
    return low != other.low ? Long.compare(low, other.low) : Long.compare(other.high, high);
  }

  void write(DataOutput out) throws IOException {
    out.writeByte(type.ordinal());
    out.writeLong(low);
    out.writeLong(high);
    out.writeLong(lastOffset);
    out.writeInt(lastLength);
    out.writeLong(bytes);
    out.writeLong(rows);
    out.writeLong(weightedRows);
    out.writeLong(total);
  }

  static Chain read(DataInput in, CountFile file) throws IOException {
    int type = in.readUnsignedByte();
    if (type >= BlockType.values().length) {
      throw new IOException("no block has the type " + type);
    }
    Chain chain = new Chain(BlockType.values()[type], in.readLong(), in.readLong());
    chain.file = file;
    chain.lastOffset = in.readLong();
    chain.lastLength = in.readInt();
    chain.bytes = in.readLong();
    chain.rows = in.readLong();
    chain.weightedRows = in.readLong();
    chain.total = in.readLong();
    return chain;
  }
}
