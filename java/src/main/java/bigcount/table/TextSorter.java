package bigcount.table;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Sorts the entries of a table by key, seven bytes at a time, skipping what a group shares. */
public final class TextSorter {
  private final LongSorter sorter = new LongSorter();

  /** Groups still to sort, as start, end and depth. Keys may be too long to recurse on. */
  private final IntArrayList groups = new IntArrayList();

  private long[] prefixes = new long[0];

  public void sort(TextTable table, long[] entries, int count) {
    if (prefixes.length < count) {
      prefixes = new long[entries.length];
    }
    push(0, count, 0);
    while (!groups.isEmpty()) {
      int depth = groups.popInt();
      int to = groups.popInt();
      int from = groups.popInt();
      depth += shared(table, entries, from, to, depth);
      loadPrefixes(table, entries, from, to, depth);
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

  private static int shared(TextTable table, long[] entries, int from, int to, int depth) {
    byte[] arena = table.arena();
    int skip = TextTable.KEY + depth;
    int first = (int) entries[from];
    int shared = table.length(first) - depth;
    for (int index = from + 1; index < to && shared > 0; index++) {
      int entry = (int) entries[index];
      shared =
          KeyPrefix.shared(
              arena,
              first + skip,
              arena,
              entry + skip,
              Math.min(shared, table.length(entry) - depth));
    }
    return shared;
  }

  private void loadPrefixes(TextTable table, long[] entries, int from, int to, int depth) {
    byte[] arena = table.arena();
    for (int index = from; index < to; index++) {
      int entry = (int) entries[index];
      prefixes[index] =
          KeyPrefix.of(arena, entry + TextTable.KEY + depth, table.length(entry) - depth);
    }
  }

  /** The keys are distinct, so those with equal prefixes all go on. */
  private void pushTies(int from, int to, int depth) {
    int start = from;
    for (int index = from + 1; index <= to; index++) {
      if (index == to || prefixes[index] != prefixes[start]) {
        push(start, index, depth);
        start = index;
      }
    }
  }
}
