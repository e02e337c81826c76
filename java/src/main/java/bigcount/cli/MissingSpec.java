package bigcount.cli;

import bigcount.command.Command;
import bigcount.command.missing.Missing;
import java.util.List;

/** bigcount missing. */
final class MissingSpec extends JobSpec {
  MissingSpec() {
    super(
        "[FILE...]",
        "print the smallest integers of a range (default 0..4294967295) that do not occur",
        List.of(Flag.RANGE, Flag.ROWS, Flag.ALL, Flag.BUCKETS, Flag.OUTPUT, Flag.FORMAT),
        "missing ids.txt",
        "missing --range 1..1000 --all ids.txt");
  }

  @Override
  Command command(Arguments arguments) {
    arguments.exclude(Flag.ALL, Flag.ROWS, Flag.BUCKETS);
    long limit =
        arguments.number(
            Flag.ROWS, 1, Long.MAX_VALUE, arguments.has(Flag.ALL) ? Long.MAX_VALUE : 1);
    if (limit > 1) {
      arguments.exclude(Flag.BUCKETS, Flag.ROWS);
    }
    long[] range = arguments.range(0, 0xFFFFFFFFL);
    return new Missing(range[0], range[1], limit, buckets(arguments), figures(arguments));
  }
}
