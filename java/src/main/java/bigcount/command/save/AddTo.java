package bigcount.command.save;

import bigcount.base.Failure;
import bigcount.base.Scratch;
import bigcount.base.Totals;
import bigcount.base.Totals.Outcome;
import bigcount.command.Command;
import bigcount.engine.merge.MergeInput;
import bigcount.format.Layout;
import bigcount.io.countfile.RunningTotal;
import bigcount.io.output.Output;
import bigcount.io.source.Source;
import bigcount.query.Query;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * count --add-to: saves the counts of what is new in the inputs together with those that the file
 * had. The planner finds what is new, and makes the file itself the first input.
 */
public record AddTo(RunningTotal total) implements Command {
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
    return Query.of(Query.Rows.SAVED_COUNTS);
  }

  @Override
  public Command addingTo(RunningTotal prepared) {
    return new AddTo(prepared);
  }

  @Override
  public void check(List<Source> inputs) {
    Path path = total.path();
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
  public Result answer(MergeInput mergeInput, List<Layout> layouts) {
    Path path = total.path();
    RunningTotal.Prepared prepared = total.prepared();
    try {
      Scratch inClaim = new InClaim(mergeInput.scratch(), prepared.claim());
      Output output = Output.open(path, inClaim).guarding(mergeInput.inputs().sources());
      new Save(path).write(mergeInput, Files.readAllBytes(prepared.ledger()), output);
    } catch (IOException e) {
      throw Failure.cannot("read " + prepared.ledger(), e);
    } catch (Failure failure) {
      throw Files.exists(prepared.claim())
          ? failure
          : Failure.tryAgain(
              "a run on another machine has taken " + path + " over, so nothing was added");
    }

    Totals totals = mergeInput.totals();
    totals.remarks.addAll(total.finish(totals.get(Outcome.COUNTED) - prepared.countedBefore()));
    return Result.DONE;
  }
}
