package bigcount.print.report;

import bigcount.base.Sizes;
import bigcount.print.Quoting;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * Upright bars from a line of zero, or lines, as SVG. Places along the axis run from 0 to 1 and are
 * written as percentages, so that the plot fits any screen and its text keeps its size.
 */
final class Plot {
  private record Column(double from, double to, String label, BigDecimal value, boolean leads) {}

  /** {@code joined} says whether a line leads to it from the point before. */
  record Point(double at, BigDecimal value, boolean joined) {}

  private record Line(String label, List<Point> points) {}

  private record Tick(long number, double at, String label, String secondLine) {}

  /** In pixels, as are the widths of a plot on the narrowest wide screen and on a phone. */
  private static final int CHARACTER_WIDTH = 7;

  private static final int WIDE = 620;
  private static final int NARROW = 260;
  private static final int TOP = 10;
  private static final int BOTTOM = 38;
  private static final int GRID_LINES = 5;

  private final List<Column> columns = new ArrayList<>();
  private final List<Line> series = new ArrayList<>();
  private final List<Tick> ticks = new ArrayList<>();
  private BigDecimal lowest = BigDecimal.ZERO;
  private BigDecimal highest = BigDecimal.ZERO;
  private boolean fractions;

  /** Counts in bins. The labels stand at round numbers. */
  static Plot of(Histogram histogram) {
    Plot plot = new Plot();
    Bins bins = histogram.bins();
    double pitch = Math.min(0.1, 1.0 / bins.count());
    int longest = 0;
    for (int index = 0; index < bins.count(); index++) {
      longest = Math.max(longest, Histogram.label(bins.start(index)).length());
    }
    BigDecimal crowded = BigDecimal.valueOf((int) (labelWidth(longest) / (pitch * WIDE)));
    BigDecimal every = Bins.of(BigDecimal.ZERO, crowded, false, 1).width();
    for (int index = 0; index < bins.count(); index++) {
      String label = Histogram.label(bins.start(index));
      BigDecimal count = BigDecimal.valueOf(histogram.counts()[index]);
      plot.addColumn(index * pitch, (index + 1) * pitch, label, count, histogram.leads()[index]);
      BigInteger[] tick =
          bins.start(index)
              .divide(bins.width())
              .toBigInteger()
              .divideAndRemainder(every.toBigInteger());
      if (tick[1].signum() == 0) {
        plot.addTick(
            tick[0].longValue(), (index + (bins.oneValueEach() ? 0.5 : 0)) * pitch, label, "");
      }
    }
    return plot;
  }

  private static int labelWidth(int characters) {
    return CHARACTER_WIDTH * characters + 12;
  }

  void addColumn(double from, double to, String label, BigDecimal value, boolean leads) {
    columns.add(new Column(from, to, label, value, leads));
    makeRoomFor(value);
  }

  /** Lines take the page's colours in the order in which they are added. */
  void addLine(String label, List<Point> points) {
    series.add(new Line(label, points));
    for (Point point : points) {
      makeRoomFor(point.value);
    }
  }

  private void makeRoomFor(BigDecimal value) {
    lowest = lowest.min(value);
    highest = highest.max(value);
    fractions |= value.scale() > 0;
  }

  /** Ticks come from left to right, about evenly. A phone shows those with the roundest numbers. */
  void addTick(long number, double at, String label, String secondLine) {
    ticks.add(new Tick(number, at, label, secondLine));
  }

