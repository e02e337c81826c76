package bigcount.command.save;

import bigcount.base.Failure;
import bigcount.base.Scratch;
import bigcount.base.Sizes;
import bigcount.base.Totals;
import bigcount.base.Totals.Outcome;
import bigcount.command.Command;
import bigcount.engine.merge.MergeInput;
import bigcount.io.output.Output;
import bigcount.io.source.Source;
import bigcount.print.Destination;
import bigcount.print.Format;
import bigcount.query.Query;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * count --add-to: saves the counts of what is new in the inputs together with those that the file
 * had. The planner finds what is new, and makes the file itself the last input.
 *
 * @param prepared null until then
 */
public record AddTo(Path path, Alike alike, Prepared prepared) implements Command {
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

  private record InClaim(Scratch job, Path claim) implements Scratch {

    @Override
    public Path newFile() {
      return job.newFile();
    }

    @Override
    public Path newFileIn(Path folder) {
      return claim.resolve("new");
    }
  }

  @Override
  public Query query() {
    return Query.of(Query.Rows.COUNTS);
  }

  @Override
  public void check(List<Source> inputs) {
    Output.check(path);
    if (Files.exists(path) && !Files.isRegularFile(path)) {
      throw new Failure(
          "--add-to needs a file that it can read and replace, which " + path + " is not");
    }
    for (Source input : inputs) {
      if (input.isStream()) {
        throw new Failure(
            "--add-to must look at an input twice to tell what is new, and "
                + input.name()
                + " is a stream; name the file itself, packed or not");
      }
    }
  }

  @Override
  public Result answer(MergeInput mergeInput) {
    try {
      Output output =
          new Destination(path, Format.TSV, false)
              .open(
                  mergeInput.inputs().sources(), new InClaim(mergeInput.scratch(), prepared.claim));
      new Save(path).write(mergeInput, Files.readAllBytes(prepared.ledger), output);
    } catch (IOException e) {
      throw Failure.cannot("read " + prepared.ledger, e);
    } catch (Failure failure) {
      throw Files.exists(prepared.claim)
          ? failure
          : Failure.tryAgain(
              "a run on another machine has taken " + path + " over, so nothing was added");
    }

    Totals totals = mergeInput.totals();
    finish(totals.get(Outcome.COUNTED) - prepared.countedBefore).forEach(totals::remark);
    return Result.DONE;
  }

  /** Lets the next run have the file, and returns the lines for standard error. */
  public List<String> finish(long addedRecords) {
    prepared.claim.toFile().delete();
    List<String> lines = new ArrayList<>(prepared.notices);
    lines.add("added " + Sizes.amount(addedRecords, "record") + prepared.summary);
    return lines;
  }
}
