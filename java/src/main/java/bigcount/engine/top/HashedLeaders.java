package bigcount.engine.top;

import bigcount.base.ByteBuilder;
import bigcount.base.Sizes;
import bigcount.base.Totals;
import bigcount.base.Turns;
import bigcount.base.Words;
import bigcount.engine.exchange.Exchange;
import bigcount.engine.exchange.Order;
import bigcount.engine.exchange.Partition;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.RowSink;
import bigcount.engine.table.LineHasher;
import bigcount.engine.table.LineHashing;
import bigcount.engine.table.LongSorter;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.ChainReader;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/**
 * Finds the leaders among the lines that workers sent as hashes. No line occurs more often than its
 * hash, so only the lines of frequent hashes are fetched from the input. Those are then counted by
 * their bytes, and so the answer is exact even if hashes collide.
 */
final class HashedLeaders implements Exchange.Operator {
  /** Fetching a line costs about as much as counting so many in another pass. */
  private static final int LINES_PER_FETCH = 64;

  /** An input far larger than memory is fetched from the disk, where each line costs far more. */
  private static final int FETCHES_IN_MEMORY = 150_000;

  private static final int BYTES_PER_FETCH_FROM_DISK = 256 * Sizes.KB;
  private static final int ENTRY = LineHasher.ENTRY_BYTES;

  private final long hashMask;
  private final long memory;
  private final long fewest;
  private final RowSink sink;
  private final LineFetcher fetcher;

  /** Shared by all threads. Below zero, they give up. */
  private final AtomicLong fetchesLeft;

  private final ByteBuilder entries = new ByteBuilder(0);
  private final LongArrayList hashes = new LongArrayList();
  private final LongArrayList places = new LongArrayList();
  private final LongSorter sorter = new LongSorter();
  private final OneRow batch = new OneRow();
  private byte[] sieve = {};

  private HashedLeaders(MergeInput input, long fewest, RowSink sink, AtomicLong fetchesLeft) {
    LineHashing hashing = input.inputs().hashing();
    hashMask = hashing.hashMask();
    memory = input.merge().resources().memory();
    this.fewest = fewest;
    this.sink = sink;
    fetcher = new LineFetcher(input.inputs().sources(), hashing.starts());
    this.fetchesLeft = fetchesLeft;
  }

  /**
   * Gives the sinks, one for each thread, the lines that occur at least so often and reach their
   * floors. False if those are so many that counting all lines is quicker.
   */
  static boolean find(MergeInput input, long fewest, Supplier<RowSink> sinks) {
    Totals totals = input.totals();
    long fromDisk = FETCHES_IN_MEMORY + totals.bytes / BYTES_PER_FETCH_FROM_DISK;
    AtomicLong fetchesLeft = new AtomicLong(Math.min(totals.read() / LINES_PER_FETCH, fromDisk));
    List<Partition> partitions = Partition.plan(input.counts(), BlockType.HASHES);
    new Exchange(partitions, Order.ANY, input.merge().resources(), 0)
        .run(new Turns(), turn -> new HashedLeaders(input, fewest, sinks.get(), fetchesLeft));
    return fetchesLeft.get() >= 0;
  }

  @Override
  public boolean take(Partition partition, ChainReader reader, int depth) {
    // Sorting takes nearly three times what the entries do.
    if (partition.counts().bytes() > memory / 8) {
      fetchesLeft.set(-1);
    } else if (fetchesLeft.get() >= 0) {
      reader.readAll(partition.counts().left(), entries.clear()::add);
      sift();
      fetchFrequent();
    }
    return true;
  }

  @Override
  public void close() {
    fetcher.inputs.close();
  }

  /** The count that a line needs. */
  private long floor() {
    return Math.max(fewest, sink.floor());
  }

  /** Keeps the entries whose hashes may be frequent enough, in order. */
  private void sift() {
    int slots = Integer.highestOneBit(entries.size() / ENTRY + 1) * 4;
    int shift = Long.numberOfLeadingZeros(slots - 1);
    sieve = sieve.length < slots ? new byte[slots] : sieve;
    Arrays.fill(sieve, 0, slots, (byte) 0);
    tally(entries.array(), entries.size(), shift);
    hashes.clear();
    places.clear();
    select(entries.array(), entries.size(), shift, (int) Math.min(floor(), Byte.MAX_VALUE));
    sorter.sort(hashes.elements(), places.elements(), 0, hashes.size());
  }

  private void tally(byte[] bytes, int size, int shift) {
    byte[] counts = sieve;
    for (int at = 0; at < size; at += ENTRY) {
      int slot = (int) (Words.get(bytes, at) >>> shift);
      counts[slot] = (byte) Math.min(Byte.MAX_VALUE, counts[slot] + 1);
    }
  }

  private void select(byte[] bytes, int size, int shift, int least) {
    byte[] counts = sieve;
    for (int at = 0; at < size; at += ENTRY) {
      long entry = Words.get(bytes, at);
      if (counts[(int) (entry >>> shift)] >= least) {
        hashes.add(entry & hashMask);
        places.add(
            (entry & ~hashMask) << Integer.SIZE | Words.get(bytes, at + Long.BYTES) & 0xFFFFFFFFL);
      }
    }
  }

  /** The most frequent hashes come first, since their lines raise the floor for the others. */
  private void fetchFrequent() {
    LongArrayList runs = new LongArrayList();
    long[] sorted = hashes.elements();
    long least = floor();
    for (int start = 0, end = 1; start < hashes.size(); end++) {
      if (end == hashes.size() || sorted[end] != sorted[start]) {
        if (end - start >= least) {
          runs.add((long) (end - start) << Integer.SIZE | start);
        }
        start = end;
      }
    }
    sorter.sort(runs.elements(), null, 0, runs.size());
    while (!runs.isEmpty() && runs.topLong() >>> Integer.SIZE >= floor()) {
      long run = runs.popLong();
      int length = (int) (run >>> Integer.SIZE);
      if (fetchesLeft.addAndGet(-length) < 0) {
        return;
      }
      count((int) run, (int) run + length);
    }
  }

  /**
   * Counts the lines of one hash. Those that differ from the first move to the front, for another
   * round.
   */
  private void count(int from, int to) {
    for (int end = to; end > from; ) {
      byte[] first = fetcher.fetch(places.getLong(from)).toArray();
      int others = from;
      for (int index = from + 1; index < end; index++) {
        ByteBuilder line = fetcher.fetch(places.getLong(index));
        if (!Arrays.equals(first, 0, first.length, line.array(), 0, line.size())) {
          places.set(others++, places.getLong(index));
        }
      }
      sink.accept(batch.of(Words.padded(first), first.length, end - others));
      end = others;
    }
  }
}
