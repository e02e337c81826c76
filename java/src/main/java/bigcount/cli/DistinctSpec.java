package bigcount.cli;

import bigcount.command.Command;
import bigcount.command.Distinct;
import java.util.List;

/** bigcount distinct. */
final class DistinctSpec extends JobSpec {
  DistinctSpec() {
    super("[FILE...]", "print the number of different keys", "distinct phones.txt");
  }

  @Override
  List<Flag> ownFlags() {
    return List.of(Flag.BY, Flag.OUTPUT, Flag.FORMAT);
  }

  @Override
  Command command(Arguments arguments) {
    return new Distinct(figures(arguments));
  }
}
