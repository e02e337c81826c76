package bigcount.cli;

import bigcount.command.Command;
import bigcount.command.Listing;
import bigcount.engine.rows.RowRule;
import bigcount.print.listing.CountRange;
import bigcount.query.Join;
import java.util.List;

/** bigcount uniq. */
final class UniqSpec extends JobSpec {
  UniqSpec() {
    super(
        "[FILE...]",
        "print each key once, in key order",
        List.of(
            Flag.ONCE,
            Flag.REPEATED,
            Flag.TIMES,
            Flag.WHOLE_ROWS,
            Flag.LAST,
            Flag.OUTPUT,
            Flag.ORDER,
            Flag.FORMAT,
            Flag.CHART),
        "uniq urls.txt",
        "uniq --once --numeric ids.txt",
        "uniq --rows -f email export.csv");
  }

  @Override
  Command command(Arguments arguments) {
    CountRange range = countRange(arguments);
    arguments.exclude(Flag.LAST, Flag.ONCE, Flag.REPEATED, Flag.TIMES);
    if (arguments.has(Flag.WHOLE_ROWS)) {
      return selectRows(arguments, rowKind(arguments), range.least());
    }
    if (arguments.has(Flag.LAST)) {
      throw arguments.usage("--last needs --rows");
    }
    return keys(arguments, range, Join.ALL);
  }

  private static RowRule.Kind rowKind(Arguments arguments) {
    if (arguments.has(Flag.ONCE, Flag.TIMES, Flag.REPEATED)) {
      return arguments.has(Flag.REPEATED) ? RowRule.Kind.REPEATED : RowRule.Kind.TIMES;
    }
    return arguments.has(Flag.LAST) ? RowRule.Kind.LAST : RowRule.Kind.FIRST;
  }

  static Command keys(Arguments arguments, CountRange range, Join join) {

    return new Listing(
        Listing.Rows.KEYS, order(arguments, "key"), range, join, destination(arguments));
  }

  private static CountRange countRange(Arguments arguments) {
    arguments.exclude(Flag.ONCE, Flag.REPEATED, Flag.TIMES);
    arguments.exclude(Flag.REPEATED, Flag.TIMES);
    if (arguments.has(Flag.ONCE, Flag.TIMES)) {
      long times = arguments.number(Flag.TIMES, 1, Long.MAX_VALUE, 1);
      return new CountRange(times, times);
    }
    return arguments.has(Flag.REPEATED) ? new CountRange(2, Long.MAX_VALUE) : CountRange.ANY;
  }
}
