package bigcount.print.report;

import bigcount.print.Quoting;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;

/**
 * Lays out the series of a {@link Timeline} along one axis, on which equal times are equally wide.
 */
final class TimePlot {
  private static final int MOST_TICKS = 8;

  private final StringBuilder html;
  private final TimeStep step;
  private final LocalDateTime from;
  private final LocalDateTime to;
  private final NavigableSet<Long> periods;

  TimePlot(Timeline timeline, StringBuilder html) {
    this.html = html;
    step = timeline.step();
    periods = timeline.all.periods().navigableKeySet();
    from = step.start(periods.first());
    to = step.start(periods.last() + 1);
  }

  private double place(long period) {
    return place(step.start(period));
  }

  private double place(LocalDateTime time) {
    return (double) ChronoUnit.MINUTES.between(from, time) / ChronoUnit.MINUTES.between(from, to);
  }

  void drawBars(Timeline.Series series, String description) {
    Plot plot = new Plot(html, description, series.periods().values());
    String length = step.amount() > 1 ? step.inWords() + " from " : "";
    for (long period : periods) {
      String label = length + step.label(period);
      plot.addColumn(place(period), place(period + 1), label, series.periods().get(period), false);
    }
    finish(plot);
  }

  /** A line has a point in each period that has any record, and breaks where periods have none. */
  void drawLines(List<Timeline.Series> lines, String description) {
    List<BigDecimal> values = new ArrayList<>();
    html.append("<ul class=legend>\n");
    for (int line = 0; line < lines.size(); line++) {
      values.addAll(lines.get(line).periods().values());
      html.append("<li class=k" + line + ">" + Quoting.html(lines.get(line).name()));
      html.append(" <span>" + Wording.number(lines.get(line).total()) + "</span>\n");
    }
    Plot plot = new Plot(html.append("</ul>\n"), description, values);
    plot.addLines(lines, line -> path(line, plot));
    finish(plot);
  }

  private String path(Timeline.Series series, Plot plot) {
    long usualGap = Long.MAX_VALUE;
    for (long period : periods.headSet(periods.last())) {
      usualGap = Math.min(usualGap, periods.higher(period) - period);
    }
    StringBuilder path = new StringBuilder();
    for (long period : periods) {
      double middle = (place(period) + place(period + 1)) / 2;
      BigDecimal weight = series.periods().getOrDefault(period, BigDecimal.ZERO);
      path.append(plot.point(middle, weight, periods.contains(period - usualGap)));
    }
    return path.toString();
  }

  private void finish(Plot plot) {
    TimeStep ticks = tickStep();
    // A label such as 2022-05 that names a whole bar stands under its middle.
    boolean centred =
        step.amount() == 1 && (ticks.unit() == step.unit() || step.unit() == ChronoUnit.DAYS);
    for (long tick = ticks.periodOf(from); ticks.start(tick).isBefore(to); tick++) {
      LocalDateTime time = ticks.start(tick);
      if (time.isBefore(from)) {
        continue;
      }
      String day = time.toLocalDate().toString();
      if (ticks.unit().isTimeBased()) {
        plot.addTick(tick, place(time), time.toLocalTime().toString(), day);
      } else {
        LocalDateTime end = centred ? time.plus(1, step.unit()) : time;
        // Among shorter bars, 2022-05 alone could be taken for the middle of May.
        boolean asDay = step.unit().compareTo(ChronoUnit.DAYS) <= 0;
        plot.addTick(tick, (place(time) + place(end)) / 2, asDay ? day : ticks.label(tick), "");
      }
    }
    plot.finish();
  }

  /** The shortest that is no finer than the bars and leaves room for its labels. */
  private TimeStep tickStep() {
    for (TimeStep ticks : TimeStep.OF_LABELS) {
      // Three firsts of a month are easier to read than every other Monday.
      boolean monthsWillDo = ticks.unit() == ChronoUnit.DAYS && from.plusDays(91).isBefore(to);
      if (!monthsWillDo
          && ticks.unit().compareTo(step.unit()) >= 0
          && ticks.periodOf(to.minusMinutes(1)) - ticks.periodOf(from) < MOST_TICKS) {
        return ticks;
      }
    }
    throw new IllegalStateException("years have four digits");
  }
}
