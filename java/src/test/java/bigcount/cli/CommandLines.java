package bigcount.cli;

import bigcount.plan.Request;
import java.util.List;

/** Lets the tests of other packages say what they want as a user would. */
public final class CommandLines {
  private CommandLines() {}

  public static Request request(List<String> words) {
    Arguments arguments = Arguments.of(words);
    return ((JobSpec) arguments.command.spec).request(arguments, false);
  }
}
