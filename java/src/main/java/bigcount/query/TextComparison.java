package bigcount.query;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Words;
import bigcount.format.Records;
import bigcount.query.Condition.Operator;
import bigcount.value.pattern.BytePattern;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Compares bytes, or matches a pattern. */
final class TextComparison extends Comparison {
  /** Null unless the operator takes one. */
  private final BytePattern pattern;

  private final byte[] text;
  private final int length;

  /** With any quotes, which a format with no quoting may have too. */
  private final byte[] asTyped;

  TextComparison(Condition test) {
    super(test);
    pattern = operator.takesPattern() ? new BytePattern(test.value(), false) : null;
    ByteBuilder bytes = new ByteBuilder(0).add(test.literal());
    text = bytes.array();
    length = bytes.size();
    asTyped = test.value().getBytes(StandardCharsets.UTF_8);
  }

  /** Rows are equal at random, so the test of a short text does not branch on that. */
  @Override
  public void apply(Records records) {
    if (operator != Operator.EQUAL || length > 2 * Long.BYTES || asTyped.length != length) {
      super.apply(records);
      return;
    }
    byte[] bytes = records.bytes;
    long low = Words.get(text, 0);
    long high = Words.get(text, Long.BYTES);
    for (int row = 0, size = records.size; row < size; row++) {
      int from = cells.from[row];
      // A row that has been dropped may lie anywhere.
      int at = from & ~(from >> 31) & -records.kind[row];
      long difference =
          (Words.get(bytes, at) ^ low) & Words.lowMask(length)
              | (Words.get(bytes, at + Long.BYTES) ^ high) & Words.highMask(length)
              | cells.to[row] - at ^ length
              | records.kind[row] ^ Batch.TEXT;
      passed[row] = (difference | -difference) >>> 63 == 0;
    }
  }

  @Override
  boolean holds(Records records, int row) {
    return holds(records.bytes, cells.from[row], cells.to[row]);
  }

  boolean holds(byte[] bytes, int from, int to) {
    if (operator.orders()) {
      return operator.accepts(Arrays.compareUnsigned(bytes, from, to, text, 0, length));
    }
    boolean equal =
        pattern != null
            ? pattern.matches(bytes, from, to)
            : to - from == length && Words.same(bytes, from, text, 0, length)
                || asTyped.length != length
                    && Arrays.equals(bytes, from, to, asTyped, 0, asTyped.length);
    return operator.accepts(equal ? 0 : 1);
  }
}
