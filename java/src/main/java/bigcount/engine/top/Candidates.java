package bigcount.engine.top;

import bigcount.base.ByteBuilder;
import bigcount.base.Sizes;
import bigcount.engine.exchange.KeyedRows;
import bigcount.engine.exchange.SortedSpill;
import bigcount.engine.table.StoredKeys;
import bigcount.engine.table.TextSorter;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * The rows that one thread gives to a {@link TopN}. Whenever they have doubled, they are sorted and
 * cut to the limit. The last row that a group keeps is then its threshold, and no row behind that
 * is wanted. To forget a threshold only lets more rows in.
 */
public final class Candidates implements StoredKeys {
  /** A row's offsets, and what sorting it takes. */
  private static final int BYTES_PER_ROW = 48;

  private static final int FEWEST_TRIMMED = 16;

  /** A threshold is at most so many bytes longer than its group. */
  private static final int LONGEST_THRESHOLD = 1024;

  private static final int MARKS_PER_SPILL = 16;

  private final TopN top;
  private final Limit limit;
  private final long memory;
  private final TextSorter sorter = new TextSorter();
  private final ByteBuilder held = new ByteBuilder(0);

  /** Where each row's sort key starts and where its payload does; then where the last row ends. */
  private final IntArrayList offsets = IntArrayList.of(0);

  /** Null unless there are groups, as is the key with which they are looked up. */
  private final Map<GroupKey, byte[]> thresholds;

  private final GroupKey group;
  private long thresholdBytes;

  /** That of all rows, if there are no groups; null until it is known. */
  private byte[] threshold;

  private long trimAt;
  private SortedSpill.Writer spill;

  Candidates(TopN top, Limit limit, long memory) {
    this.top = top;
    this.limit = limit;
    this.memory = memory;
    boolean grouped = limit.groupFields() > 0 && !limit.keepsAll();
    thresholds = grouped ? new HashMap<>() : null;
    group = grouped ? new GroupKey() : null;
    planTrim();
  }

  /**
   * False if a row with this sort key would be dropped. The start of a key, with its whole group,
   * asks the same of all the keys that start so.
   */
  public boolean wants(ByteBuilder sortKey) {
    byte[] key = sortKey.array();
    byte[] last =
        thresholds == null
            ? threshold
            : thresholds.get(group.at(key, 0, limit.groupEnd(key, 0, sortKey.size())));
    if (last == null) {
      return limit.rows() > 0;
    }
    int compared = Math.min(last.length, sortKey.size());
    return Arrays.compareUnsigned(key, 0, compared, last, 0, compared) <= 0;
  }

  /** Copies the row. Among equal sort keys, any may come first. */
  public void add(ByteBuilder sortKey, ByteBuilder payload) {
    if (spill != null && limit.keepsAll() || sortKey.size() + payload.size() > memory / 2) {
      spill().add(sortKey, payload);
      return;
    }
    offsets.add(held.addShort(sortKey.array(), 0, sortKey.size()).size());
    offsets.add(held.addShort(payload.array(), 0, payload.size()).size());
    boolean full = cost() > memory;
    if (size() >= trimAt || full) {
      trim();
    }
    if (full && cost() > memory / 2) {
      markSpilled();
      spillHeld();
    }
  }

  private int size() {
    return offsets.size() / 2;
  }

  private long cost() {
    return held.size() + (long) BYTES_PER_ROW * size() + thresholdBytes;
  }

  private void planTrim() {
    trimAt = Math.max(FEWEST_TRIMMED, 2 * Math.max(size(), Math.min(limit.rows(), memory)));
  }

  /** The numbers of the rows, in the order of their sort keys. */
  long[] sorted() {
    long[] entries = new long[size()];
    for (int entry = 0; entry < entries.length; entry++) {
      entries[entry] = entry;
    }
    sorter.sort(this, entries, entries.length);
    return entries;
  }

