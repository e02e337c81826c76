package bigcount.print.report;

import bigcount.base.Decimals;
import bigcount.base.Sizes;
import bigcount.print.Quoting;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/**
 * Upright bars from a line of zero, or lines, as SVG. Places along the axis run from 0 to 1 and are
 * written as percentages, so that the plot fits any screen and its text keeps its size.
 */
final class Plot {

  private record Tick(long number, double at, String label, String secondLine) {}

  /** In pixels, as are the widths of a plot on the narrowest wide screen and on a phone. */
  private static final int CHARACTER_WIDTH = 7;

  private static final int WIDE = 620;
  private static final int NARROW = 260;
  private static final int TOP = 10;
  private static final int HEIGHT = 220;
  private static final int BOTTOM = 38;
  private static final int GRID_LINES = 5;

  private final StringBuilder html;
  private final List<Tick> ticks = new ArrayList<>();

  /** The value at the grid's top, and the difference to its bottom. */
  private final BigDecimal top;

  private final BigDecimal span;

  /** Draws a grid that has room for the values. */
  Plot(StringBuilder html, String description, Collection<BigDecimal> values) {
    this.html = html;

    BigDecimal lowest = Collections.min(values).min(BigDecimal.ZERO);
    BigDecimal highest = Collections.max(values).max(BigDecimal.ZERO);
    boolean fractions = values.stream().anyMatch(value -> value.scale() > 0);
    Bins grid = Bins.equal(lowest, highest, fractions, GRID_LINES);
    // A highest bar that ends on a line needs no line above it.
    int lines = grid.count();
    lines -= lines > 1 && grid.start(lines - 1).compareTo(highest) == 0 ? 1 : 0;
    top = grid.start(lines);
    span = top.subtract(grid.start(0));
    html.append("<div class=plot><svg role=img height=" + (TOP + HEIGHT + BOTTOM));
    html.append(" aria-label=\"" + Quoting.html(description) + "\">\n");
    for (int line = 0; line <= lines; line++) {
      String y = Sizes.twoPlaces(TOP + HEIGHT - (double) HEIGHT * line / lines);
      html.append(grid.start(line).signum() == 0 ? "<line class=axis" : "<line");
      html.append(" x2=100% y1=" + y + " y2=" + y + " /><text class=y x=-6 y=" + y + " dy=4>");
      html.append(gridLabel(grid.start(line))).append("</text>\n");
    }
  }

  /**
   * Draws counts in bins of this width, and marks those that lead. Labels stand at round numbers.
   */
  static void draw(Histogram histogram, BigDecimal width, BitSet leading, StringBuilder html) {
    Bins bins = histogram.bins();
    List<BigDecimal> counts =
        Arrays.stream(histogram.counts()).mapToObj(BigDecimal::valueOf).toList();
    List<String> labels = bins.starts().stream().limit(bins.count()).map(Histogram::label).toList();
    Plot plot = new Plot(html, "histogram", counts);
    double pitch = Math.min(0.1, 1.0 / bins.count());
    int longest = labels.stream().mapToInt(String::length).max().orElseThrow();
    BigDecimal crowded = BigDecimal.valueOf((int) (labelWidth(longest) / (pitch * WIDE)));
    BigDecimal every = Bins.roundWidth(crowded, false, 1).multiply(width);
    for (int bin = 0; bin < bins.count(); bin++) {
      plot.addColumn(
          bin * pitch, (bin + 1) * pitch, labels.get(bin), counts.get(bin), leading.get(bin));
      BigDecimal[] tick = bins.start(bin).divideAndRemainder(every);
      if (tick[1].signum() == 0) {
        double at = (bin + (bins.oneValueEach() ? 0.5 : 0)) * pitch;
        plot.addTick(tick[0].longValue(), at, labels.get(bin), "");
      }
    }
    plot.finish();
  }

  private static int labelWidth(int characters) {
    return CHARACTER_WIDTH * characters + 12;
  }

  /** Ticks come from left to right, about evenly. A phone shows those with the roundest numbers. */
  void addTick(long number, double at, String label, String secondLine) {
    ticks.add(new Tick(number, at, label, secondLine));
  }

