package bigcount.engine.top;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.TextKeys;
import bigcount.base.Words;
import bigcount.engine.exchange.Resources;
import bigcount.engine.table.KeyPrefix;
import bigcount.value.key.Tuple;

/**
 * Keeps the first rows by key that come to one thread, within a {@link Limit}. Rows of equal keys
 * stay in the order of their arrival, and those with no key come before all others.
 */
public final class TopRows {
  /** These lead a sort key, behind any group. */
  private static final int KEYLESS = 2;

  private static final int KEYED = 3;

  private final TopN top;
  private final Candidates candidates;
  private final Limit limit;
  private final boolean reverse;
  private final TextKeys texts;
  private final ByteBuilder text = new ByteBuilder(0);
  private final ByteBuilder sortKey = new ByteBuilder(0);
  private final ByteBuilder payload = new ByteBuilder(0);

  /**
   * For each kind of key, the first in order that was turned down. Most rows are behind it, and
   * need no sort key.
   */
  private final ByteBuilder[] beaten = new ByteBuilder[Batch.ADDRESS];

  private long arrivals;

  /** {@code numbers} is the text that a key becomes if it is a long or a double. */
  public TopRows(Resources resources, Limit limit, boolean reverse, TextKeys.Form numbers) {
    this.limit = limit;
    this.reverse = reverse;
    top = new TopN(resources, resources.memory(), limit);
    candidates = top.newCandidates();
    texts = new TextKeys(numbers);
  }

  /** Whether a row may be among the first, and so is to be added. It need not have a key. */
  public boolean wants(Batch keys, int row) {
    ByteBuilder last = beaten[keys.kind[row]];
    if (last != null && compare(keys, row, last) * (reverse ? -1 : 1) >= 0) {
      return false;
    }
    makeSortKey(keys, row);
    boolean wanted = candidates.wants(sortKey);
    if (!wanted && limit.groupFields() == 0) {
      last = new ByteBuilder(0);
      beaten[keys.kind[row]] =
          keys.kind[row] == Batch.TEXT ? last.add(text.toArray()) : last.addWord(keys.number[row]);
    }
    return wanted;
  }

  private static int compare(Batch keys, int row, ByteBuilder other) {
    return switch (keys.kind[row]) {
      case Batch.NONE -> 0;
      case Batch.TEXT -> -KeyPrefix.compare(other.array(), 0, other.size(), keys, row);
      default -> Long.compare(keys.number[row], Words.get(other.array(), 0));
    };
  }

  private void makeSortKey(Batch keys, int row) {
    text.resize(0);
    sortKey.resize(0);
    if (keys.kind[row] != Batch.NONE) {
      texts.append(keys, row, text);
    }
    int group = limit.groupEnd(text.array(), 0, text.size());
    sortKey.addShort(text.array(), 0, group).add(keys.kind[row] == Batch.NONE ? KEYLESS : KEYED);
    Tuple.addField(text.array(), group, text.size(), sortKey);
    for (int at = group; reverse && at < sortKey.size(); at++) {
      sortKey.array()[at] ^= -1;
    }
    sortKey.addWord(Long.reverseBytes(arrivals++));
  }

  /** Adds the row that was last wanted. */
  public void add(byte[] bytes, int from, int to) {
    candidates.add(sortKey, payload.clear().addShort(bytes, from, to));
  }

  /** Hands on the rows in order, with keys that rise even if the order is reversed. */
  public void read(TopN.Reader reader) {
    top.read(
        (rows, row) -> {
          rows.to[row] -= Long.BYTES;
          reader.add(rows, row);
        });
  }
}