  private void trim() {
    if (size() <= limit.rows()) {
      return;
    }
    Limit.Cursor cursor = limit.new Cursor();
    boolean[] kept = new boolean[size()];
    int last = -1;
    for (long sorted : sorted()) {
      int entry = (int) sorted;
      kept[entry] = cursor.admits(held.array(), keyStart(entry), payloadStart(entry));
      if (kept[entry]) {
        last = cursor.isAtLastPlace() ? entry : last;
      } else if (last >= 0) {
        setThreshold(last);
        last = -1;
      }
    }
    keepOnly(kept);
    planTrim();
  }

  private void keepOnly(boolean[] kept) {
    int[] starts = offsets.elements();
    int count = 0;
    int end = 0;
    for (int entry = 0; entry < kept.length; entry++) {
      if (kept[entry]) {
        int from = starts[2 * entry];
        int length = starts[2 * entry + 2] - from;
        System.arraycopy(held.array(), from, held.array(), end, length);
        starts[count++] = end;
        starts[count++] = starts[2 * entry + 1] - from + end;
        end += length;
      }
    }
    starts[count] = end;
    offsets.size(count + 1);
    held.resize(end);
  }

  /** A row is behind this one if it is so in these bytes. */
  private byte[] thresholdOf(int entry) {
    int from = keyStart(entry);
    int longest = limit.groupEnd(held.array(), from, payloadStart(entry)) + LONGEST_THRESHOLD;
    int to = Math.min(longest, limit.rankEnd(held.array(), from, payloadStart(entry)));
    return Arrays.copyOfRange(held.array(), from, to);
  }

  private void setThreshold(int entry) {
    byte[] last = thresholdOf(entry);
    if (thresholds == null) {
      threshold = last;
      return;
    }
    int from = keyStart(entry);
    group.at(held.array(), from, limit.groupEnd(held.array(), from, payloadStart(entry)));
    byte[] former = thresholds.get(group);
    long more = former == null ? GroupKey.OVERHEAD + 2L * last.length : last.length - former.length;
    if (thresholdBytes + more <= memory / 4) {
      thresholds.put(former == null ? group.copy() : group, last);
      thresholdBytes += more;
    }
  }

  /** A limit of more rows than fit gets its threshold from a few of the rows of each spill. */
  private void markSpilled() {
    if (limit.groupFields() > 0 || limit.keepsAll()) {
      return;
    }
    long[] entries = sorted();
    int step = Sizes.clamp(entries.length / MARKS_PER_SPILL, 1, entries.length);
    for (int end = step; end <= entries.length; end += step) {
      byte[] found = top.mark(thresholdOf((int) entries[end - 1]), step);
      threshold = found == null ? threshold : found;
    }
  }

  private SortedSpill.Writer spill() {
    spill = spill == null ? top.spill().newWriter(memory) : spill;
    return spill;
  }

  private void spillHeld() {
    byte[] bytes = held.array();
    for (int entry = 0; entry < size(); entry++) {
      int payload = payloadStart(entry);
      spill().add(bytes, keyStart(entry), payload, bytes, payload, keyStart(entry + 1));
    }
    keepOnly(new boolean[0]);
  }

  /** Once any thread has spilled, all rows must go that way. */
  void finishSpill() {
    trim();
    spillHeld();
    spill().finish();
  }

  /** Takes the rows of another thread, whatever room they need. */
  void addAll(Candidates other) {
    for (int index = 1; index < other.offsets.size(); index++) {
      offsets.add(held.size() + other.offsets.getInt(index));
    }
    held.add(other.held.array(), 0, other.held.size());
  }

  /** Makes a row one of a batch. */
  void describe(int entry, KeyedRows rows, int row) {
    rows.bytes = held.array();
    rows.from[row] = keyStart(entry);
    rows.to[row] = payloadStart(entry);
    rows.payloadFrom[row] = payloadStart(entry);
    rows.payloadTo[row] = keyStart(entry + 1);
  }

  private int payloadStart(int entry) {
    return offsets.getInt(2 * entry + 1);
  }

  @Override
  public byte[] arena() {
    return held.array();
  }

  @Override
  public int keyStart(int entry) {
    return offsets.getInt(2 * entry);
  }

  @Override
  public int keyLength(int entry) {
    return payloadStart(entry) - keyStart(entry);
  }
}
