package bigcount.job.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongUnaryOperator;

/**
 * Packs files and ranges of files into tasks of about one size, in the order in which they come.
 */
final class TaskPacker {
  final long target;

  /** A task may be this much too large, where that saves a cut. */
  private final long slack;

  private final List<Task> tasks = new ArrayList<>();
  private List<Task.Range> ranges = new ArrayList<>();
  private long filled;

  TaskPacker(long target) {
    this.target = target;
    slack = target / 16;
  }

  boolean hasRoomFor(long bytes) {
    return filled + bytes <= target + slack;
  }

  void addWhole(Input input, long weight) {
    add(new Task.Range(input.number(), startOf(input), input.source().size()), weight);
  }

  /** {@code nextCut} gives the first record start at or after a place, which may be a guess. */
  void addInRanges(Input input, LongUnaryOperator nextCut, boolean guessed) {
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

  void endTask() {
    if (!ranges.isEmpty()) {
      tasks.add(new Task(ranges));
      ranges = new ArrayList<>();
    }
    filled = 0;
  }

  List<Task> finish() {
    endTask();
    return tasks;
  }
}
