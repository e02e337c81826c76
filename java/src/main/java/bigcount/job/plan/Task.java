package bigcount.job.plan;

import java.util.List;

/** A chunk that is read in place: a range of a large file, or many small files. */
public record Task(List<Range> ranges) {
  /** Bytes of one input, cut between records. */
  public record Range(int input, long from, long to) {}

  public int firstInput() {
    return ranges.get(0).input();
  }
}
