package bigcount.io.countfile;

import bigcount.base.Sizes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A count file that a run adds to.
 *
 * @param prepared null until the planner has found what is new in the inputs
 */
public record RunningTotal(Path path, Alike alike, Prepared prepared) {
  /** What an input is taken for if nothing tells it from a copy of another, or of its start. */
  public enum Alike {
    ASK,
    NEW,
    COPY
  }

  /**
   * What the planner has found.
   *
   * @param claim the folder beside the count file that keeps other runs waiting. The new file is
   *     written in it, so a run whose claim has been taken away cannot replace the old one.
   * @param ledger a file with what the new count file is to remember
   * @param countedBefore the records in the old file
   * @param summary what follows the number of added records on standard error
   * @param notices further lines for standard error
   */
  public record Prepared(
      Path claim, Path ledger, long countedBefore, String summary, List<String> notices) {}

  /** Lets the next run have the file, and returns the lines for standard error. */
  public List<String> finish(long addedRecords) {
    prepared.claim.toFile().delete();
    List<String> lines = new ArrayList<>(prepared.notices);
    lines.add("added " + Sizes.amount(addedRecords, "record") + prepared.summary);
    return lines;
  }
}
