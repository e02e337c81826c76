package bigcount.bench;

import java.util.List;

/** Bars of ratios on a logarithmic axis. They start at 1, so that a loss points the other way. */
final class Chart {
  private static final int WIDTH = 860;
  private static final int LEFT = 170;
  private static final int RIGHT = WIDTH - 60;
  private static final int TOP = 72;
  private static final int ROW = 18;
  private static final double LOWEST = 0.5;
  private static final double HIGHEST = 10;
  private static final double[] TICKS = {0.5, 1, 2, 5, 10};
  private static final String HEAD =
      """
      <svg xmlns="http://www.w3.org/2000/svg" width="%1$s" height="%2$s" viewBox="0 0 %1$s %2$s" \
      font-family="sans-serif" font-size="12" fill="#222">
      <rect width="100%%" height="100%%" fill="#fff"/>
      <text x="12" y="22" font-size="15" font-weight="bold">The fastest peer's time divided by bigcount's</text>
      <text x="12" y="41">To the right of 1x, bigcount is the faster. The axis is logarithmic.</text>
      """;

  private Chart() {}

  static String draw(List<Case> cases, Ledger ledger) {
    List<Case> rows = cases.stream().filter(row -> ledger.of(row).hasPeer()).toList();
    int bottom = TOP + rows.size() * ROW;
    StringBuilder svg = new StringBuilder(HEAD.formatted(WIDTH, bottom + 12));
    for (double tick : TICKS) {
      String stroke = tick == 1 ? "#888" : "#e2e2e2";
      svg.append(
          "<path d=\"M%s %sV%s\" stroke=\"%s\"/>\n".formatted(x(tick), TOP - 3, bottom, stroke));
      svg.append(text(x(tick), TOP - 8, "middle", Units.ratio(tick)));
    }
    for (int i = 0; i < rows.size(); i++) {
      svg.append(bar(rows.get(i), ledger.of(rows.get(i)), TOP + i * ROW));
    }
    return svg.append("</svg>\n").toString();
  }

  private static String bar(Case row, Result result, int y) {
    long start = x(Math.min(1, result.ratio()));
    long end = x(Math.max(1, result.ratio()));
    return text(LEFT - 8, y + 13, "end", row.shortName())
        + "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"12\" fill=\"#4a86c5\"/>\n"
            .formatted(start, y + 3, end - start)
        + text(end + 6, y + 13, "start", Units.ratio(result.ratio()));
  }

  private static String text(long x, int y, String anchor, String content) {
    return "<text x=\"%s\" y=\"%s\" text-anchor=\"%s\">%s</text>\n"
        .formatted(x, y, anchor, content);
  }

  private static long x(double ratio) {
    double share = Math.log(ratio / LOWEST) / Math.log(HIGHEST / LOWEST);
    return LEFT + Math.round(Math.max(0, Math.min(1, share)) * (RIGHT - LEFT));
  }
}