  /** {@code height} is that of the grid, in pixels. */
  void appendTo(StringBuilder html, String description, int height) {
    Bins grid = Bins.of(lowest, highest, fractions, height < 150 ? 3 : GRID_LINES);
    // A highest bar that ends on a line needs no line above it.
    int lines = grid.count();
    lines -= lines > 1 && grid.start(lines - 1).compareTo(highest) == 0 ? 1 : 0;
    BigDecimal top = grid.start(lines);
    BigDecimal span = top.subtract(grid.start());
    html.append("<div class=plot><svg role=img height=" + (TOP + height + BOTTOM));
    html.append(" aria-label=\"" + Quoting.html(description) + "\">\n");
    for (int line = 0; line <= lines; line++) {
      String y = Sizes.twoPlaces(TOP + height - (double) height * line / lines);
      html.append(grid.start(line).signum() == 0 ? "<line class=axis" : "<line");
      html.append(" x2=100% y1=" + y + " y2=" + y + " /><text class=y x=-6 y=" + y + " dy=4>");
      html.append(gridLabel(grid.start(line))).append("</text>\n");
    }
    double zero = TOP + height * Wording.ratio(top, span);
    for (Column column : columns) {
      appendColumn(column, zero, height * Wording.ratio(column.value.abs(), span), html);
    }
    if (!series.isEmpty()) {
      appendLines(top, span, height, html);
    }
    appendTicks(TOP + height, html);
    html.append("</svg></div>\n");
  }

  /**
   * A path takes no percentages, so it lies in a box that is stretched. The first is drawn last.
   */
  private void appendLines(BigDecimal top, BigDecimal span, int height, StringBuilder html) {
    html.append(
        "<svg y="
            + TOP
            + " height="
            + height
            + " viewBox=\"0 0 100 100\" preserveAspectRatio=none>\n");
    for (int index = series.size() - 1; index >= 0; index--) {
      html.append("<path class=k" + index + " d=\"");
      for (Point point : series.get(index).points) {
        String place =
            Sizes.twoPlaces(100 * point.at)
                + " "
                + Sizes.twoPlaces(100 * Wording.ratio(top.subtract(point.value), span));
        // A point with no neighbours still shows, as a line of no length with round ends.
        html.append(point.joined ? "L" + place : "M" + place + "h0");
      }
      html.append("\"><title>" + Quoting.html(series.get(index).label) + "</title></path>\n");
    }
    html.append("</svg>\n");
  }

  /** Lines stand at round numbers, so a suffix or an exponent loses nothing. */
  private static String gridLabel(BigDecimal value) {
    BigDecimal round = value.stripTrailingZeros();
    int thousands = (round.precision() - round.scale() - 1) / 3;
    if (thousands > 4 || round.scale() > 5) {
      return round.toString();
    }
    return thousands < 2
        ? Wording.number(round)
        : Wording.number(round.movePointLeft(3 * thousands)) + "MBT".charAt(thousands - 2);
  }

  private static void appendColumn(Column column, double zero, double size, StringBuilder html) {
    int sign = column.value.signum();
    double height = sign == 0 ? 0 : Math.max(1, size);
    double pitch = column.to - column.from;
    // Thin bars touch, since gaps of less than a pixel would only shimmer.
    double gap = pitch < 0.006 ? 0 : 0.08 * pitch;
    html.append(column.leads ? "<rect class=leads" : sign < 0 ? "<rect class=loss" : "<rect");
    html.append(" x=" + percent(column.from + gap) + " width=" + percent(pitch - 2 * gap));
    html.append(" y=" + Sizes.twoPlaces(sign < 0 ? zero : zero - height));
    html.append(" height=" + Sizes.twoPlaces(height) + "><title>" + Quoting.html(column.label));
    html.append(": " + Wording.number(column.value) + "</title></rect>\n");
  }

  private void appendTicks(int y, StringBuilder html) {
    int longest = 0;
    for (Tick tick : ticks) {
      longest = Math.max(longest, Math.max(tick.label.length(), tick.secondLine.length()));
    }
    double apart = ticks.size() < 2 ? 1 : ticks.get(1).at - ticks.get(0).at;
    int everyOnPhone = (int) Math.ceil(labelWidth(longest) / (apart * NARROW));
    for (Tick tick : ticks) {
      String x = percent(tick.at);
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
  }

  static String percent(double fraction) {
    return Sizes.twoPlaces(100 * fraction) + "%";
  }
}
