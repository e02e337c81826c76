package bigcount.cli;

import bigcount.command.Command;
import bigcount.command.Listing;
import bigcount.command.rows.SortRows;
import bigcount.print.listing.CountRange;
import bigcount.query.Join;
import bigcount.query.Query;
import java.util.List;

/** bigcount sort. */
final class SortSpec extends JobSpec {
  SortSpec() {
    super(
        "[FILE...]",
        "print every key in order, repeats kept",
        List.of(Flag.SORT_NUMERIC, Flag.REVERSE, Flag.WHOLE_ROWS, Flag.OUTPUT, Flag.FORMAT),
        "sort -n -r numbers.txt",
        "sort --rows -n -f price orders.csv");
  }

  @Override
  Command command(Arguments arguments) {
    if (arguments.has(Flag.WHOLE_ROWS)) {
      return new SortRows(arguments.has(Flag.REVERSE), records(arguments));
    }
    Query.Order order = arguments.has(Flag.REVERSE) ? Query.Order.KEY_DESCENDING : Query.Order.KEY;
    return new Listing(
        Listing.Rows.REPEATS, order, CountRange.ANY, Join.ALL, destination(arguments));
  }
}
