package bigcount.plan;

import bigcount.base.Failure;
import bigcount.command.Command;
import bigcount.command.SelectRows;
import bigcount.format.Layout;
import bigcount.format.LayoutFinder;
import bigcount.key.KeySpec;
import bigcount.merge.Join;
import bigcount.source.Decoding;
import bigcount.source.Head;
import java.util.List;

/**
 * A checked command line.
 *
 * @param fieldsOfB empty unless the second of two inputs has a key and a format of its own
 * @param signature what must be the same for a run to be resumed
 */
public record Request(
    KeySpec keys, List<String> fieldsOfB, RunOptions run, Command command, String signature) {

  /** Whether an input, by its number, has a key and a format of its own. */
  private boolean standsApart(int input) {
    return input == 1 && !fieldsOfB.isEmpty();
  }

  /** Whether there are two inputs, A and B, whose keys are compared. */
  public boolean joins() {
    return command.join() != Join.ALL;
  }

  /** How the records of an input become keys. */
  public KeySpec keys(int input) {
    return standsApart(input) ? keys.forOtherInput(fieldsOfB, keys.format().withoutSyntax()) : keys;
  }

  Layout findLayout(int input, String name, Head head) {
    if (standsApart(input)) {
      return OtherLayout.find(keys(input), keys.format(), name, head);
    }
    try {
      return LayoutFinder.find(keys, name, head);
    } catch (Failure unlikeA) {
      boolean isB = input == 1 && joins() && !keys.isWholeRecord();
      throw isB
          ? new Failure(unlikeA.getMessage() + "; --field-b gives B a key of its own")
          : unlikeA;
    }
  }

  /** Whether A's records may be written as they are read, should B turn out to be small. */
  public boolean mayJoinInMemory() {
    return command instanceof SelectRows && joins() && mayRunInOneJvm();
  }

  Decoding decoding(int input) {
    if (command.runsProgram()) {
      return Decoding.BYTES;
    }
    return standsApart(input) ? keys.decoding().forOtherInput() : keys.decoding();
  }

  /** With no header to repeat, map passes on even a byte order mark. */
  public int bodyStart(Layout layout) {
    return command.runsProgram() && !keys.header() ? 0 : layout.bodyStart();
  }

  /** Whether the user left it open if there are worker processes at all. */
  public boolean mayRunInOneJvm() {
    return run.split() == RunOptions.Split.AUTO
        && run.chunkSize() == 0
        && run.resume() == null
        && !run.slurm()
        && !command.runsProgram();
  }
}
