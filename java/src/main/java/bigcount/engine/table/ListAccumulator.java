package bigcount.engine.table;

import bigcount.base.Aggregate;
import bigcount.base.ByteBuilder;
import bigcount.base.Scratch;
import bigcount.base.SliceSink;
import bigcount.base.Slices;
import bigcount.base.Vector;
import bigcount.base.Words;
import bigcount.io.output.Spool;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayDeque;
import java.util.Arrays;

/**
 * Keeps every text of each entry, for the aggregates that need all of a group's values. A text is
 * never divided.
 *
 * <p>A list is a chain of chunks, each of which starts with the state that the list had before it.
 * A state is the page of the last chunk (24 bits), where its bytes end in that page (16), how many
 * they are (12), and for how many more it has room (12).
 */
final class ListAccumulator extends Accumulator implements Vector.Lists {
  private static final int PAGE_SIZE = 1 << 16;
  private static final int FIELD_BITS = 12;
  private static final int FIELD = (1 << FIELD_BITS) - 1;
  private static final int LINK = Long.BYTES;
  private static final int LARGEST_CHUNK = 4000;

  /** With more room in each, the ends of many lists would lie on too many pages of memory. */
  private static final int MOST_ROOM = 248;

  /** Stands for the length of a chunk that has a page to itself. */
  private static final int WHOLE_PAGE = FIELD;

  /** Adding this to a state takes one byte from the room, and gives it to the chunk. */
  private static final long ONE_BYTE = (1L << 2 * FIELD_BITS) + (1 << FIELD_BITS) - 1;

  private final ArrayDeque<byte[]> spare = new ArrayDeque<>();
  private final ByteBuilder buffer = new ByteBuilder(0);
  private final ByteBuilder taken = new ByteBuilder(0);

  /** Where each page that was moved to the spool starts there; and then where the last ends. */
  private final LongArrayList spooled = LongArrayList.of(0);

  private Spool spool;

  /** Those that were moved to the spool are null. */
  private byte[][] pages = new byte[1][];

  private int pageCount;
  private int filled = PAGE_SIZE;
  private long bytes;

  /** Keeps the compiler from dropping the loads of {@link #prefetch}. */
  private int prefetched;

  ListAccumulator(int offset) {
    super(Aggregate.LIST, offset);
  }

  private static int page(long state) {
    return (int) (state >>> 40);
  }

  private static int end(long state) {
    return (int) (state >>> 2 * FIELD_BITS) & PAGE_SIZE - 1;
  }

  private static int length(long state) {
    return (int) state >>> FIELD_BITS & FIELD;
  }

  @Override
  void combine(Vector values, Targets targets) {
    prefetch(targets);
    byte[] source = values.bytes;
    Slices texts = values.texts;
    for (int index = 0; index < targets.size; index++) {
      int from = texts.from[targets.rows[index]];
      int length = texts.to[targets.rows[index]] - from;
      int at = targets.entries[index] - offset;
      long state = Words.get(targets.arena, at);
      byte[] page = pages[page(state)];
      if (length > 2 * Long.BYTES || (state & FIELD) < 2 * Long.BYTES || page == null) {
        state = length == 0 ? state : append(state, source, from, length);
      } else {
        Words.copy(source, from, page, end(state), length);
        state += length * ONE_BYTE;
      }
      Words.put(targets.arena, at, state);
    }
  }

  /** Loads the end of each list in a loop of its own, so that the cache misses overlap. */
  private void prefetch(Targets targets) {
    int sum = 0;
    for (int index = 0; index < targets.size; index++) {
      long state = Words.get(targets.arena, targets.entries[index] - offset);
      byte[] page = pages[page(state)];
      sum += page == null ? 0 : page[end(state) + 2 * Long.BYTES];
    }
    prefetched += sum;
  }

