package bigcount.print.report;

import bigcount.base.ByteBuilder;
import bigcount.base.Sizes;
import bigcount.base.Utf8;
import bigcount.engine.top.GroupTotals;
import bigcount.engine.top.OneRow;
import bigcount.print.Chart;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What report prints: the answer, and a chart of all keys or of each of the first groups. */
public record ScreenReport(Findings findings) {
  /** It is empty if there are no keys. */
  public ByteBuilder render(Path folder) {
    ByteBuilder text = new ByteBuilder(0);
    if (findings.groups == 0) {
      return text;
    }
    Wording wording = new Wording(findings);
    text.add(wording.headline() + "\n" + wording.totals(findings.totals) + "\n\n");
    for (Group group : findings.first) {
      if (findings.keys.isGrouped()) {
        text.add(group.title() + ": " + wording.totals(group.totals()) + "\n");
      }
      addChart(group.first(findings.shown), group.totals(), text);
    }
    long more = findings.groups - findings.first.size();
    text.add(more > 0 ? "(" + Sizes.amount(more, "more group") + ")\n\n" : "");
    text.add("counts.tsv, summary.json and report.html are in ");
    return text.add(Utf8.visible(folder.toString())).add('\n');
  }

  private void addChart(List<Leader> shown, GroupTotals totals, ByteBuilder text) {
    BigDecimal rest = totals.weight;
    // A sum may have more decimal places than the total, so the rows set the width.
    List<BigDecimal> weights = new ArrayList<>(List.of(rest.stripTrailingZeros()));
    for (Leader leader : shown) {
      rest = rest.subtract(leader.weight());
      weights.add(leader.weight().stripTrailingZeros());
    }
    weights.add(rest.stripTrailingZeros());
    Chart chart = Chart.of(totals, weights);
    OneRow row = new OneRow();
    for (Leader leader : shown) {
      Chart.appendRow(
          chart.columns(leader.weight()), findings.leaderShape, leader.in(row), true, text);
    }
    chart.appendOthers(totals.keys - shown.size(), rest, text);
    text.add('\n');
  }
}
