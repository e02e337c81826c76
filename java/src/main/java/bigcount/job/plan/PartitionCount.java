package bigcount.job.plan;

import bigcount.base.Search;
import bigcount.base.Sizes;
import bigcount.io.source.Head;

/**
 * Chooses how many partitions text gets. A merge is fastest on partitions that fit the cache, and a
 * worker with few of them. A poor choice costs only time.
 */
final class PartitionCount {
  static final int SAMPLE_BYTES = 4 * Sizes.KB;

  private static final int CACHED_BYTES = 5 * Sizes.MB;

  /** About what a row takes in a merge's table and sort, beside its key. */
  private static final int BYTES_PER_ROW = 40;

  /** A cautious guess at how many times a field would fit into its record. */
  private static final int FIELDS_PER_RECORD = 4;

  /** Past this many, the partitions for leaders may be twice as large. */
  private static final int FEW = 512;

  private static final int MOST = 4096;
  private static final int SMALLEST_BLOCK = 16 * Sizes.KB;
  private static final long USUAL_CHUNK = 256 * Sizes.MB;
  private static final int BYTES_PER_CHAIN = 100;

  private PartitionCount() {}

  /** {@code memory} is that of one thread, and {@code start} shows how long lines are. */
  static int of(Request request, long inputSize, long memory, Head start) {
    if (inputSize < CACHED_BYTES) {
      return 1;
    }
    boolean onlyFields = request.keys().narrows() && !request.query().sortsRecords();
    long size = inputSize / (onlyFields ? FIELDS_PER_RECORD : 1);
    long each = CACHED_BYTES;
    if (request.query().mayPrune() && !request.keys().shape().isGroupedOrSummed()) {
      // Few of the rows reach a table, so the cache matters less.
      int usual = Sizes.clamp(memory / 32, CACHED_BYTES, 2 * CACHED_BYTES);
      each = Sizes.clamp(size / FEW, usual, 2 * usual);
    } else {
      int lines = Search.count(start.bytes(), 0, Math.min(start.size(), SAMPLE_BYTES), '\n');
      size += inputSize / SAMPLE_BYTES * lines * BYTES_PER_ROW;
    }
    long count = size / each;
    if (request.query().keepsRecords()) {
      // Such a merge keeps track of each chunk's share of each partition to its end.
      long chunkSize = request.run().chunkSize() > 0 ? request.run().chunkSize() : USUAL_CHUNK;
      count = Math.min(count, memory / 4 / BYTES_PER_CHAIN / Sizes.divideUp(inputSize, chunkSize));
    }
    return Sizes.clamp(count, 1, Sizes.clamp(memory / 3 / SMALLEST_BLOCK, 1, MOST));
  }
}
