package bigcount.cli;

import bigcount.command.Command;
import bigcount.command.Quantiles;
import java.math.BigDecimal;
import java.util.List;

/** bigcount median. */
final class MedianSpec extends JobSpec {
  MedianSpec() {
    super(
        "[FILE...]",
        "print the exact median",
        List.of(Flag.BY, Flag.DISCRETE, Flag.BUCKETS, Flag.OUTPUT, Flag.FORMAT),
        "median -f age users.csv",
        "median --buckets 384 numbers.txt");
  }

  @Override
  Command command(Arguments arguments) {
    return new Quantiles(
        List.of(BigDecimal.valueOf(5, 1)),
        false,
        arguments.has(Flag.DISCRETE),
        buckets(arguments),
        figures(arguments));
  }
}
