package bigcount.plan;

import bigcount.command.Command;
import bigcount.format.Layout;
import bigcount.key.KeySpec;
import bigcount.source.Decoding;
import java.util.List;

/**
 * A checked command line.
 *
 * @param numericImplied the command takes numbers whether or not the user said so
 * @param signature what must be the same for a run to be resumed
 */
public record Request(
    KeySpec keys,
    boolean numericImplied,
    List<String> operands,
    RunOptions run,
    Command command,
    String signature) {

  public Decoding decoding() {
    return command.runsProgram() ? Decoding.BYTES : keys.decoding();
  }

  /** With no header to repeat, map passes on even a byte order mark. */
  public int bodyStart(Layout layout) {
    return command.runsProgram() && !keys.selection().header() ? 0 : layout.bodyStart();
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
