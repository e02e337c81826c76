package bigcount.job.plan;

import java.nio.file.Path;

/**
 * How to run a job. For jobs, memory and chunk size, 0 means the default.
 *
 * @param resume null unless the work is to be kept there
 */
public record RunOptions(
    int jobs,
    long memory,
    Split split,
    long chunkSize,
    Path tempDir,
    Path resume,
    boolean slurm,
    boolean showsStats,
    boolean showsProgress,
    InputChoice inputs) {
  /** How input is cut into chunks. */
  public enum Split {
    AUTO,
    LINES,
    RANGES
  }

  public long chunkSizeOr(long usual) {
    return chunkSize > 0 ? chunkSize : usual;
  }
}
