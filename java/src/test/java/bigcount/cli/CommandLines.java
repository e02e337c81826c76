package bigcount.cli;

import bigcount.job.plan.Request;
import bigcount.job.run.Engine;
import bigcount.job.work.Status;
import java.util.List;

/** Lets the tests of other packages say what they want as a user would. */
public final class CommandLines {
  private CommandLines() {}

  public static Status run(List<String> words, Engine engine) {
    Arguments arguments = Arguments.of(words);
    return arguments.command() == CommandSpec.GEN
        ? GenOptions.run(arguments, engine)
        : Jobs.run(arguments, engine);
  }

  public static Request request(List<String> words) {
    return Jobs.request(Arguments.of(words));
  }
}
