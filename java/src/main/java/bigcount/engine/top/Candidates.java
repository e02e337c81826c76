package bigcount.engine.top;

import bigcount.base.ByteBuilder;
import bigcount.base.Sizes;
import bigcount.engine.exchange.KeyedRows;
import bigcount.engine.exchange.SortedSpill;
import bigcount.engine.table.TextSorter;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * The rows that one thread gives to a {@link TopN}. Whenever they have doubled, they are sorted and
 * cut to the limit. The last row that a group keeps is then its threshold, and no row behind that
 * is wanted. To forget a threshold only lets more rows in.
 */
public final class Candidates {
  /** A row's entry, and what sorting it takes. */
  private static final int BYTES_PER_ROW = 48;

  private static final int FEWEST_TRIMMED = 16;
  private static final int MOST_PASSING = 32 * Sizes.KB;

  /** A threshold is at most so many bytes longer than its group. */
  private static final int LONGEST_THRESHOLD = 1024;

  private final TopN top;
  private final Limit limit;
  private final long memory;
  private final TextSorter sorter = new TextSorter();

  /** Its first row is the one in hand. */
  private final KeyedRows row = new KeyedRows();

  private ByteBuilder held = new ByteBuilder(0);

  /** Where each row starts among the bytes that are held. */
  private final LongArrayList entries = new LongArrayList();

  private final Map<GroupKey, byte[]> thresholds = new HashMap<>();
  private final GroupKey group = new GroupKey();
  private long thresholdBytes;

  /** How many rows the last trim left. */
  private int kept;

  /** Rows on their way to the spill, which no trim is to see. */
  private final ByteBuilder passing = new ByteBuilder(0);

  private SortedSpill.Writer spill;

  Candidates(TopN top, Limit limit, long memory) {
    this.top = top;
    this.limit = limit;
    this.memory = memory;
  }

  /**
   * False if a row with this sort key would be dropped. The start of a key, with its whole group,
   * asks the same of all the keys that start so.
   */
  public boolean wants(ByteBuilder sortKey) {
    byte[] key = sortKey.array();
    byte[] last = thresholds.get(group.at(key, 0, limit.groupEnd(key, 0, sortKey.size())));
    if (last == null) {
      return limit.rows() > 0;
    }
    int compared = Math.min(last.length, sortKey.size());
    return Arrays.compareUnsigned(key, 0, compared, last, 0, compared) <= 0;
  }

  /** Copies the row. Among equal sort keys, any may come first. */
  public void add(ByteBuilder sortKey, ByteBuilder payload) {
    if (spill != null && limit.keepsAll() || sortKey.size() + payload.size() > memory / 2) {
      KeyedRows.append(sortKey, payload, passing);
      if (passing.size() >= Math.min(memory / 4, MOST_PASSING)) {
        spill().drain(passing);
      }
      return;
    }
    entries.add(held.size());
    KeyedRows.append(sortKey, payload, held);
    boolean full = cost() > memory;

    if (full
        || entries.size() >= FEWEST_TRIMMED && entries.size() / 2 >= Math.max(kept, limit.rows())) {
      trim();
    }
    if (full && cost() > memory / 2) {
      markSpilled();
      spill().drain(held);
      entries.clear();
      kept = 0;
    }
  }

  private long cost() {
    return held.size() + (long) BYTES_PER_ROW * entries.size() + thresholdBytes;
  }

  private void sort() {
    row.bytes = held.array();
    sorter.sort(row, entries.elements(), entries.size());
  }

  /** Hands on the rows that are within the limit, in order. */
  void read(Limit.Cursor cursor, TopN.Reader reader) {
    sort();
    for (int index = 0; index < entries.size(); index++) {
      row.describe((int) entries.getLong(index), 0);
      if (cursor.admits(row.bytes, row.from[0], row.to[0])) {
        reader.add(row, 0);
      }
    }
  }

  private void trim() {
    if (entries.size() <= limit.rows()) {
      return;
    }
    sort();
    Limit.Cursor cursor = limit.new Cursor();
    held = new ByteBuilder(held.size());
    kept = 0;
    for (int index = 0; index < entries.size(); index++) {
      int entry = (int) entries.getLong(index);
      int end = row.describe(entry, 0);
      if (cursor.admits(row.bytes, row.from[0], row.to[0])) {
        entries.set(kept++, held.size());
        held.addShort(row.bytes, entry, end);
      }
      if (cursor.isAtLastPlace()) {
        setThreshold(threshold());
      }
    }
    entries.size(kept);
    row.bytes = held.array();
  }

  /** A row is behind the one in hand if it is so in these bytes. */
  private byte[] threshold() {
    int longest = limit.groupEnd(row.bytes, row.from[0], row.to[0]) + LONGEST_THRESHOLD;
    int to = Math.min(longest, limit.rankEnd(row.bytes, row.from[0], row.to[0]));
    return Arrays.copyOfRange(row.bytes, row.from[0], to);
  }

  /** The threshold is for the group of the row in hand. */
  private void setThreshold(byte[] last) {
    group.at(row.bytes, row.from[0], limit.groupEnd(row.bytes, row.from[0], row.to[0]));
    byte[] former = thresholds.get(group);
    long more = last.length + (former == null ? GroupKey.OVERHEAD + group.length : -former.length);
    if (thresholdBytes + more <= memory / 4) {
      thresholds.put(group.copy(), last);
      thresholdBytes += more;
    }
  }

  /** A limit of more rows than fit gets its threshold from evenly spaced rows of all spills. */
  private void markSpilled() {
    if (limit.groupFields() > 0 || limit.keepsAll()) {
      return;
    }
    sort();
    for (long end = top.rowsPerMark(); end <= entries.size(); end += top.rowsPerMark()) {
      row.describe((int) entries.getLong((int) end - 1), 0);
      byte[] last = top.mark(threshold());
      if (last != null) {
        setThreshold(last);
      }
    }
  }

  private SortedSpill.Writer spill() {
    spill = spill == null ? top.spill().new Writer(memory) : spill;
    return spill;
  }

  /** Once any thread has spilled, all rows must go that way. */
  void finishSpill() {
    trim();
    spill().drain(held);
    spill.drain(passing);
    spill.finish();
  }

  /** Takes the rows of another thread, whatever room they need. */
  void addAll(Candidates other) {
    for (int index = 0; index < other.entries.size(); index++) {
      entries.add(held.size() + other.entries.getLong(index));
    }
    held.add(other.held);
  }
}
