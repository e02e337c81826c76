package bigcount.io.countfile;

import bigcount.base.Aggregate;
import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Vector;
import bigcount.base.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Stores each row's columns behind its key, one after the other, in a file whose footer names their
 * aggregates. A value is zigzagged and little-endian, and is followed by how many bytes that took
 * (1). A decimal that fits no long is its text, the length of that (2), and the byte 9.
 */
public final class StoredColumns {
  private static final String PROPERTY = "aggregate";
  private static final String BETWEEN_NAMES = ",";
  private static final int WIDE_MARK = 9;

  private final Batch joined = new Batch();
  private final ByteBuilder bytes = new ByteBuilder(0);

  /** Names the columns, if there are any, in the properties of a footer. */
  static void describe(List<Aggregate> aggregates, Map<String, String> properties) {
    List<String> names = new ArrayList<>();
    for (Aggregate aggregate : aggregates) {
      names.add(aggregate.name());
    }
    if (!names.isEmpty()) {
      properties.put(PROPERTY, String.join(BETWEEN_NAMES, names));
    }
  }

  /** The columns that a footer names. */
  static List<Aggregate> namedIn(Map<String, String> properties) {
    List<Aggregate> aggregates = new ArrayList<>();
    if (properties.containsKey(PROPERTY)) {
      for (String name : properties.get(PROPERTY).split(BETWEEN_NAMES)) {
        aggregates.add(Aggregate.valueOf(name));
      }
    }
    return aggregates;
  }

  /** The chosen rows in their places, each with its columns as the end of its key. */
  public Batch attach(Batch batch, int[] rows, int count) {
    bytes.resize(0);
    for (int index = 0; index < count; index++) {
      int row = rows[index];
      joined.from[row] = bytes.size();
      bytes.addShort(batch.bytes, batch.from[row], batch.to[row]);
      for (int column = 0; column < batch.columns.length; column++) {
        append(batch.columns[column], batch.aggregates().get(column), row);
      }
      joined.to[row] = bytes.size();
      joined.count[row] = batch.countOf(row);
    }
    joined.bytes = bytes.array();
    joined.weighted = true;
    return joined;
  }

  private void append(Vector column, Aggregate aggregate, int row) {
    long value = column.values[row];
    int start = bytes.size();
    if (aggregate.holdsDecimals() && column.isWide(row)) {
      int length = column.wideText(row).size();
      bytes.addShort(column.wideText(row).array(), 0, length);
      bytes.add(length).add(length >> 8).add(WIDE_MARK);
    } else {
      long zigzag = value << 1 ^ value >> 63;
      bytes.addWord(zigzag).resize(start + Words.width(zigzag));
      bytes.add(Words.width(zigzag));
    }
  }

  /** Moves each row's columns from the end of its key into the batch. */
  static void detach(Batch batch, long firstPosition) {
    for (int index = batch.columns.length - 1; index >= 0; index--) {
      Vector column = batch.columns[index];
      detachLast(batch, column, batch.aggregates().get(index).holdsDecimals() ? 0 : firstPosition);
    }
  }

  private static void detachLast(Batch batch, Vector column, long offset) {
    byte[] block = batch.bytes;
    for (int row = 0; row < batch.size; row++) {
      int last = batch.to[row] - 1;
      if (block[last] == WIDE_MARK) {
        int length = (int) Words.get(block, last - 2) & 0xFFFF;
        batch.to[row] = last - 2 - length;
        column.startWide(row).addShort(block, batch.to[row], last - 2);
      } else {
        batch.to[row] = last - block[last];
        long zigzag = Words.get(block, batch.to[row]) & Words.firstBytes(block[last]);
        column.values[row] = offset + (zigzag >>> 1 ^ -(zigzag & 1));
      }
    }
  }
}
