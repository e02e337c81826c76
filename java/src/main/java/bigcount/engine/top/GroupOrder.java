package bigcount.engine.top;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Search;
import bigcount.base.SortableNumber;
import bigcount.base.Vector;
import bigcount.base.Words;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.table.KeyEncoder;
import bigcount.value.ValueParser;
import bigcount.value.ValueStyle;
import bigcount.value.key.Tuple;
import bigcount.value.number.DecimalParser;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Makes the sort keys that put groups in the order of their types, on one thread. A sort key is a
 * {@link Tuple} with the group's fields, each with its end. A field that has a type starts with its
 * value, and goes on with its text, so that two spellings of one value stay two groups. A short
 * integer in its usual spelling needs no text.
 */
public final class GroupOrder extends KeyEncoder {
  /** Stands where the value would, and behind every value, if the text is not of the type. */
  private static final int NO_VALUE = 0xFF;

  /** No byte of a {@link SortableNumber} is as low. */
  private static final int VALUE_END = 1;

  /** Whether every group is its own sort key. */
  public final boolean isByteOrder;

  /** Null for a field of text. */
  private final ValueParser[] parsers;

  private final Vector value = new Vector();

  public GroupOrder(MergeInput input) {
    this(input.keys().isGrouped() ? input.styles().groups() : List.of());
  }

  public GroupOrder(List<ValueStyle> fields) {
    parsers = new ValueParser[fields.size()];
    for (int index = 0; index < parsers.length; index++) {
      parsers[index] = fields.get(index).newParser();
    }
    isByteOrder = Collections.frequency(Arrays.asList(parsers), null) == parsers.length;
  }

  @Override
  protected void append(Batch keys, int row, ByteBuilder sortKey) {
    append(keys.bytes, keys.from[row], keys.to[row], sortKey);
  }

  /** Appends the sort key of the group with which a stored key starts; returns where that ends. */
  public int append(byte[] stored, int from, int to, ByteBuilder sortKey) {
    int at = from;
    for (ValueParser parser : parsers) {
      int end = Tuple.fieldEnd(stored, at, to);
      long integer =
          parser instanceof DecimalParser && end - at <= Long.BYTES
              ? SortableNumber.ofShortInteger(stored, at, end - at)
              : 0;
      if (integer != 0) {
        int size = sortKey.size();
        sortKey.addWord(integer).resize(size + Words.width(integer));
        sortKey.add(VALUE_END);
        at = end;
      } else if (parser != null) {
        if (parser.parse(stored, at, end, value, 0)) {
          value.appendSortable(0, sortKey);
        } else {
          sortKey.add(NO_VALUE);
        }
        sortKey.add(VALUE_END);
      }
      sortKey.addShort(stored, at, end).add(Tuple.FIELD_END);
      at = Math.min(to, end + 1);
    }
    return at;
  }

  /** Appends the stored group with which a sort key starts; returns where its sort key ends. */
  public int restore(byte[] sortKey, int from, int to, ByteBuilder stored) {
    int at = from;
    for (ValueParser parser : parsers) {
      int start = parser == null ? at : Search.indexOf(sortKey, at, to, VALUE_END) + 1;
      if (parser != null && sortKey[start] == Tuple.FIELD_END && sortKey[at] != (byte) NO_VALUE) {
        SortableNumber.appendText(sortKey, at, start - 1, stored);
      }
      at = Tuple.fieldEnd(sortKey, start, to) + 1;
      stored.addShort(sortKey, start, at);
    }
    return at;
  }
}
