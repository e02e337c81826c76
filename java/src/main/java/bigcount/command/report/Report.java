package bigcount.command.report;

import bigcount.base.ByteBuilder;
import bigcount.command.Command;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.top.TopKeys;
import bigcount.format.Layout;
import bigcount.io.output.Output;
import bigcount.io.output.StagedSet;
import bigcount.io.source.Source;
import bigcount.print.Destination;
import bigcount.print.Format;
import bigcount.print.TableStyle;
import bigcount.print.UnsplitList;
import bigcount.print.report.Findings;
import bigcount.print.report.ReportPage;
import bigcount.print.report.ScreenReport;
import bigcount.print.report.SummaryJson;
import bigcount.query.Query;
import bigcount.value.key.KeyShape;
import java.nio.file.Path;
import java.util.List;

/** report: the answer and a chart on the screen, and counts.tsv, summary.json and report.html. */
public record Report(int shown, Path folder) implements Command {
  public static final int MOST_SHOWN = 1000;

  private static final String COUNTS = "counts.tsv";
  private static final String SUMMARY = "summary.json";
  private static final String PAGE = "report.html";

  @Override
  public Query query() {
    return Query.of(Query.Rows.COUNTS).orderedBy(Query.Order.WEIGHT).withShares(true);
  }

  @Override
  public void check(List<Source> inputs) {
    StagedSet.check(folder, List.of(COUNTS, SUMMARY, PAGE), inputs);
  }

  @Override
  public Result answer(MergeInput mergeInput, List<Layout> layouts) {
    UnsplitList.remarkOn(mergeInput, layouts);
    Output.open(null, null).drain(new ScreenReport(writeFiles(mergeInput)).render(folder));
    return Result.DONE;
  }

  /** The three files appear together or not at all. */
  public Findings writeFiles(MergeInput mergeInput) {
    try (StagedSet files = new StagedSet(folder, "report-unfinished", mergeInput.scratch())) {
      Findings findings = new Findings(mergeInput, query(), shown);
      try (Output counts = files.open(COUNTS);
          Output summary = files.open(SUMMARY);
          Output page = files.open(PAGE)) {
        KeyShape keys = mergeInput.keys();
        Destination file = new Destination(folder.resolve(COUNTS), Format.TSV, false);
        TableStyle style = file.keyStyle(keys, List.of(TableStyle.weightName(keys)));
        new TopKeys(mergeInput, query().withShares(false))
            .print(style::newPrinter, style.header(), counts);
        new SummaryJson(findings, summary).write();
        page.drain(new ByteBuilder(0).add(new ReportPage(findings).render()));
      }
      files.publish(() -> {});
      return findings;
    }
  }
}
