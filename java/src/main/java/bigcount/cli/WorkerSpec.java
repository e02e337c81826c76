package bigcount.cli;

import java.util.List;

/** bigcount worker. */
final class WorkerSpec extends CountSpec {
  WorkerSpec() {
    super(
        "[FILE...]",
        "as count, for the bare jar; -o writes a count file for merge",
        List.of(Flag.SUM, Flag.BY, Flag.ROWS, Flag.COUNT_FILE, Flag.ORDER, Flag.FORMAT, Flag.CHART),
        "worker --each -o part1.counts part1.dat");
  }
}
