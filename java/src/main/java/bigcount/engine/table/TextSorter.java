package bigcount.engine.table;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Sorts entries by key, seven bytes at a time, skipping what a group shares. It is stable. */
public final class TextSorter {
  private final LongSorter sorter = new LongSorter();

  /** Groups still to sort, as start, end and depth. Keys may be too long to recurse on. */
  private final IntArrayList groups = new IntArrayList();

  private long[] prefixes = new long[0];

  public void sort(StoredKeys keys, long[] entries, int count) {
    if (prefixes.length < count) {
      prefixes = new long[entries.length];
    }
    push(0, count, 0);
    while (!groups.isEmpty()) {
      int depth = groups.popInt();
      int to = groups.popInt();
      int from = groups.popInt();
      depth += shared(keys, entries, from, to, depth);
      loadPrefixes(keys, entries, from, to, depth);
      sorter.sort(prefixes, entries, from, to);
      pushTies(from, to, depth + KeyPrefix.LENGTH);
    }
  }

  private void push(int from, int to, int depth) {
    if (to - from > 1) {
      groups.push(from);
      groups.push(to);
      groups.push(depth);
    }
  }

  private static int shared(StoredKeys keys, long[] entries, int from, int to, int depth) {
    byte[] arena = keys.arena();
    int first = (int) entries[from];
    int start = keys.keyStart(first) + depth;
    int shared = keys.keyLength(first) - depth;
    for (int index = from + 1; index < to && shared > 0; index++) {
      int entry = (int) entries[index];
      int most = Math.min(shared, keys.keyLength(entry) - depth);
      shared = KeyPrefix.shared(arena, start, arena, keys.keyStart(entry) + depth, most);
    }
    return shared;
  }

  private void loadPrefixes(StoredKeys keys, long[] entries, int from, int to, int depth) {
    byte[] arena = keys.arena();
    for (int index = from; index < to; index++) {
      int entry = (int) entries[index];
      prefixes[index] =
          KeyPrefix.of(arena, keys.keyStart(entry) + depth, keys.keyLength(entry) - depth);
    }
  }

  private void pushTies(int from, int to, int depth) {
    int start = from;
    for (int index = from + 1; index <= to; index++) {
      if (index == to || prefixes[index] != prefixes[start]) {
        if (KeyPrefix.goesOn(prefixes[start])) {
          push(start, index, depth);
        }
        start = index;
      }
    }
  }
}