  private long append(long held, byte[] source, int from, int length) {
    if (length > LARGEST_CHUNK) {
      byte[] page = addPage(new byte[LINK + length + Words.SLACK]);
      filled = PAGE_SIZE;
      Words.put(page, 0, held);
      System.arraycopy(source, from, page, LINK, length);
      return (long) (pageCount - 1) << 40 | WHOLE_PAGE << FIELD_BITS;
    }
    long state =
        (held & FIELD) >= length && pages[page(held)] != null ? held : addChunk(held, length);
    System.arraycopy(source, from, pages[page(state)], end(state), length);
    return state + length * ONE_BYTE;
  }

  /** Chunks grow with their list, so that neither short nor long lists waste much. */
  private long addChunk(long previous, int leastRoom) {
    int room = Math.max(leastRoom, Math.min(MOST_ROOM, 2 * length(previous)));
    if (filled + LINK + room >= PAGE_SIZE) {
      addPage(spare.isEmpty() ? new byte[PAGE_SIZE + Words.SLACK] : spare.pop());
      filled = 0;
    }
    Words.put(pages[pageCount - 1], filled, previous);
    filled += LINK + room;
    return (long) (pageCount - 1) << 40 | (long) (filled - room) << 2 * FIELD_BITS | room;
  }

  private byte[] addPage(byte[] page) {
    pages = pageCount < pages.length ? pages : Arrays.copyOf(pages, 2 * pageCount);
    pages[pageCount++] = page;
    bytes += page.length;
    return page;
  }

  /** Moves all pages to disk. The lists can still be read, and go on in new chunks. */
  void spill(Scratch scratch) {
    spool = spool == null ? new Spool(scratch.newFile()) : spool;
    for (int page = spooled.size() - 1; page < pageCount; page++) {
      spool.drain(buffer.clear().add(pages[page], 0, pages[page].length - Words.SLACK));
      spooled.add(spool.size());
    }
    dropPages();
  }

  private void dropPages() {
    for (int page = pageCount - 1; page >= 0 && pages[page] != null; page--) {
      if (pages[page].length == PAGE_SIZE + Words.SLACK) {
        spare.push(pages[page]);
      }
      pages[page] = null;
    }
    filled = PAGE_SIZE;
    bytes = 0;
  }

  @Override
  public long read(long list, SliceSink reader) {
    byte[] page = pages[page(list)];
    boolean whole = length(list) == WHOLE_PAGE;
    int start = whole ? 0 : end(list) - length(list) - LINK;
    if (page != null) {
      reader.accept(page, start + LINK, whole ? page.length - Words.SLACK : end(list));
      return Words.get(page, start);
    }
    long stored = spooled.getLong(page(list));
    int length = whole ? (int) (spooled.getLong(page(list) + 1) - stored) : LINK + length(list);
    spool.append(stored + start, length, buffer.clear());
    reader.accept(buffer.array(), LINK, buffer.size());
    return Words.get(buffer.array(), 0);
  }

  @Override
  void emit(Vector values, Targets targets) {
    super.emit(values, targets);
    values.lists = this;
  }

  /** Takes some chunks off each list, and makes them the text of its row. */
  void take(Vector values, Targets targets) {
    taken.resize(0);
    SliceSink taking = taken::addShort;
    Slices texts = values.holdTexts(null);
    for (int index = 0; index < targets.size; index++) {
      int at = targets.entries[index] - offset;
      int start = taken.size();
      long list = Words.get(targets.arena, at);
      while (list != 0
          && (taken.size() == start || taken.size() - start + length(list) <= LARGEST_CHUNK)) {
        list = read(list, taking);
      }
      Words.put(targets.arena, at, list);
      texts.set(targets.rows[index], start, taken.size());
    }
    values.bytes = taken.array();
  }

  @Override
  long bytes() {
    return bytes;
  }

  @Override
  void clear() {
    dropPages();
    pageCount = 0;
    spooled.size(1);
    if (spool != null) {
      spool.close();
      spool = null;
    }
  }
}