  /**
   * Draws a line for each label, in the page's colours, and the first on top. A path takes no
   * percentages, so it lies in a box that is stretched.
   */
  void addLines(List<Timeline.Series> lines, Function<Timeline.Series, String> paths) {
    html.append("<svg y=" + TOP + " height=" + HEIGHT);
    html.append(" viewBox=\"0 0 100 100\" preserveAspectRatio=none>\n");
    for (int line = lines.size() - 1; line >= 0; line--) {
      html.append("<path class=k" + line + " d=\"" + paths.apply(lines.get(line)));
      html.append("\"><title>" + Quoting.html(lines.get(line).name()) + "</title></path>\n");
    }
    html.append("</svg>\n");
  }

  /** A point of a path. {@code joined} says whether a line leads to it from the point before. */
  String point(double at, BigDecimal value, boolean joined) {
    double down = Decimals.ratio(top.subtract(value), span);
    String place = Sizes.twoPlaces(100 * at) + " " + Sizes.twoPlaces(100 * down);
    // A point with no neighbours still shows, as a line of no length with round ends.
    return joined ? "L" + place : "M" + place + "h0";
  }

  /** Lines stand at round numbers, so a suffix or an exponent loses nothing. */
  private static String gridLabel(BigDecimal value) {
    BigDecimal round = value.stripTrailingZeros();
    int thousands = Bins.power(round) / 3;
    if (thousands > 4 || round.scale() > 5) {
      return round.toString();
    }
    return thousands < 2
        ? Wording.number(round)
        : Wording.number(round.movePointLeft(3 * thousands)) + "MBT".charAt(thousands - 2);
  }

  void addColumn(double from, double to, String label, BigDecimal value, boolean leads) {
    int sign = value.signum();
    double zero = TOP + HEIGHT * Decimals.ratio(top, span);
    double size = sign == 0 ? 0 : Math.max(1, HEIGHT * Decimals.ratio(value.abs(), span));
    // Thin bars touch, since gaps of less than a pixel would only shimmer.
    double gap = to - from < 0.006 ? 0 : 0.08 * (to - from);
    html.append(leads ? "<rect class=leads" : sign < 0 ? "<rect class=loss" : "<rect");
    html.append(" x=" + Sizes.percent(from + gap) + " width=" + Sizes.percent(to - from - 2 * gap));
    html.append(" y=" + Sizes.twoPlaces(sign < 0 ? zero : zero - size));
    html.append(" height=" + Sizes.twoPlaces(size) + "><title>" + Quoting.html(label));
    html.append(": " + Wording.number(value) + "</title></rect>\n");
  }

  /** Draws the ticks, and ends the plot. */
  void finish() {
    int y = TOP + HEIGHT;
    int longest = 0;
    for (Tick tick : ticks) {
      longest = Math.max(longest, Math.max(tick.label.length(), tick.secondLine.length()));
    }
    double apart = ticks.size() < 2 ? 1 : ticks.get(1).at - ticks.get(0).at;
    int everyOnPhone = (int) Math.ceil(labelWidth(longest) / (apart * NARROW));
    for (Tick tick : ticks) {
      String x = Sizes.percent(tick.at);
      // Half of a label stands to the right of its tick, where the margin is narrow.
      double overhang = labelWidth(longest) / 2.0 - 36;
      if ((1 - tick.at) * WIDE < overhang) {
        break;
      }
      boolean onPhone = tick.number % everyOnPhone == 0 && (1 - tick.at) * NARROW >= overhang;
      html.append(onPhone ? "<g>" : "<g class=wide>");
      html.append("<line class=axis x1=" + x + " x2=" + x + " y1=" + y + " y2=" + (y + 5) + " />");
      html.append("<text x=" + x + " y=" + (y + 18) + ">" + Quoting.html(tick.label) + "</text>");
      if (!tick.secondLine.isEmpty()) {
        html.append("<text x=" + x + " y=" + (y + 33) + ">");
        html.append(Quoting.html(tick.secondLine) + "</text>");
      }
      html.append("</g>\n");
    }
    html.append("</svg></div>\n");
  }
}
