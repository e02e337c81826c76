package bigcount.print.report;

import bigcount.base.Decimals;
import bigcount.base.Sizes;
import bigcount.engine.top.GroupTotals;
import bigcount.print.Chart;
import bigcount.print.Quoting;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;

/**
 * An HTML table whose rows have some labels, a weight, its share and a bar.
 *
 * @param titles those of the labels
 * @param ofKeys whether the rows are keys, of which the highest stand out, and not groups
 */
record BarTable(StringBuilder html, List<String> titles, GroupTotals totals, boolean ofKeys) {
  /** A longer number may break across lines. */
  private static final int LONGEST_UNBROKEN = 20;

  private static final int MOST_PLACES_PADDED = 4;

  /** Between the head and the foot, one row stands for so many {@code others}, if there are any. */
  void append(String weightTitle, List<Entry> head, long others, List<Entry> foot) {
    BigDecimal rest = totals.weight;
    int places = paddedPlaces(rest);
    for (Entry row : Stream.concat(head.stream(), foot.stream()).toList()) {
      rest = rest.subtract(row.weight());
      places = Math.max(places, paddedPlaces(row.weight()));
    }
    html.append("<div class=table><table>\n<tr>");
    titles.forEach(title -> html.append("<th>").append(Quoting.html(title)));
    html.append("<th class=n>").append(Quoting.html(weightTitle));
    html.append(Chart.share(totals.weight, totals).isEmpty() ? "" : "<th class=\"n share\">Share");
    html.append("<th class=bar>");
    appendRows(head, places);
    if (others > 0) {
      String label = Sizes.amount(others, ofKeys ? "other key" : "other group");
      html.append("\n<tr class=rest><td colspan=" + titles.size() + ">" + label);
      appendWeight(rest, places);
    }
    appendRows(foot, places);
    html.append("\n</table></div>\n");
  }

  /** Sums get the same decimal places so that they line up, unless those are many. */
  private static int paddedPlaces(BigDecimal weight) {
    int places = weight.stripTrailingZeros().scale();
    return places < 0 || places > MOST_PLACES_PADDED ? 0 : places;
  }

  private void appendRows(List<Entry> rows, int places) {
    // Bars start at zero, with room to its left for the lowest sum.
    BigDecimal left = totals.lowest.min(BigDecimal.ZERO);
    BigDecimal span = totals.highest.max(BigDecimal.ZERO).subtract(left);
    for (Entry row : rows) {
      html.append("\n<tr>");
      row.labels().forEach(label -> html.append("<td class=key>").append(Quoting.html(label)));
      BigDecimal weight = row.weight();
      appendWeight(weight, places);
      if (weight.signum() != 0) {
        boolean leads = ofKeys && weight.compareTo(totals.highest) == 0;
        double start = Decimals.ratio(weight.min(BigDecimal.ZERO).subtract(left), span);
        html.append(weight.signum() < 0 ? "<div class=loss" : leads ? "<div class=leads" : "<div");
        html.append(" style=\"margin-left:" + Sizes.percent(start));
        html.append(";width:" + Sizes.percent(Decimals.ratio(weight.abs(), span)) + "\"></div>");
      }
    }
  }

  private void appendWeight(BigDecimal weight, int places) {
    String number = Wording.number(weight, places);
    html.append(number.length() > LONGEST_UNBROKEN ? "<td class=\"n long\">" : "<td class=n>");
    String share = Chart.share(weight, totals);
    html.append(number).append(share.isEmpty() ? "" : "<td class=\"n share\">" + share);
    html.append("<td class=bar>");
  }
}
