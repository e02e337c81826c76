package bigcount.cli;

import bigcount.command.Command;
import bigcount.command.Listing;
import bigcount.listing.CountRange;
import bigcount.merge.Join;
import java.util.List;

/** bigcount uniq. */
final class UniqSpec extends JobSpec {
  UniqSpec() {
    super(
        "[FILE...]",
        "print each key once, in key order",
        "uniq urls.txt",
        "uniq --once --numeric ids.txt");
  }

  @Override
  List<Flag> ownFlags() {
    return List.of(
        Flag.ONCE, Flag.REPEATED, Flag.TIMES, Flag.OUTPUT, Flag.ORDER, Flag.FORMAT, Flag.CHART);
  }

  @Override
  Command command(Arguments arguments) {
    return keys(arguments, countRange(arguments), Join.ALL);
  }

  static Command keys(Arguments arguments, CountRange range, Join join) {
    Listing.Arrangement arrangement =
        Listing.Arrangement.valueOf(arguments.choice(Flag.ORDER, "key"));
    return new Listing(Listing.Rows.KEYS, arrangement, range, join, destination(arguments));
  }

  private static CountRange countRange(Arguments arguments) {
    arguments.exclude(Flag.ONCE, Flag.REPEATED, Flag.TIMES);
    arguments.exclude(Flag.REPEATED, Flag.TIMES);
    if (arguments.has(Flag.ONCE) || arguments.has(Flag.TIMES)) {
      long times = arguments.number(Flag.TIMES, 1, Long.MAX_VALUE, 1);
      return new CountRange(times, times);
    }
    return arguments.has(Flag.REPEATED) ? new CountRange(2, Long.MAX_VALUE) : CountRange.ANY;
  }
}
