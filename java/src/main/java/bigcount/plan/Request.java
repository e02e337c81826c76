package bigcount.plan;

import bigcount.command.Command;
import bigcount.key.KeySpec;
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
    String signature) {}
