package bigcount.cli;

import bigcount.command.Command;
import bigcount.command.report.Report;
import java.util.List;

/** bigcount report. */
final class ReportSpec extends JobSpec {
  ReportSpec() {
    super(
        "-o DIR [FILE...]",
        "show the leading keys, sums or groups, and write counts.tsv, summary.json and report.html",
        List.of(Flag.SUM, Flag.BY, Flag.FOLDER, Flag.ROWS),
        "report --each --numeric -o results/ages User.dat",
        "report --log -f page --by day -o pages access.log");
  }

  @Override
  Command command(Arguments arguments) {
    arguments.require(Flag.FOLDER);
    return new Report(
        (int) arguments.number(Flag.ROWS, 1, Report.MOST_SHOWN, DEFAULT_ROWS),
        arguments.path(Flag.FOLDER));
  }
}
