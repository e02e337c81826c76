package bigcount.engine.table;

import bigcount.base.Batch;
import bigcount.base.KeySink;
import bigcount.base.Sizes;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.RawBlocks;
import bigcount.io.countfile.StoredColumns;
import java.util.function.Consumer;

/**
 * Counts only the text keys whose hashes fall in chosen buckets. Those are the buckets that have
 * turned out heavy. The weights of the other keys are only added up by bucket, which {@code
 * TopProof} takes as a bound on each of them. Where a trial finds no clear leaders, every key is
 * counted.
 *
 * <p>It saves 39% of the processor time of top on search queries.
 */
public final class BucketFilter implements KeySink {

  /** A trial is judged at this many rows for each bucket, and again whenever they have doubled. */
  private static final double SHORTEST_TRIAL = 0.5;

  private static final int LONGEST_TRIAL = 4;

  /** The last of the leaders must weigh as much as so many average rows of the trial. */
  private static final int CLEAR_LEAD = 32;

  /** Buckets down to this fraction of that leader are counted, since the trial is only a sample. */
  private static final int MARGIN = 4;

  /** Buckets that have grown heavy are chosen too, after every so many rows for each bucket. */
  private static final int REVIEW_ROWS = 32;

  /** A bucket is heavy at this many times the average. */
  private static final int HEAVY = 32;

  private static final int SET_ASIDE_BLOCK = 64 * Sizes.KB;

  private enum Phase {
    TRIAL,
    FILTERING,
    PASSING
  }

  private final WorkerContext context;
  private final Counter counter;
  private final KeyHasher hasher;
  private final long leaders;
  private final int buckets;

  /** The rows of the batch in hand that are not counted. */
  private final int[] rare = new int[Batch.CAPACITY];

  private final int[] firstPartition = new int[Batch.CAPACITY];
  private final StoredColumns stored = new StoredColumns();
  private Phase phase = Phase.TRIAL;

  /** The text rows so far, and at how many the buckets are next looked at. */
  private long rows;

  private long dueRows;

  /** The weights of the rows that were not counted, or of all the rows of the trial. */
  private BucketWeights tallies;

  /** A bit for each bucket whose keys are counted. */
  private final long[] chosen;

  /** Null unless rare rows are being set aside. */
  private RawBlocks setAside;

  public BucketFilter(WorkerContext context, long leaders) {
    this.context = context;
    counter = context.counter();
    this.leaders = leaders;
    hasher = new KeyHasher(context.partitioning().seed());
    buckets =
        Integer.highestOneBit(
            Sizes.clamp(context.memory() / 512, Long.SIZE, BucketWeights.MOST_BUCKETS));
    chosen = new long[buckets / Long.SIZE];
    tallies = new BucketWeights(buckets);
    dueRows = (long) (SHORTEST_TRIAL * buckets);
  }

  /** Drops from a batch the text rows of all but some of the buckets, on any thread. */
  public static Consumer<Batch> keeping(long[] buckets, long seed) {
    KeyHasher hasher = new KeyHasher(seed);
    return batch -> {
      for (int row = 0; row < batch.size; row++) {
        if (batch.kind[row] == Batch.TEXT) {
          int bucket = hasher.hashOf(batch, row) & BucketWeights.MOST_BUCKETS - 1;
          batch.kind[row] *= (byte) (buckets[bucket >>> 6] >>> bucket & 1);
        }
      }
    };
  }

  @Override
  public void accept(Batch batch) {
    int texts = batch.rowsOf(Batch.TEXT);
    if (phase == Phase.FILTERING) {
      filter(batch);
    } else {
      counter.accept(batch);
      if (phase == Phase.TRIAL && texts > 0) {
        // No bucket is chosen yet, so this tallies every row.
        tally(batch, hasher.hashAll(batch));
      }
    }
    rows += texts;
    if (rows >= dueRows && phase == Phase.TRIAL) {
      judgeTrial();
    } else if (rows >= dueRows) {
      // A key that becomes frequent later is better counted than stored again and again.
      tallies.markFrom(HEAVY * tallies.total() / buckets + Double.MIN_VALUE, chosen);
      dueRows += (long) REVIEW_ROWS * buckets;
    }
  }

  private void judgeTrial() {
    double last = tallies.nthHighest(leaders);
    // Fewer keys than this fit the counter's table anyway.
    boolean manyKeys = tallies.used() >= Math.min(rows / 3, buckets / 2);
    if (manyKeys && last >= CLEAR_LEAD * tallies.total() / rows) {
      tallies.markFrom(last / MARGIN, chosen);
      if (context.rareKeys() == RareKeys.SET_ASIDE) {
        setAside = new RawBlocks(context.writer(), BlockType.SET_ASIDE, 1, SET_ASIDE_BLOCK);
      }
      phase = Phase.FILTERING;
      tallies = new BucketWeights(buckets);
      dueRows = setAside == null ? Long.MAX_VALUE : rows + (long) REVIEW_ROWS * buckets;
    } else if (rows < (long) LONGEST_TRIAL * buckets && tallies.used() >= rows / 8) {
      dueRows *= 2;
    } else {
      phase = Phase.PASSING;
      dueRows = Long.MAX_VALUE;
    }
  }

  private void filter(Batch batch) {
    HashedRows hashed = hasher.hashAll(batch);
    int count = tally(batch, hashed);
    if (setAside != null) {
      Batch whole = batch.columns.length == 0 ? batch : stored.attach(batch, rare, count);
      setAside.addTexts(whole, rare, firstPartition, count);
    }
    counter.accept(batch, hashed);
  }

  /**
   * Adds up the rows that are not to be counted, moves them to {@link #rare}, and returns how many
   * they are.
   */
  private int tally(Batch batch, HashedRows hashed) {
    double[] sums = tallies.weights;
    int[] kept = hashed.rows;
    int count = 0;
    for (int index = 0, size = hashed.size; index < size; index++) {
      int row = kept[index];
      int bucket = hashed.hashes[row] & sums.length - 1;
      long weight = Double.doubleToRawLongBits(Math.max(0, batch.roughWeight(row)));
      // A sum of zero or less is always counted, so that a key's counted rows never overstate it.
      long counted = (chosen[bucket >>> 6] >>> bucket | weight - 1 >>> 63) & 1;
      sums[bucket] += Double.longBitsToDouble(weight & counted - 1);
      rare[count] = row;
      kept[index - count] = row;
      count += 1 - (int) counted;
    }
    hashed.size -= count;
    return count;
  }

  /** Leaves the tallies in the count file. */
  @Override
  public void finish() {
    counter.finish();
    if (setAside != null) {
      setAside.flush();
    }
    if (phase == Phase.FILTERING) {
      tallies.write(context.writer());
    }
  }
}
