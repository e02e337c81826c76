package bigcount.cli;

import bigcount.command.Command;
import bigcount.command.Listing;
import bigcount.listing.CountRange;
import bigcount.merge.Join;
import java.util.List;

/** bigcount sort. */
final class SortSpec extends JobSpec {
  SortSpec() {
    super("[FILE...]", "print every key in order, repeats kept", "sort -n -r numbers.txt");
  }

  @Override
  List<Flag> ownFlags() {
    return List.of(Flag.SORT_NUMERIC, Flag.REVERSE, Flag.OUTPUT, Flag.FORMAT);
  }

  @Override
  Command command(Arguments arguments) {
    Listing.Arrangement arrangement =
        arguments.has(Flag.REVERSE) ? Listing.Arrangement.REVERSE : Listing.Arrangement.KEY;
    return new Listing(
        Listing.Rows.REPEATS, arrangement, CountRange.ANY, Join.ALL, destination(arguments));
  }
}
