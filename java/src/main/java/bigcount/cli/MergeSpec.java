package bigcount.cli;

import java.util.List;

/** bigcount merge. */
final class MergeSpec extends CountSpec {
  MergeSpec() {
    super(
        "[FILE...]",
        "add up count files, COUNT<TAB>KEY tables and uniq -c output",
        List.of(
            Flag.ROWS,
            Flag.IGNORE_CASE,
            Flag.TRIM,
            Flag.NUMERIC,
            Flag.HEADER,
            Flag.NO_HEADER,
            Flag.SKIP_LINES,
            Flag.FOOTER,
            Flag.INPUT,
            Flag.EXPLAIN,
            Flag.SKIP_BAD,
            Flag.OUTPUT,
            Flag.ORDER,
            Flag.FORMAT,
            Flag.CHART,
            Flag.SAVE),
        "merge -n 10 monday.counts tuesday.tsv",
        "merge --save week.counts *day.counts");
  }

  @Override
  boolean takes(Flag shared) {
    return shared.group == Flag.Group.RUN;
  }
}
