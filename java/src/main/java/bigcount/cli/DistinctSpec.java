package bigcount.cli;

import bigcount.command.Command;
import bigcount.command.Distinct;
import java.util.List;

/** bigcount distinct. */
final class DistinctSpec extends JobSpec {
  DistinctSpec() {
    super(
        "[FILE...]",
        "print the number of different keys",
        List.of(Flag.BY, Flag.OUTPUT, Flag.FORMAT),
        "distinct phones.txt",
        "distinct --log -f ip --by day access.log");
  }

  @Override
  Command command(Arguments arguments) {
    return new Distinct(figures(arguments));
  }
}
