package bigcount.engine.join;

import bigcount.base.ByteBuilder;
import bigcount.base.Words;

/**
 * Lists of B's cells in memory, each in the order in which they were added. A list is known by its
 * first entry.
 *
 * <p>An entry is a long, the lengths of its key and its cells as ints, the key and the cells. The
 * long has the list's last entry in its high half and the next in its low. Where there are no
 * cells, a list is one entry, and the long is its count.
 */
final class Matches {
  /** No list, or no further entry. The entry at this place has a count of 0. */
  static final int NONE = 0;

  static final int HEADER = 16;

  private final ByteBuilder arena = new ByteBuilder(0).addWord(0).addWord(0);

  byte[] bytes() {
    return arena.array();
  }

  int size() {
    return arena.size();
  }

  /** Empties it, and makes room for so many bytes. */
  void clear(int likelyBytes) {
    arena.resize(HEADER);
    arena.reserve(likelyBytes);
  }

  /** Makes an entry that is in no list yet. Both arrays need slack. */
  int add(byte[] key, int keyFrom, int keyLength, byte[] cells, int from, int length) {
    int entry = arena.size();
    byte[] bytes = arena.reserve(HEADER + keyLength + length);
    Words.put(bytes, entry, 0);
    Words.put(bytes, entry + Long.BYTES, (long) length << 32 | keyLength);
    Words.copy(key, keyFrom, bytes, entry + HEADER, keyLength);
    Words.copy(cells, from, bytes, entry + HEADER + keyLength, length);
    arena.resize(entry + HEADER + keyLength + length);
    return entry;
  }

  /** Puts an entry at the end of a list, which may be {@link #NONE}, and returns the list. */
  int link(int list, int entry) {
    if (list == NONE) {
      return entry;
    }
    int last = Math.max(list, (int) (count(list) >> 32));
    Words.put(bytes(), last, entry);
    Words.put(bytes(), list, (long) entry << 32 | next(list));
    return list;
  }

  int next(int entry) {
    return (int) count(entry);
  }

  long count(int list) {
    return Words.get(bytes(), list);
  }

  void addToCount(int list, long more) {
    Words.put(bytes(), list, count(list) + more);
  }

  boolean hasKey(int entry, byte[] key, int from, int length) {
    return cellsFrom(entry) == entry + HEADER + length
        && Words.same(bytes(), entry + HEADER, key, from, length);
  }

  int cellsFrom(int entry) {
    return entry + HEADER + (int) Words.get(bytes(), entry + Long.BYTES);
  }

  int cellsTo(int entry) {
    return cellsFrom(entry) + (int) (Words.get(bytes(), entry + Long.BYTES) >> 32);
  }

  /** Brings some entries into the cache. The caller must keep the result, or no load is made. */
  int prefetch(int[] entries, int from, int to) {
    byte[] bytes = bytes();
    int sum = 0;
    for (int index = from; index < to; index++) {
      sum += bytes[entries[index]] + bytes[entries[index] + 3 * HEADER];
    }
    return sum;
  }
}
