package bigcount.print.report;

import bigcount.base.ByteBuilder;
import bigcount.base.Sizes;
import bigcount.base.Utf8;
import bigcount.print.Chart;
import java.nio.file.Path;

/** What report prints: the answer, and a chart of all keys or of each of the first groups. */
public record ScreenReport(Findings findings) {
  /** It is empty if there are no keys. */
  public ByteBuilder render(Path folder) {
    ByteBuilder text = new ByteBuilder(0);
    if (findings.groups == 0) {
      return text;
    }
    Wording wording = new Wording(findings, findings.keys);
    text.add(wording.headline() + "\n" + wording.totals(findings.totals) + "\n\n");
    for (Group group : findings.first) {
      if (findings.keys.isGrouped()) {
        text.add(group.entry().name() + ": " + wording.totals(group.totals()) + "\n");
      }
      Chart chart = new Chart(group.totals());
      for (Entry key : group.first(findings.shown)) {
        text.add(Chart.onScreen(chart.columns(key.weight()), key.name()));
      }
      text.add(chart.others() + "\n");
    }
    long more = findings.groups - findings.first.size();
    text.add(more > 0 ? "(" + Sizes.amount(more, "more group") + ")\n\n" : "");
    text.add("counts.tsv, summary.json and report.html are in ");
    return text.add(Utf8.visible(folder.toString())).add('\n');
  }
}
