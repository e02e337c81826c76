package bigcount.run;

import bigcount.command.MapChunks;
import bigcount.plan.Input;
import bigcount.plan.Plan;
import bigcount.plan.Task;
import java.nio.charset.StandardCharsets;

/** map --line-numbers: counts on across the inputs, and leaves each chunk's first for map-chunk. */
final class LineNumbers {
  private final Plan plan;
  private final boolean wanted;
  private long next = 1;

  LineNumbers(Plan plan) {
    this.plan = plan;
    wanted = plan.command() instanceof MapChunks map && map.lineNumbers();
  }

  /** For a chunk that starts so many lines ahead. */
  void note(String chunk, long ahead) {
    if (wanted) {
      plan.folder()
          .write("line." + chunk, (next + ahead + "\n").getBytes(StandardCharsets.US_ASCII));
    }
  }

  void skip(long lines) {
    next += lines;
  }

  void skip(Task task) {
    for (int index = 0; wanted && index < task.ranges().size(); index++) {
      Task.Range range = task.ranges().get(index);
      Input input = plan.inputs().get(range.input());
      long from = Math.max(range.from(), plan.request().bodyStart(plan.layout(input)));
      // The last line needs no newline.
      next += input.source().newlines(from, range.to() - 1) + 1;
    }
  }
}
