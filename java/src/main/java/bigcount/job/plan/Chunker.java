package bigcount.job.plan;

import bigcount.base.Failure;
import bigcount.base.Sizes;
import bigcount.format.Layout;
import bigcount.io.source.Source;
import bigcount.query.scan.RecordBoundaries;
import java.util.List;
import java.util.OptionalLong;

/** Chooses the size of chunks, so that every worker gets the same number of them. */
public final class Chunker {
  private static final int MOST_TASKS = 100_000;
  private static final long LARGEST_PIPED_CHUNK = 2 * Sizes.GB;
  private static final long STREAM_CHUNK = 256 * Sizes.MB;
  private static final long LARGEST_FED_CHUNK = 320 * Sizes.MB;
  private static final long LARGEST_TASK = 16 * Sizes.GB;

  /** Where chunks are redone or queued, smaller ones lose less and spread better. */
  private static final long LARGEST_RESTARTABLE_TASK = Sizes.GB;

  /** map's program may be slow, and uneven. */
  private static final long LARGEST_MAP_CHUNK = 256 * Sizes.MB;

  private static final long MAP_STREAM_CHUNK = 16 * Sizes.MB;

  /** With more than this for each worker, the wait for split's first chunks would be long. */
  private static final long LARGEST_FED_SHARE = 256 * Sizes.MB;

  private Chunker() {}

  /** The size of the chunks that split is to make of a fed input, if its size is known. */
  public static long splitSize(Plan plan, OptionalLong size) {
    RunOptions run = plan.run();
    boolean map = plan.request().runsProgram();
    if (size.isEmpty()) {
      return run.chunkSizeOr(map ? MAP_STREAM_CHUNK : STREAM_CHUNK);
    }
    // Workers start while split goes on, so a large file gets at least two chunks for each.
    int workers = plan.budget().workers();
    int chunks = size.getAsLong() > workers * LARGEST_FED_SHARE ? 2 * workers : workers;
    return chunkSize(run, size.getAsLong(), chunks, map ? LARGEST_MAP_CHUNK : LARGEST_FED_CHUNK);
  }

  /** Cuts a file into a range for each worker. split then cuts each range into chunks. */
  public static long[] pipedRanges(Plan plan, Input input) {
    Source source = input.source();
    Layout layout = plan.layout(input);
    long body = source.size() - layout.bodyStart();
    int workers = plan.budget().workers();
    long size = chunkSize(plan.run(), body, workers, LARGEST_PIPED_CHUNK);
    long chunks = Sizes.divideUp(body, size);
    long[] cuts = new long[Sizes.clamp(chunks, 1, workers) + 1];
    RecordBoundaries boundaries = new RecordBoundaries(source, layout);
    cuts[0] = layout.bodyStart();
    for (int range = 1; range < cuts.length; range++) {
      long place = cuts[0] + chunks * range / (cuts.length - 1) * size;
      cuts[range] = Math.max(cuts[range - 1], boundaries.next(place));
    }
    return cuts;
  }

  /**
   * The size of the next chunk of such a range. It errs high, since a few lines more would cost a
   * worker.
   */
  public static long pipedSize(Plan plan, long left) {
    return plan.run().chunkSizeOr(evenSize(left, 1, LARGEST_PIPED_CHUNK) * 9 / 8);
  }

  /** A size that gives each worker the same number of chunks. */
  private static long evenSize(long total, int workers, long largest) {
    long rounds = Math.max(1, Sizes.divideUp(total, workers * largest));
    return Math.max(1, Sizes.divideUp(total, workers * rounds));
  }

  /** The same, unless the user has given a size. */
  private static long chunkSize(RunOptions run, long total, int workers, long largest) {
    if (run.chunkSize() > 0 && total / run.chunkSize() > MOST_TASKS) {
      String limit = "the limit of " + Sizes.grouped(MOST_TASKS) + " chunks; raise it";
      throw new Failure("--chunk-size " + run.chunkSize() + " makes more than " + limit);
    }
    return run.chunkSizeOr(evenSize(total, workers, largest));
  }

  static List<Task> cut(Request request, List<Input> inputs, int workers) {
    long total = 0;
    for (Input input : inputs) {
      total += input.isInTasks() ? Workload.weight(input.source()) : 0;
    }
    RunOptions run = request.run();
    long ofKeys = run.resume() != null || run.slurm() ? LARGEST_RESTARTABLE_TASK : LARGEST_TASK;
    long size = chunkSize(run, total, workers, request.runsProgram() ? LARGEST_MAP_CHUNK : ofKeys);
    return new TaskPacker(request, request.endsEarly() ? Math.max(size, total) : size).pack(inputs);
  }
}
