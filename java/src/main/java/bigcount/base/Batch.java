package bigcount.base;

import java.math.BigDecimal;
import java.util.List;

/**
 * Rows in bulk, as readers, tables, count files and queries hand them to each other. A row is a
 * key, a count and any number of {@link #columns}. The key is a slice of {@link #bytes} or a
 * number, as {@link #kind} says. The arrays are reused, so a sink copies what it keeps.
 */
public class Batch {
  /** How many rows a producer aims for. */
  public static final int ROWS = 512;

  /** A scan may overshoot {@link #ROWS} by one 64-byte window. */
  public static final int CAPACITY = ROWS + 80;

  /** The row holds no key. */
  public static final byte NONE = 0;

  public static final byte TEXT = 1;
  public static final byte INTEGER = 2;

  /** The number is a {@link Decimals#code}. */
  public static final byte DECIMAL = 3;

  /** The number is an IPv4 address; only indexes use it. */
  public static final byte ADDRESS = 4;

  protected static final int KEYLESS = -1;

  public byte[] bytes;
  public int size;

  /** Whether {@link #count} applies; otherwise each row stands for one occurrence. */
  public boolean weighted;

  public final byte[] kind = new byte[CAPACITY];
  public final int[] from = new int[CAPACITY];
  public final int[] to = new int[CAPACITY];
  public final long[] number = new long[CAPACITY];
  public final long[] count = new long[CAPACITY];

  /** What each row carries beside its count. Plain counting has no columns. */
  public Vector[] columns = {};

  private List<Aggregate> aggregates = List.of();

  /** From a reader: where the block of the records starts in the input as it is read. */
  public long blockStart;

  /** From a reader: row i came from the bytes between entries i and i + 1, terminator included. */
  public final int[] recordStart = new int[CAPACITY];

  /** Gives the rows one column for each of the aggregates, in place of those that they had. */
  public final void carry(List<Aggregate> wanted) {
    if (wanted != aggregates && !wanted.equals(aggregates)) {
      columns = new Vector[wanted.size()];
      for (int index = 0; index < columns.length; index++) {
        columns[index] = new Vector();
      }
    }
    aggregates = wanted;
  }

  /** Gives the rows the very columns of another batch. */
  public final void shareColumns(Batch other) {
    columns = other.columns;
    aggregates = other.aggregates;
  }

  /** Takes over the text keys of another batch, where they lie. */
  public final void copyKeys(Batch other) {
    copyKeys(other, other.from, other.to);
  }

  /** The same rows, with one of their fields as the key. */
  public final void copyKeys(Batch other, Slices field) {
    copyKeys(other, field.from, field.to);
  }

  private void copyKeys(Batch other, int[] starts, int[] ends) {
    bytes = other.bytes;
    size = other.size;
    System.arraycopy(other.kind, 0, kind, 0, size);
    System.arraycopy(starts, 0, from, 0, size);
    System.arraycopy(ends, 0, to, 0, size);
  }

  /** The types of the columns. */
  public final List<Aggregate> aggregates() {
    return aggregates;
  }

  /** The value of a numeric key. */
  public final BigDecimal numberOf(int row) {
    return kind[row] == TEXT
        ? SortableNumber.toBigDecimal(bytes, from[row], to[row])
        : Decimals.toBigDecimal(kind[row], number[row]);
  }

  /** Whether a numeric key is no integer. */
  public final boolean hasFraction(int row) {
    return kind[row] == TEXT
        ? numberOf(row).stripTrailingZeros().scale() > 0
        : kind[row] == DECIMAL;
  }

  public final long countOf(int row) {
    return weighted ? count[row] : 1;
  }

  /** The row's sum if it has one, and else its count. */
  public final BigDecimal weightOf(int row) {
    return columns.length == 0 ? BigDecimal.valueOf(countOf(row)) : columns[0].decimal(row);
  }

  /** The same for all rows. Counts are put into the spare vector. */
  public final Vector weights(Vector spare) {
    for (int row = 0; columns.length == 0 && row < size; row++) {
      spare.set(row, countOf(row));
    }
    return columns.length == 0 ? spare : columns[0];
  }

  /** Roughly what the row adds to its key's rank: its sum if it has one, and else its count. */
  public final double roughWeight(int row) {
    return columns.length == 0 ? countOf(row) : columns[0].rough(row);
  }

  /** The length of a text row's key. */
  public final int length(int row) {
    return to[row] - from[row];
  }

  /** How many rows are of a kind. */
  public final int rowsOf(byte wanted) {
    return Search.count(kind, 0, size, wanted);
  }

  /** Lists the rows that have a key, and returns how many they are. */
  public final int listKeyed(int[] rows) {
    int keyed = 0;
    for (int row = 0; row < size; row++) {
      rows[keyed] = row;
      keyed += kind[row] == NONE ? 0 : 1;
    }
    return keyed;
  }

  /** Whether the row is a record that passed the filters, but has a missing value. */
  public final boolean isKeyless(int row) {
    return from[row] == KEYLESS;
  }

  /** Adds a weighted slice of {@link #bytes}, and hands the batch on when it is full. */
  public final void addText(int start, int end, long times, KeySink sink) {
    kind[size] = TEXT;
    from[size] = start;
    to[size] = end;
    count[size] = times;
    if (++size == ROWS) {
      flushTo(sink);
    }
  }

  /**
   * As above, for a key that ends a builder of the rows' keys. That is emptied when they have been
   * handed on.
   */
  public final void addText(ByteBuilder keys, int start, long times, KeySink sink) {
    bytes = keys.array();
    addText(start, keys.size(), times, sink);
    if (keys.size() > FileBytes.LARGEST_TRANSFER) {
      flushTo(sink);
    }
    if (size == 0) {
      keys.resize(0);
    }
  }

  /** Hands on the rows added so far. */
  public final void flushTo(KeySink sink) {
    weighted = true;
    sink.accept(this);
    size = 0;
  }

  /** Appends the record as a line, even if it was a value in a list. */
  public final void appendRecord(int row, ByteBuilder out) {
    out.add(bytes, recordStart[row], recordStart[row + 1] - 1).add('\n');
  }

  /** Appends a number as it is printed, and text as it is stored. */
  public final void appendKey(int row, ByteBuilder out) {
    switch (kind[row]) {
      case TEXT -> out.add(bytes, from[row], to[row]);
      case INTEGER -> out.addInteger(number[row]);
      default -> Decimals.append(Decimals.value(number[row]), out);
    }
  }
}
