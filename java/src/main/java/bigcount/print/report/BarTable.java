package bigcount.print.report;

import bigcount.base.Sizes;
import bigcount.engine.top.GroupTotals;
import bigcount.print.Quoting;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** An HTML table whose rows have some labels, a weight, its share and a bar. */
final class BarTable {
  private record Line(List<String> labels, BigDecimal weight, boolean leads) {}

  /** A longer number may break across lines. */
  private static final int LONGEST_UNBROKEN = 20;

  private static final int MOST_PLACES_PADDED = 4;

  private final GroupTotals totals;
  private final List<Line> lines = new ArrayList<>();
  private String othersLabel;
  private int othersPlace = -1;

  BarTable(GroupTotals totals) {
    this.totals = totals;
  }

  void addRow(Entry entry, boolean leads) {
    lines.add(new Line(entry.labels(), entry.weight(), leads));
  }

  /** One row for the things that are left out, if any. It gets what no other row has. */
  void addOthers(long count, String thing) {
    othersLabel = Sizes.amount(count, "other " + thing);
    othersPlace = count > 0 ? lines.size() : -1;
  }

  void appendTo(StringBuilder html, List<String> titles, String weightTitle) {
    BigDecimal rest = totals.weight;
    int places = paddedPlaces(rest);
    for (Line line : lines) {
      rest = rest.subtract(line.weight);
      places = Math.max(places, paddedPlaces(line.weight));
    }
    html.append("<div class=table><table>\n<tr>");
    titles.forEach(title -> html.append("<th>").append(Quoting.html(title)));
    html.append("<th class=n>").append(Quoting.html(weightTitle));
    html.append(Wording.hasShares(totals) ? "<th class=\"n share\">Share" : "");
    html.append("<th class=bar>");
    for (int index = 0; index <= lines.size(); index++) {
      if (index == othersPlace) {
        html.append("\n<tr class=rest><td colspan=" + titles.size() + ">" + othersLabel);
        appendWeight(rest, places, html);
      }
      if (index < lines.size()) {
        appendLine(lines.get(index), places, html);
      }
    }
    html.append("\n</table></div>\n");
  }

  /** Sums get the same decimal places so that they line up, unless those are many. */
  private static int paddedPlaces(BigDecimal weight) {
    int places = weight.stripTrailingZeros().scale();
    return places < 0 || places > MOST_PLACES_PADDED ? 0 : places;
  }

  private void appendLine(Line line, int places, StringBuilder html) {
    html.append("\n<tr>");
    line.labels.forEach(label -> html.append("<td class=key>").append(Quoting.html(label)));
    appendWeight(line.weight, places, html);
    int sign = line.weight.signum();
    if (sign != 0) {
      // Bars start at zero, with room to its left for the lowest sum.
      BigDecimal left = totals.lowest.min(BigDecimal.ZERO);
      BigDecimal span = totals.highest.max(BigDecimal.ZERO).subtract(left);
      BigDecimal start = line.weight.min(BigDecimal.ZERO).subtract(left);
      html.append(sign < 0 ? "<div class=loss" : line.leads ? "<div class=leads" : "<div");
      html.append(" style=\"margin-left:" + Plot.percent(Wording.ratio(start, span)));
      html.append(";width:" + Plot.percent(Wording.ratio(line.weight.abs(), span)) + "\"></div>");
    }
  }

  private void appendWeight(BigDecimal weight, int places, StringBuilder html) {
    String number = Wording.number(weight, places);
    html.append(number.length() > LONGEST_UNBROKEN ? "<td class=\"n long\">" : "<td class=n>");
    html.append(number);
    if (Wording.hasShares(totals)) {
      html.append("<td class=\"n share\">").append(Wording.share(weight, totals));
    }
    html.append("<td class=bar>");
  }
}
