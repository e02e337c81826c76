package bigcount.cli;

import bigcount.command.Command;
import bigcount.command.Listing;
import bigcount.command.Top;
import bigcount.command.save.AddTo;
import bigcount.command.save.Save;
import bigcount.print.listing.CountRange;
import bigcount.query.Join;
import bigcount.query.Query;
import java.util.List;

/** bigcount count and bigcount worker. */
class CountSpec extends JobSpec {
  static final Spec COUNT =
      new CountSpec(
          "[FILE...]",
          "print COUNT<TAB>KEY for every key, highest count first",
          List.of(
              Flag.SUM,
              Flag.BY,
              Flag.OUTPUT,
              Flag.ORDER,
              Flag.FORMAT,
              Flag.CHART,
              Flag.SAVE,
              Flag.ADD_TO),
          "count words.txt",
          "count --log --save monday.counts access.log",
          "count --log --by day --add-to all.counts access.log*");
  static final Spec WORKER =
      new CountSpec(
          "[FILE...]",
          "as count, for the bare jar; -o writes a count file for merge",
          List.of(
              Flag.SUM, Flag.BY, Flag.ROWS, Flag.COUNT_FILE, Flag.ORDER, Flag.FORMAT, Flag.CHART),
          "worker --each -o part1.counts part1.dat",
          "worker -n 10 --log access.log");

  CountSpec(String operands, String summary, List<Flag> ownFlags, String... examples) {
    super(operands, summary, ownFlags, examples);
  }

  @Override
  Command command(Arguments arguments) {
    if (arguments.has(Flag.ADD_TO)) {
      arguments.exclude(
          Flag.ADD_TO, Flag.SAVE, Flag.OUTPUT, Flag.ORDER, Flag.FORMAT, Flag.CHART, Flag.RESUME);
      if (List.of("-", "/dev/stdout").contains(arguments.text(Flag.ADD_TO))) {
        throw arguments.invalid(Flag.ADD_TO, "the name of a file");
      }
      return new AddTo(arguments.path(Flag.ADD_TO), null);
    }
    for (Flag save : List.of(Flag.SAVE, Flag.COUNT_FILE)) {
      if (arguments.has(save)) {
        arguments.exclude(save, Flag.OUTPUT, Flag.ROWS, Flag.ORDER, Flag.FORMAT, Flag.CHART);
        return new Save(arguments.binaryOutput(save));
      }
    }
    Query.Order arrangement = order(arguments, "count");
    if (arrangement != Query.Order.WEIGHT) {
      arguments.exclude(Flag.ROWS, Flag.ORDER);
    }
    if (arguments.has(Flag.ROWS)) {
      return new Top(
          arguments.number(Flag.ROWS, 0, Long.MAX_VALUE, 0), false, destination(arguments));
    }
    return new Listing(
        Listing.Rows.COUNTS, arrangement, CountRange.ANY, Join.ALL, destination(arguments));
  }
}
