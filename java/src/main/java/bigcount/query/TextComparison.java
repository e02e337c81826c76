package bigcount.query;

import bigcount.base.ByteBuilder;
import bigcount.base.Words;
import bigcount.format.Records;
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
