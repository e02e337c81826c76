package bigcount.cli;

import bigcount.command.Command;
import bigcount.command.Top;
import java.util.List;

/** bigcount top. */
final class TopSpec extends JobSpec {
  TopSpec() {
    super(
        "[FILE...]",
        "print the most frequent keys, 10 by default",
        List.of(Flag.SUM, Flag.BY, Flag.ROWS, Flag.OUTPUT, Flag.FORMAT, Flag.CHART),
        "top -n 20 queries.txt",
        "top --log --day 2022-05-11 access.log*",
        "top -f city --chart users.csv",
        "top -n 1 --log --sum bytes --by day --where 'status<400' access.log");
  }

  @Override
  Command command(Arguments arguments) {
    return new Top(
        arguments.number(Flag.ROWS, 0, Long.MAX_VALUE, DEFAULT_ROWS),
        false,
        destination(arguments));
  }
}
