package bigcount.plan;

import bigcount.base.Failure;
import bigcount.base.Sizes;
import bigcount.format.Layout;
import bigcount.format.LayoutFinder;
import bigcount.merge.Join;
import bigcount.read.RecordBoundaries;
import bigcount.source.Source;
import java.util.ArrayList;
import java.util.List;

/** Packs the files that are read in place into tasks of about one size, in input order. */
public final class Chunker {
  private static final int MOST_TASKS = 100_000;
  private static final long LARGEST_CHUNK = 16 * Sizes.GB;

  /** Where chunks are redone or queued, smaller ones lose less and spread better. */
  private static final long LARGEST_RESTARTABLE_CHUNK = Sizes.GB;

  /** A compressed byte costs about this many plain ones, and a file this many bytes to open. */
  private static final int ENCODED_WEIGHT = 12;

  private static final int FILE_WEIGHT = 4 * Sizes.KB;

  private final Request request;
  private final long target;
  private final List<Task> tasks = new ArrayList<>();
  private List<Task.Piece> pieces = new ArrayList<>();
  private long filled;

  private Chunker(Request request, long target) {
    this.request = request;
    this.target = target;
  }

  static long weight(Source source) {
    return source.kind() == Source.Kind.ENCODED ? ENCODED_WEIGHT * source.size() : source.size();
  }

  static boolean isInTasks(Input input) {
    return input.route() == Input.Route.IN_PLACE || input.route() == Input.Route.SAVED;
  }

  /** The work in all tasks, in bytes of plain input, the opening of files included. */
  static long weight(List<Input> inputs) {
    return weight(inputs, FILE_WEIGHT);
  }

  private static long weight(List<Input> inputs, int perFile) {
    long total = 0;
    for (Input input : inputs) {
      total += isInTasks(input) ? weight(input.source()) + perFile : 0;
    }
    return total;
  }

  /** A size that gives each worker the same number of chunks. */
  public static long chunkSize(RunOptions run, long total, int workers, long largest) {
    if (run.chunkSize() == 0) {
      long rounds = Math.max(1, Sizes.divideUp(total, workers * largest));
      return Math.max(1, Sizes.divideUp(total, workers * rounds));
    }
    if (total / run.chunkSize() > MOST_TASKS) {
      throw new Failure(
          "--chunk-size "
              + run.chunkSize()
              + " makes more than the limit of "
              + Sizes.grouped(MOST_TASKS)
              + " chunks; raise it");
    }
    return run.chunkSize();
  }

  static List<Task> cut(Request request, List<Input> inputs, int workers) {
    RunOptions run = request.run();
    long largest = run.resume() != null || run.slurm() ? LARGEST_RESTARTABLE_CHUNK : LARGEST_CHUNK;
    long total = weight(inputs, 0);
    Chunker chunker = new Chunker(request, chunkSize(run, total, workers, largest));
    for (Input input : inputs) {
      if (isInTasks(input)) {
        chunker.add(input);
      }
      // A count file belongs to one side, and to one place in the order of the inputs.
      if (!isInTasks(input) || request.command().join() != Join.ALL) {
        chunker.close();
      }
    }
    chunker.close();
    return chunker.tasks;
  }

  private void add(Input input) {
    Source source = input.source();
    if (input.route() == Input.Route.SAVED || source.kind() == Source.Kind.ENCODED) {
      // What cannot be cut goes in small tasks, which the workers even out among themselves.
      add(
          new Task.Piece(input.number(), 0, source.size()),
          weight(source) * (target > Planner.SMALL_INPUT ? 3 : 1));
    } else if (source.size() <= target - filled + target / 16) {
      add(new Task.Piece(input.number(), 0, source.size()), source.size());
    } else {
      addInPieces(input);
    }
  }

  private void addInPieces(Input input) {
    Source source = input.source();
    Layout layout = LayoutFinder.find(request.keys(), source.name(), source.rawHead());
    RecordBoundaries boundaries = new RecordBoundaries(source, layout, request.keys());
    for (long from = 0; from < source.size(); ) {
      long place = Math.max(from + target - filled, layout.bodyStart() + 1);
      long to = place + target / 16 >= source.size() ? source.size() : boundaries.next(place);
      add(new Task.Piece(input.number(), from, to), to - from);
      // A piece that starts at a guess may be thrown away, so it shares its task with nothing.
      if (to < source.size() || boundaries.areGuesses()) {
        close();
      }
      from = to;
    }
  }

  private void add(Task.Piece piece, long weight) {
    pieces.add(piece);
    filled += weight;
    if (filled >= target) {
      close();
    }
  }

  private void close() {
    if (!pieces.isEmpty()) {
      tasks.add(new Task(pieces));
      pieces = new ArrayList<>();
    }
    filled = 0;
  }
}
