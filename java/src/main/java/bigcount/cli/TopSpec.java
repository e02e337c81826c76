package bigcount.cli;

import bigcount.command.Command;
import bigcount.command.Top;
import java.util.List;

/** bigcount top and bigcount mode. */
final class TopSpec extends JobSpec {
  static final Spec TOP =
      new TopSpec(
          "print the most frequent keys, 10 by default",
          List.of(Flag.SUM, Flag.BY, Flag.ROWS, Flag.OUTPUT, Flag.FORMAT, Flag.CHART),
          "top -n 20 queries.txt",
          "top --log --day 2022-05-11 access.log*",
          "top -f city --chart users.csv",
          "top -n 1 --log --sum bytes --by day --where 'status<400' access.log");
  static final Spec MODE =
      new TopSpec(
          "print every key that shares the highest count",
          List.of(Flag.SUM, Flag.BY, Flag.OUTPUT, Flag.FORMAT, Flag.CHART),
          "mode --each --numeric User.dat",
          "mode -f city --by country users.csv");

  private TopSpec(String summary, List<Flag> ownFlags, String... examples) {
    super("[FILE...]", summary, ownFlags, examples);
  }

  @Override
  Command command(Arguments arguments) {
    long rows = arguments.number(Flag.ROWS, 0, Long.MAX_VALUE, DEFAULT_ROWS);
    return new Top(this == MODE ? Long.MAX_VALUE : rows, this == MODE, destination(arguments));
  }
}
