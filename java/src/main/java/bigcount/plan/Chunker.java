package bigcount.plan;

import bigcount.base.Failure;
import bigcount.base.Sizes;
import bigcount.records.Layout;
import bigcount.scan.RecordBoundaries;
import bigcount.source.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongUnaryOperator;

/** Packs the files that are read in place into tasks of about one size, in input order. */
public final class Chunker {
  private static final int MOST_TASKS = 100_000;
  private static final long LARGEST_CHUNK = 16 * Sizes.GB;

  private static final long LARGEST_SPLIT_CHUNK = 320 * Sizes.MB;
  private static final long LARGEST_PIPED_CHUNK = 2 * Sizes.GB;
  private static final long STREAM_CHUNK = 256 * Sizes.MB;
  private static final long MAP_STREAM_CHUNK = 16 * Sizes.MB;

  /** Where chunks are redone or queued, smaller ones lose less and spread better. */
  private static final long LARGEST_RESTARTABLE_CHUNK = Sizes.GB;

  /** The user's program may be slow, and uneven. */
  private static final long LARGEST_MAP_CHUNK = 256 * Sizes.MB;

  /** A compressed byte costs about this many plain ones, and a file this many bytes to open. */
  private static final int ENCODED_WEIGHT = 12;

  private static final int FILE_WEIGHT = 4 * Sizes.KB;

  /** Tasks up to this size are too short to be worth evening out. */
  private static final long SMALL_TASK = 24 * Sizes.MB;

  private final Request request;
  private final long target;
  private final List<Task> tasks = new ArrayList<>();
  private List<Task.Range> ranges = new ArrayList<>();
  private long filled;

  /** What stands above the data in the first file of the task that is being filled, for map. */
  private byte[] preamble;

  private Chunker(Request request, long target) {
    this.request = request;
    this.target = target;
  }

  /** The work in a source, in bytes of plain input. */
  public static long weight(Source source) {
    return source.isEncoded() ? ENCODED_WEIGHT * source.size() : source.size();
  }

  /** The work in all tasks, in bytes of plain input, the opening of files included. */
  static long weight(List<Input> inputs) {
    return weight(inputs, FILE_WEIGHT);
  }

  static long weight(List<Input> inputs, int perFile) {
    long total = 0;
    for (Input input : inputs) {
      total += input.isInTasks() ? weight(input.source()) + perFile : 0;
    }
    return total;
  }

  /** The size of the chunks that split is to make of a fed input, if its size is known. */
  public static long splitSize(Plan plan, OptionalLong size) {
    RunOptions run = plan.run();
    boolean map = plan.command().runsProgram();
    if (size.isEmpty()) {
      return run.chunkSize() > 0 ? run.chunkSize() : map ? MAP_STREAM_CHUNK : STREAM_CHUNK;
    }
    // Workers start while split goes on, so a large file gets at least two chunks for each.
    int workers = plan.budget().workers();
    int chunks = size.getAsLong() > workers * STREAM_CHUNK ? 2 * workers : workers;
    return chunkSize(run, size.getAsLong(), chunks, map ? LARGEST_MAP_CHUNK : LARGEST_SPLIT_CHUNK);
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
    RunOptions run = plan.run();
    return run.chunkSize() > 0
        ? run.chunkSize()
        : chunkSize(run, left, 1, LARGEST_PIPED_CHUNK) * 9 / 8;
  }

  /** A size that gives each worker the same number of chunks. */
  private static long chunkSize(RunOptions run, long total, int workers, long largest) {
    if (run.chunkSize() == 0) {
      long rounds = Math.max(1, Sizes.divideUp(total, workers * largest));
      return Math.max(1, Sizes.divideUp(total, workers * rounds));
    }
    if (total / run.chunkSize() > MOST_TASKS) {
      String limit = "the limit of " + Sizes.grouped(MOST_TASKS) + " chunks; raise it";
      throw new Failure("--chunk-size " + run.chunkSize() + " makes more than " + limit);
    }
    return run.chunkSize();
  }

  static List<Task> cut(Request request, List<Input> inputs, int workers) {
    RunOptions run = request.run();
    long largest = run.resume() != null || run.slurm() ? LARGEST_RESTARTABLE_CHUNK : LARGEST_CHUNK;
    largest = request.command().runsProgram() ? LARGEST_MAP_CHUNK : largest;
    long total = weight(inputs, 0);
    Chunker chunker = new Chunker(request, chunkSize(run, total, workers, largest));
    for (Input input : inputs) {
      if (input.isInTasks() && request.command().runsProgram()) {
        chunker.addForProgram(input, inputs.size() == 1);
      } else if (input.isInTasks()) {
        chunker.add(input);
      }
      // A count file belongs to one side, and to one place in the order of the inputs.
      if (!input.isInTasks() || request.joins()) {
        chunker.close();
      }
    }
    chunker.close();
    return chunker.tasks;
  }

  private void add(Input input) {
    Source source = input.source();
    if (input.route() == Input.Route.SAVED || source.isEncoded()) {
      // What cannot be cut goes in small tasks, which the workers even out among themselves.
      add(
          new Task.Range(input.number(), 0, source.size()),
          weight(source) * (target > SMALL_TASK ? 3 : 1));
    } else if (source.size() <= target - filled + target / 16) {
      add(new Task.Range(input.number(), 0, source.size()), source.size());
    } else {
      RecordBoundaries boundaries = new RecordBoundaries(source, input.plannedLayout());
      addInRanges(input, boundaries::next, boundaries.areGuesses());
    }
  }

  /**
   * Files share a chunk if they have the same header, and no record runs from one into the next.
   */
  private void addForProgram(Input input, boolean alone) {
    Source source = input.source();
    Layout layout = input.plannedLayout();
    // A header with no rows is a chunk only if nothing else could pass it on.
    if (source.size() <= request.bodyStart(layout) && (source.size() == 0 || !alone)) {
      return;
    }
    boolean marked = layout.bodyStart() > request.bodyStart(layout);
    if (marked || !Arrays.equals(preamble, layout.preamble().bytes())) {
      close();
    }
    preamble = layout.preamble().bytes();
    if (layout.quotesLineEnds()) {
      try (CsvScan scan = new CsvScan(source, layout, request.keys())) {
        addInRanges(input, scan::next, false);
        scan.next(source.size());
      } catch (IOException e) {
        throw source.unreadable(e);
      }
    } else {
      addInRanges(input, new RecordBoundaries(source, layout)::next, false);
    }
    if (source.bytesAt(source.size() - 1, 1)[0] != '\n') {
      close();
    }
  }

  private void addInRanges(Input input, LongUnaryOperator nextCut, boolean guessed) {
    Source source = input.source();
    Layout layout = input.plannedLayout();
    for (long from = 0; from < source.size(); ) {
      long place = Math.max(from + target - filled, layout.bodyStart() + 1);
      long to = place + target / 16 >= source.size() ? source.size() : nextCut.applyAsLong(place);
      add(new Task.Range(input.number(), from, to), to - from);
      // A range that starts at a guess may be thrown away, so it shares its task with nothing.
      if (to < source.size() || guessed) {
        close();
      }
      from = to;
    }
  }

  private void add(Task.Range range, long weight) {
    ranges.add(range);
    filled += weight;
    if (filled >= target) {
      close();
    }
  }

  private void close() {
    if (!ranges.isEmpty()) {
      tasks.add(new Task(ranges));
      ranges = new ArrayList<>();
    }
    filled = 0;
  }
}
