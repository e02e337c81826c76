package bigcount.job.plan;

import bigcount.base.Sizes;
import bigcount.format.Layout;
import bigcount.io.source.Head;
import bigcount.io.source.Source;
import bigcount.job.plan.Input.Route;
import bigcount.job.work.WorkFolder;
import bigcount.query.scan.RecordBoundaries;
import java.util.List;

/** Cuts input for workers that read keys. They may be run again, and in any order. */
record KeyCutting(Request request) implements Cutting {
  private static final long STREAM_CHUNK = 256 * Sizes.MB;
  private static final long LARGEST_FED_CHUNK = 320 * Sizes.MB;
  private static final long LARGEST_TASK = 16 * Sizes.GB;

  /** Where chunks are redone or queued, smaller ones lose less and spread better. */
  private static final long LARGEST_RESTARTABLE_TASK = Sizes.GB;

  /** Tasks up to this size are too short to be worth evening out. */
  private static final long SMALL_TASK = 24 * Sizes.MB;

  @Override
  public ChunkSizes chunkSizes() {
    boolean restartable = request.run().resume() != null || request.run().slurm();
    return new ChunkSizes(
        STREAM_CHUNK, LARGEST_FED_CHUNK, restartable ? LARGEST_RESTARTABLE_TASK : LARGEST_TASK);
  }

  @Override
  public Source prepareOneOfSeveral(Source file, WorkFolder folder) {
    return file;
  }

  @Override
  public boolean mustStore(Head stream) {
    return SavedCounts.areIn(stream, request);
  }

  /** Copying a stream into chunks costs more than counting it, so split gets it only on request. */
  @Override
  public Route routeOfStream() {
    RunOptions run = request.run();
    boolean inPlace = run.split() == RunOptions.Split.RANGES && !run.slurm();
    return inPlace || request.mayRunInOneJvm() ? Route.STREAMED : Route.FED;
  }

  @Override
  public Route routeOfFile(Source file, Layout layout, boolean bySplit) {
    // split knows nothing of quotes or encodings.
    boolean needsFeeder = layout == null || layout.spansLines();
    // The feeder leaves out a line whose quote never closes, which would shift a second reading.
    boolean mayHaveGaps =
        needsFeeder
            && request.query().rereadsInput()
            && request.query().keepsRecords()
            && request.keys().tolerance().skipBad();
    if (!bySplit || mayHaveGaps || file.excerpt().from() > 0) {
      return Route.IN_PLACE;
    }
    // A job array needs its chunks before it is submitted.
    if (needsFeeder || request.run().slurm()) {
      return Route.FED;
    }
    return file.size() > layout.bodyStart() ? Route.SPLIT : Route.IN_PLACE;
  }

  @Override
  public List<Task> tasks(List<Input> inputs, long target) {
    TaskPacker packer = new TaskPacker(target);
    for (Input input : inputs) {
      if (input.isInTasks()) {
        add(input, packer);
      }
      // A count file belongs to one side, and to one place in the order of the inputs.
      if (!input.isInTasks() || request.joins()) {
        packer.endTask();
      }
    }
    return packer.finish();
  }

  private static void add(Input input, TaskPacker packer) {
    Source source = input.source();
    if (input.route() == Route.SAVED || source.isEncoded()) {
      // What cannot be cut goes in small tasks, which the workers even out among themselves.
      packer.addWhole(input, Workload.weight(source) * (packer.target > SMALL_TASK ? 3 : 1));
    } else if (packer.hasRoomFor(Workload.weight(source))) {
      packer.addWhole(input, Workload.weight(source));
    } else {
      RecordBoundaries boundaries = new RecordBoundaries(source, input.plannedLayout());
      packer.addInRanges(input, boundaries::next, boundaries.areGuesses());
    }
  }
}
