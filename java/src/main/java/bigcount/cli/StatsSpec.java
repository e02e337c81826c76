package bigcount.cli;

import bigcount.command.Command;
import bigcount.command.Stats;
import java.util.List;

/** bigcount stats. */
final class StatsSpec extends JobSpec {
  StatsSpec() {
    super(
        "[FILE...]",
        "print the count, sum, min, mean, median, p90, p99 and max of numbers",
        List.of(Flag.BY, Flag.OUTPUT, Flag.FORMAT, Flag.CHART),
        "stats --chart -f age users.csv",
        "stats -f duration --by request.uri access.jsonl");
  }

  @Override
  Command command(Arguments arguments) {
    return new Stats(table(arguments));
  }
}
