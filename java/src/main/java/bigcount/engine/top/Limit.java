package bigcount.engine.top;

import bigcount.base.ByteBuilder;
import bigcount.base.Words;
import bigcount.query.Query;
import bigcount.value.key.Tuple;

/**
 * Which rows a {@link TopN} keeps.
 *
 * @param rows how many, of all or of each group
 * @param ties whether rows that share the last one's rank are kept too. A row's rank is the field
 *     of its sort key that follows the group.
 * @param groupFields how many leading fields of the sort key, a {@link Tuple}, are the row's group.
 *     A row whose sort key is only a group is a heading, which is always kept and takes no place.
 */
public record Limit(long rows, boolean ties, int groupFields) {
  /** The first so many of all rows, whose sort keys may then be any bytes. */
  public static Limit of(long rows) {
    return new Limit(rows, false, 0);
  }

  boolean keepsAll() {
    return rows == Query.NO_LIMIT;
  }

  int groupEnd(byte[] sortKey, int from, int to) {
    return Tuple.skip(sortKey, from, to, groupFields);
  }

  /** Where the part of a sort key ends that another must share to be kept as its equal. */
  int rankEnd(byte[] sortKey, int from, int to) {
    return ties ? Tuple.skip(sortKey, from, to, groupFields + 1) : to;
  }

  /** Applies the limit to rows that come in order. */
  final class Cursor {
    private final ByteBuilder group = new ByteBuilder(0);

    /** Under ties, the sort key of the last row that had a place, up to its rank. */
    private final ByteBuilder lastRank = new ByteBuilder(0);

    private long seen;

    boolean admits(byte[] sortKey, int from, int to) {
      if (groupFields > 0 && !keepsAll()) {
        if (group.size() == 0 || !startsWith(sortKey, from, to, group)) {
          group.clear().addShort(sortKey, from, groupEnd(sortKey, from, to));
          seen = 0;
        }
        if (to - from == group.size()) {
          return true;
        }
      }
      if (++seen == rows && ties) {
        lastRank.clear().addShort(sortKey, from, rankEnd(sortKey, from, to));
      }
      return seen <= rows || ties && rows > 0 && startsWith(sortKey, from, to, lastRank);
    }

    /** Whether the row last seen took the last place of its group. */
    boolean isAtLastPlace() {
      return seen == rows && rows > 0;
    }

    private static boolean startsWith(byte[] bytes, int from, int to, ByteBuilder start) {
      return to - from >= start.size() && Words.same(bytes, from, start.array(), 0, start.size());
    }
  }
}
