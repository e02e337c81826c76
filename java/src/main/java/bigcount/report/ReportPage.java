package bigcount.report;

import bigcount.base.Failure;
import bigcount.base.Sizes;
import bigcount.output.Chart;
import bigcount.output.Quoting;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** Builds report.html: one file, with no script and nothing to fetch. */
public final class ReportPage {
  /** A label and its count; {@code leads} marks the answer. */
  public record Bar(String label, long count, boolean leads) {}

  private static final int WIDTH = 900;
  private static final int HEIGHT = 300;
  private static final int BOTTOM = 28;
  private static final int GRID_LINES = 4;
  private static final int CHARACTER_WIDTH = 7;

  private final StringBuilder body = new StringBuilder();
  private final String title;

  public ReportPage(String title, String answer) {
    this.title = Quoting.html(title);
    body.append("<h1>").append(this.title).append("</h1>\n");
    body.append("<p class=answer>").append(Quoting.html(answer)).append("</p>\n");
  }

  public void addFigures(List<Bar> figures) {
    body.append("<dl>\n");
    for (Bar figure : figures) {
      body.append("<div><dt>").append(Quoting.html(figure.label())).append("</dt><dd>");
      body.append(Sizes.grouped(figure.count())).append("</dd></div>\n");
    }
    body.append("</dl>\n");
  }

  /** Upright bars in key order, from a baseline of zero. */
  public void addHistogram(String heading, List<Bar> bars, String axisNote) {
    long step = roundStep(highest(bars));
    int left = CHARACTER_WIDTH * Sizes.grouped(step * GRID_LINES).length() + 12;
    double scale = (HEIGHT - BOTTOM - 10.0) / step / GRID_LINES;
    body.append("<h2>").append(Quoting.html(heading)).append("</h2>\n");
    body.append(
        "<svg role=img aria-label=histogram viewBox=\"0 0 " + WIDTH + " " + HEIGHT + "\">\n");
    for (int line = 0; line <= GRID_LINES; line++) {
      String y = Sizes.twoPlaces(HEIGHT - BOTTOM - scale * step * line);
      body.append("<path d=\"M" + left + " " + y + "H" + WIDTH + "\"/>");
      body.append("<text x=" + (left - 6) + " y=" + y + " dy=4 text-anchor=end>");
      body.append(Sizes.grouped(step * line)).append("</text>\n");
    }
    addColumns(bars, left, scale);
    body.append("</svg>\n<p class=note>").append(Quoting.html(axisNote)).append("</p>\n");
  }

  private void addColumns(List<Bar> bars, int left, double scale) {
    double pitch = Math.min(90, (double) (WIDTH - left) / bars.size());
    int longest = 0;
    for (Bar bar : bars) {
      longest = Math.max(longest, bar.label().length());
    }
    int labelWidth = CHARACTER_WIDTH * longest + 14;
    int labelEvery = (int) Math.ceil(labelWidth / pitch);
    for (int index = 0; index < bars.size(); index++) {
      Bar bar = bars.get(index);
      double height = bar.count() == 0 ? 0 : Math.max(1, scale * bar.count());
      double middle = left + pitch * (index + 0.5);
      body.append(bar.leads() ? "<rect class=leads" : "<rect");
      body.append(
          " x="
              + Sizes.twoPlaces(middle - 0.42 * pitch)
              + " width="
              + Sizes.twoPlaces(0.84 * pitch));
      body.append(
          " y=" + Sizes.twoPlaces(HEIGHT - BOTTOM - height) + " height=" + Sizes.twoPlaces(height));
      body.append(
          "><title>"
              + Quoting.html(bar.label())
              + ": "
              + Sizes.grouped(bar.count())
              + "</title></rect>\n");
      if (index % labelEvery == 0 && middle + labelWidth / 2.0 - 7 <= WIDTH) {
        body.append(
            "<text x=" + Sizes.twoPlaces(middle) + " y=" + (HEIGHT - 10) + " text-anchor=middle>");
        body.append(Quoting.html(bar.label())).append("</text>\n");
      }
    }
  }

  /** The smallest of 1, 2, 5, 10, ... whose grid reaches the highest bar. */
  private static long roundStep(long highest) {
    long needed = 1 + (highest - 1) / GRID_LINES;
    for (long power = 1; ; power *= 10) {
      for (int factor : new int[] {1, 2, 5}) {
        if (power * factor >= needed) {
          return Math.min(power * factor, Long.MAX_VALUE / GRID_LINES);
        }
      }
    }
  }

  private static long highest(List<Bar> bars) {
    long highest = 1;
    for (Bar bar : bars) {
      highest = Math.max(highest, bar.count());
    }
    return highest;
  }

  public void addTable(String heading, List<Bar> bars, Chart chart) {
    body.append("<h2>").append(Quoting.html(heading)).append("</h2>\n<table>\n");
    body.append("<tr><th>Key<th class=n>Count<th class=n>Share<th>\n");
    for (Bar bar : bars) {
      body.append("<tr><td class=key>").append(Quoting.html(bar.label()));
      body.append("<td class=n>").append(Sizes.grouped(bar.count()));
      body.append("<td class=n>").append(chart.share(bar.count()));
      body.append("<td class=bar><div").append(bar.leads() ? " class=leads" : "");
      body.append(
          " style=\"width:"
              + Sizes.twoPlaces(100.0 * bar.count() / chart.highest())
              + "%\"></div>\n");
    }
    body.append("</table>\n<p class=note>Every key is in <a href=counts.tsv>counts.tsv</a>.</p>\n");
  }

  public String render() {
    try {
      String style = IOUtils.resourceToString("/bigcount/report.css", StandardCharsets.UTF_8);
      return "<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n"
          + "<meta name=viewport content=\"width=device-width, initial-scale=1\">\n"
          + ("<title>" + title + "</title>\n<style>\n" + style + "</style>\n")
          + ("<main>\n" + body + "</main>\n</html>\n");
    } catch (IOException e) {
      throw Failure.cannot("read the report's style from the jar", e);
    }
  }
}
