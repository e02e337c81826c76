package bigcount.job.run;

import bigcount.job.plan.Plan;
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
    REDUCE,
    /** What the first JVM reads of an input itself. Its number is the input's. */
    STREAM
  }

  /** Starts the names of the files that split makes. */
  static final String CHUNK = "chunk.";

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
    if (kind == Kind.CHUNK) {
      // As split -d -a 8 names it.
      return CHUNK + input + "." + Integer.toString(100_000_000 + number).substring(1);
    }
    String word = kind.name().toLowerCase(Locale.ROOT);
    return kind == Kind.PIPE ? word + "." + input + "." + offset : word + number;
  }

  /** The part may be there from a resumed run, or from a first try that was killed late. */
  boolean isDone(Plan plan) {
    return plan.folder().has(PartWriter.PREFIX + name());
  }

  void run(Plan plan, long memory) {
    if (kind == Kind.PIPE) {
      new PipedChunk(plan, this).run(memory, PipedChunk::startSplitOfScript);
    } else if (isDone(plan)) {
      return;
    } else if (plan.request().runsProgram()) {
      new MapWorker(plan, this).run();
    } else if (kind == Kind.TASK) {
      new Worker(plan, memory).runTask(this);
    } else if (kind == Kind.CHUNK) {
      new Worker(plan, memory).runChunk(this);
    } else {
      MergeStage.reduce(plan, this);
    }
  }
}
