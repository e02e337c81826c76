package bigcount.job.plan;

import bigcount.base.Sizes;
import bigcount.format.Layout;
import bigcount.io.source.FileRange;
import bigcount.io.source.Source;
import bigcount.query.scan.RecordBoundaries;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;

/**
 * Packs files and ranges of files into tasks of about one size, in the order in which they come.
 */
final class TaskPacker {
  /** Tasks up to this size are too short to be worth evening out. */
  private static final long SMALL_TASK = 24 * Sizes.MB;

  private final Request request;
  private final long target;

  /** A task may be this much too large, where that saves a cut. */
  private final long slack;

  private final List<Task> tasks = new ArrayList<>();
  private List<Task.Range> ranges = new ArrayList<>();
  private long filled;

  /** That of the last file for map. */
  private byte[] preamble;

  TaskPacker(Request request, long target) {
    this.request = request;
    this.target = target;
    slack = target / 16;
  }

  List<Task> pack(List<Input> inputs) {
    int side = 0;
    for (Input input : inputs) {
      if (request.joins() && input.source().given() != side) {
        endTask();
        side++;
      }
      if (!input.isInTasks()) {
        // A count file belongs to one side, and to one place in the order of the inputs.
        endTask();
      } else if (request.runsProgram()) {
        addForProgram(input, inputs.size() == 1);
      } else {
        addForKeys(input);
      }
    }
    endTask();
    return tasks;
  }

  private void addForKeys(Input input) {
    Source source = input.source();
    long weight = Workload.weight(source);
    if (input.isPlanned() && filled + weight > target + slack) {
      RecordBoundaries boundaries = new RecordBoundaries(source, input.plannedLayout());
      addInRanges(input, boundaries::next, boundaries.areGuesses());
    } else {
      // What cannot be cut goes in small tasks, which the workers even out among themselves.
      int factor = !input.isPlanned() && target > SMALL_TASK ? 3 : 1;
      add(new Task.Range(input.number(), startOf(input), source.size()), factor * weight);
    }
  }

  /** Files share a chunk if they have the same header, and no record runs from one to the next. */
  private void addForProgram(Input input, boolean alone) {
    Source source = input.source();
    Layout layout = input.plannedLayout();
    // A header with no rows is a chunk only if nothing else could pass it on.
    if (source.size() <= (alone ? 0 : request.bodyStart(layout))) {
      return;
    }
    boolean marked = layout.bodyStart() > request.bodyStart(layout);
    if (marked || !Arrays.equals(preamble, layout.preamble().bytes())) {
      endTask();
    }
    preamble = layout.preamble().bytes();
    if (layout.quotesLineEnds()) {
      try (FileRange body = source.range(layout.bodyStart(), source.size())) {
        CsvScan scan = new CsvScan(body, source, layout, request.keys());
        addInRanges(input, scan::next, false);
        scan.next(source.size());
      }
    } else {
      addInRanges(input, new RecordBoundaries(source, layout)::next, false);
    }
    if (source.bytesAt(source.size() - 1, 1)[0] != '\n') {
      endTask();
    }
  }

  /** {@code nextCut} gives the first record start at or after a place, which may be a guess. */
  private void addInRanges(Input input, LongUnaryOperator nextCut, boolean guessed) {
    long size = input.source().size();
    for (long from = startOf(input); from < size; ) {
      long place = Math.max(from + target - filled, input.plannedLayout().bodyStart() + 1);
      long to = place + slack >= size ? size : nextCut.applyAsLong(place);
      add(new Task.Range(input.number(), from, to), to - from);
      // A range that starts at a guess may be thrown away, so it shares its task with nothing.
      if (to < size || guessed) {
        endTask();
      }
      from = to;
    }
  }

  /** Only a plain file can be read from the middle. */
  private static long startOf(Input input) {
    return input.source().isPlain() ? input.source().excerpt().from() : 0;
  }

  private void add(Task.Range range, long weight) {
    ranges.add(range);
    filled += weight;
    if (filled >= target) {
      endTask();
    }
  }

  private void endTask() {
    if (!ranges.isEmpty()) {
      tasks.add(new Task(ranges));
      ranges = new ArrayList<>();
    }
    filled = 0;
  }
}
