package bigcount.print.report;

import bigcount.base.ByteBuilder;
import bigcount.base.Decimals;
import bigcount.base.Sizes;
import bigcount.base.Utf8;
import bigcount.engine.top.GroupTotals;
import bigcount.engine.top.OneRow;
import bigcount.print.Chart;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;

/** What report prints: the answer, and a chart of all keys or of each of the first groups. */
public record ScreenReport(Findings findings) {

  /** There must be at least one key. */
  public ByteBuilder render(Path folder) {
    ByteBuilder text = new ByteBuilder(0);
    Wording wording = new Wording(findings);
    text.add(wording.headline()).add('\n');
    text.add(wording.totals(findings.whole().totals())).add("\n\n");
    GroupSurvey groups = findings.groups();
    if (groups == null) {
      addChart(findings.whole(), text);
    } else {
      for (Group group : groups.first) {
        text.add(Wording.name(group) + ": " + wording.totals(group.totals()) + "\n");
        addChart(group, text);
      }
      if (groups.count > groups.first.size()) {
        text.add("(" + Sizes.amount(groups.count - groups.first.size(), "more group") + ")\n\n");
      }
    }
    text.add("counts.tsv, summary.json and report.html are in ");
    return text.add(Utf8.visible(folder.toString())).add('\n');
  }

  private void addChart(Group group, ByteBuilder text) {
    List<Leader> shown = group.first(findings.shown());
    GroupTotals totals = group.totals();
    BigDecimal rest = totals.weight();
    int width = Decimals.plain(totals.weight()).length();
    for (Leader leader : shown) {
      rest = rest.subtract(leader.weight());
      width = Math.max(width, Decimals.plain(leader.weight()).length());
    }
    // A sum may have more decimal places than the total, so the rows set the width.
    Chart chart = Chart.of(totals).withWidth(Math.max(width, Decimals.plain(rest).length()));
    OneRow row = new OneRow();
    for (Leader leader : shown) {
      Chart.appendRow(
          chart.columns(leader.weight()), findings.leaderShape(), leader.in(row), true, text);
    }
    chart.appendOthers(totals.keys - shown.size(), rest, text);
    text.add('\n');
  }
}
