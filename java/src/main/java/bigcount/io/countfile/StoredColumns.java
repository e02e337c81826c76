package bigcount.io.countfile;

import bigcount.base.Aggregate;
import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Slices;
import bigcount.base.Vector;
import bigcount.base.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Stores each row's columns behind its key, one after the other. A file's footer names the
 * aggregates of each type of block.
 *
 * <p>A value is zigzagged and little-endian, and is followed by how many bytes that took (1). A
 * decimal that fits no long is its text, the length of that (2), and the byte 9. A column of texts
 * has the text and its length as a value, and then any rank as another.
 */
public final class StoredColumns {
  private static final String PROPERTY = "aggregate";
  private static final String BETWEEN_NAMES = ",";
  private static final int WIDE_MARK = 9;

  private final Batch joined = new Batch();
  private final ByteBuilder bytes = new ByteBuilder(0);

  /** Saved files have only the first of these. */
  private static String property(BlockType type) {
    return type == BlockType.GROUPS ? PROPERTY + ".groups" : PROPERTY;
  }

  /** Names the columns of a type of block, if it has any, in the properties of a footer. */
  static void describe(BlockType type, List<Aggregate> aggregates, Map<String, String> properties) {
    List<String> names = new ArrayList<>();
    for (Aggregate aggregate : aggregates) {
      names.add(aggregate.name());
    }
    if (!names.isEmpty()) {
      properties.put(property(type), String.join(BETWEEN_NAMES, names));
    }
  }

  /** The columns that a footer names. */
  static List<Aggregate> namedIn(Map<String, String> properties, BlockType type) {
    List<Aggregate> aggregates = new ArrayList<>();
    if (properties.containsKey(property(type))) {
      for (String name : properties.get(property(type)).split(BETWEEN_NAMES)) {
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
      append(batch, row, bytes);
      joined.to[row] = bytes.size();
      joined.count[row] = batch.countOf(row);
    }
    joined.bytes = bytes.array();
    joined.weighted = true;
    return joined;
  }

  /** Appends a row's columns. */
  public static void append(Batch batch, int row, ByteBuilder out) {
    for (int column = 0; column < batch.columns.length; column++) {
      append(batch.columns[column], batch.aggregates().get(column), row, out);
    }
  }

  private static void append(Vector column, Aggregate aggregate, int row, ByteBuilder out) {
    if (aggregate.holdsTexts()) {
      int from = Math.max(0, column.texts.from[row]);
      int length = column.texts.to[row] - column.texts.from[row];
      out.addShort(column.bytes, from, from + length);
      append(length, out);
      if (aggregate != Aggregate.LIST) {
        append(length == 0 ? 0 : column.values[row], out);
      }
    } else if (aggregate.holdsDecimals() && column.isWide(row)) {
      int length = column.wideText(row).size();
      out.add(column.wideText(row)).add(length).add(length >> 8).add(WIDE_MARK);
    } else {
      append(column.values[row], out);
    }
  }

  private static void append(long value, ByteBuilder out) {
    long zigzag = value << 1 ^ value >> 63;
    int width = Words.width(zigzag);
    byte[] array = out.reserve(Long.BYTES + 1);
    Words.put(array, out.size(), zigzag);
    array[out.size() + width] = (byte) width;
    out.resize(out.size() + width + 1);
  }

  /** Moves each row's columns from the end of its key into the batch. */
  public static void detach(Batch batch, long firstPosition) {
    for (int index = batch.columns.length - 1; index >= 0; index--) {
      Aggregate aggregate = batch.aggregates().get(index);
      Vector column = batch.columns[index];
      if (aggregate != Aggregate.LIST) {
        detachValues(batch, column, aggregate.holdsPositions() ? firstPosition : 0);
      }
      if (aggregate.holdsTexts()) {
        detachTexts(batch, column.holdTexts(batch.bytes));
      }
    }
  }

  private static void detachTexts(Batch batch, Slices texts) {
    for (int row = 0; row < batch.size; row++) {
      int length = (int) takeValue(batch, row);
      texts.to[row] = batch.to[row];
      batch.to[row] -= length;
      texts.from[row] = batch.to[row];
    }
  }

  private static long takeValue(Batch batch, int row) {
    int width = batch.bytes[batch.to[row] - 1];
    batch.to[row] -= width + 1;
    long zigzag = Words.get(batch.bytes, batch.to[row]) & Words.firstBytes(width);
    return zigzag >>> 1 ^ -(zigzag & 1);
  }

  private static void detachValues(Batch batch, Vector column, long offset) {
    byte[] block = batch.bytes;
    for (int row = 0; row < batch.size; row++) {
      int last = batch.to[row] - 1;
      if (block[last] == WIDE_MARK) {
        int length = (int) Words.get(block, last - 2) & 0xFFFF;
        batch.to[row] = last - 2 - length;
        column.startWide(row).addShort(block, batch.to[row], last - 2);
      } else {
        column.values[row] = offset + takeValue(batch, row);
      }
    }
  }
}
