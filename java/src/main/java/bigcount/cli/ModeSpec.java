package bigcount.cli;

import bigcount.command.Command;
import bigcount.command.Top;
import java.util.List;

/** bigcount mode. */
final class ModeSpec extends JobSpec {
  ModeSpec() {
    super(
        "[FILE...]",
        "print every key that shares the highest count",
        List.of(Flag.SUM, Flag.BY, Flag.OUTPUT, Flag.FORMAT, Flag.CHART),
        "mode --each --numeric User.dat");
  }

  @Override
  Command command(Arguments arguments) {
    return new Top(Long.MAX_VALUE, true, destination(arguments));
  }
}
