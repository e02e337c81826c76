package bigcount.job.run;

import bigcount.io.source.Source;
import bigcount.job.plan.Plan;
import bigcount.job.plan.Task;

/** map --line-numbers: counts on across the inputs, and leaves each chunk's first for map-chunk. */
final class LineNumbers {
  private final Plan plan;
  private final boolean wanted;
  private long next = 1;

  LineNumbers(Plan plan) {
    this.plan = plan;
    wanted = plan.request().runsProgram() && plan.command().program().lineNumbers();
  }

  /** For a chunk that starts so many lines ahead. */
  void note(String chunk, long ahead) {
    if (wanted) {
      plan.folder().writeNumber("line." + chunk, next + ahead);
    }
  }

  void skip(long lines) {
    next += lines;
  }

  void skip(Task task) {
    for (int index = 0; wanted && index < task.ranges().size(); index++) {
      Task.Range range = task.ranges().get(index);
      Source source = plan.inputs().get(range.input()).source();
      // The last line needs no newline.
      next += source.newlines(plan.bodyStart(range), range.to() - 1) + 1;
    }
  }
}
