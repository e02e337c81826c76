package bigcount.run;

import bigcount.plan.Plan;
import bigcount.plan.Task;
import java.util.List;
import java.util.Locale;

/**
 * One worker's or reducer's share of a job, which ends in one part.
 *
 * @param input for a chunk that split made, the number of its input
 * @param offset for such a chunk, where it starts in what split read
 */
public record Stage(Kind kind, int number, int input, long offset) {
  /** The scripts use these names in lower case. */
  public enum Kind {
    TASK,
    CHUNK,
    REDUCE
  }

  static Stage of(Kind kind, int number) {
    return new Stage(kind, number, 0, 0);
  }

  /** From a script's words: task NUMBER, reduce NUMBER, or chunk INPUT NUMBER OFFSET. */
  static Stage parse(List<String> words) {
    Kind kind = Kind.valueOf(words.get(0).toUpperCase(Locale.ROOT));
    int first = Integer.parseInt(words.get(1));
    return kind == Kind.CHUNK
        ? new Stage(kind, Integer.parseInt(words.get(2)), first, Long.parseLong(words.get(3)))
        : of(kind, first);
  }

  /** The name of its part. */
  String name() {
    return kind == Kind.CHUNK
        ? Feeder.chunkName(input, number)
        : kind == Kind.TASK ? Task.name(number) : PartSet.reducerName(number);
  }

  /** Does nothing if the part is there, from a resumed run or a first try that was killed late. */
  void run(Plan plan, long memory) {
    if (plan.folder().has(PartWriter.PREFIX + name())) {
      return;
    }
    if (plan.command().runsProgram()) {
      new MapWorker(plan, this).run();
    } else if (kind == Kind.TASK) {
      new Worker(plan, memory).runTask(number);
    } else if (kind == Kind.CHUNK) {
      new Worker(plan, memory).runChunk(this);
    } else {
      MergeStage.reduce(plan, number);
    }
  }
}
