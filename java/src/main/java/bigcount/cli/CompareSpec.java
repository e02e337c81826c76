package bigcount.cli;

import bigcount.command.Command;
import bigcount.command.Compare;
import java.util.List;

/** bigcount compare. */
final class CompareSpec extends JobSpec {
  CompareSpec() {
    super(
        "A B",
        "print CHANGE<TAB>A<TAB>B<TAB>KEY, the largest change first",
        List.of(Flag.SUM, Flag.ROWS, Flag.FIELD_B, Flag.OUTPUT, Flag.FORMAT, Flag.CHART),
        "compare -n 10 --log -f page monday.log tuesday.log",
        "compare -n 10 --chart -f city --sum amount march.csv april.csv");
  }

  @Override
  Command command(Arguments arguments) {
    arguments.exclude(Flag.FIELD_B, Flag.SUM);
    return new Compare(
        arguments.number(Flag.ROWS, 0, Long.MAX_VALUE, Long.MAX_VALUE), figures(arguments));
  }
}
