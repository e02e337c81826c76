package bigcount.run;

import bigcount.plan.Plan;
import bigcount.plan.Task;
import java.util.List;
import java.util.Locale;

/**
 * One worker's or reducer's share of a job, which ends in one part.
 *
 * @param input for a chunk that split makes, the number of its input
 * @param offset for such a chunk, where it starts in what split reads
 * @param limit for a piped chunk, where it must end at the latest
 */
public record Stage(Kind kind, int number, int input, long offset, long limit) {
  /** The scripts use these names in lower case. */
  public enum Kind {
    TASK,
    /** A file that split made of what the feeder passed it. */
    CHUNK,
    /** A chunk that split cuts from a plain file, and pipes to the worker. */
    PIPE,
    REDUCE
  }

  static Stage of(Kind kind, int number) {
    return new Stage(kind, number, 0, 0, 0);
  }

  static Stage ofChunk(int input, int number, long offset) {
    return new Stage(Kind.CHUNK, number, input, offset, 0);
  }

  static Stage ofPipe(int input, long offset, long limit) {
    return new Stage(Kind.PIPE, 0, input, offset, limit);
  }

  /**
   * From a script's words: task NUMBER, reduce NUMBER, chunk INPUT NUMBER OFFSET, or pipe INPUT
   * OFFSET LIMIT.
   */
  static Stage parse(List<String> words) {
    Kind kind = Kind.valueOf(words.get(0).toUpperCase(Locale.ROOT));
    int first = Integer.parseInt(words.get(1));
    if (kind == Kind.CHUNK) {
      return ofChunk(first, Integer.parseInt(words.get(2)), Long.parseLong(words.get(3)));
    }
    return kind == Kind.PIPE
        ? ofPipe(first, Long.parseLong(words.get(2)), Long.parseLong(words.get(3)))
        : of(kind, first);
  }

  /** The name of its part. */
  String name() {
    if (kind == Kind.PIPE) {
      return "pipe." + input + "." + offset;
    }
    return kind == Kind.CHUNK
        ? Feeder.chunkName(input, number)
        : kind == Kind.TASK ? Task.name(number) : PartSet.reducerName(number);
  }

  /** The part may be there from a resumed run, or from a first try that was killed late. */
  boolean isDone(Plan plan) {
    return plan.folder().has(PartWriter.PREFIX + name());
  }

  void run(Plan plan, long memory) {
    if (kind == Kind.PIPE) {
      new PipedChunk(plan, this).run(memory, new ScriptSplit());
    } else if (isDone(plan)) {
      return;
    } else if (plan.command().runsProgram()) {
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
