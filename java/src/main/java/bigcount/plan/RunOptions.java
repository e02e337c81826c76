package bigcount.plan;

import java.nio.file.Path;

/**
 * How to run a job. For jobs, memory and chunk size, 0 means the default.
 *
 * @param resume null unless the work is to be kept there
 */
public record RunOptions(
    Limits limits,
    Split split,
    long chunkSize,
    Path tempDir,
    Path resume,
    boolean slurm,
    Display display) {
  /** How input is cut into chunks. */
  public enum Split {
    AUTO,
    LINES,
    RANGES
  }

  /** What the job may use. */
  public record Limits(int jobs, long memory) {}

  /** What is shown on standard error. */
  public record Display(boolean stats, boolean progress) {}
}
