package bigcount.value.time;

import bigcount.base.Batch;
import bigcount.base.Slices;
import bigcount.base.Vector;
import bigcount.value.Misfit;
import bigcount.value.ValueParser;
import bigcount.value.time.TimeStyle.DateOrder;
import java.time.Instant;
import java.time.ZoneId;
import java.time.zone.ZoneRules;

/**
 * The parser of times, which holds the last one read. Neighbouring records mostly have nearly the
 * same time, so it can remember a text and know those that are alike.
 */
public final class TimeParser extends ValueParser {
  private final TimeScanner in = new TimeScanner();

  /** Holds the time after a successful {@link #parse}. */
  public final ParsedTime time = in.time;

  private final TimeStyle style;
  private final TimeForms forms;
  private final AlikeTimes alike = new AlikeTimes();

  /** Each is null unless the style has one. */
  private final TimeFormat format;

  private final ZoneRules zone;
  private TimeProblem problem;

  public TimeParser() {
    this(TimeStyle.OPEN);
  }

  /** Fails if the style's format is malformed. */
  public TimeParser(TimeStyle style) {
    this.style = style;
    forms = new TimeForms(style, in);
    format = style.format().isEmpty() || style.isOfSteps() ? null : new TimeFormat(style, in);
    zone = style.zone().isEmpty() ? null : ZoneId.of(style.zone()).getRules();
  }

  /** Whether the bytes are one possible time that can be read in only one way. */
  public boolean parse(byte[] bytes, int from, int to) {
    alike.forget();
    in.start(bytes, from, to);
    problem = TimeProblem.NO_TIME;
    if (!(format == null ? forms.read() : format.read())) {
      return fail(format == null ? forms.problem : TimeProblem.OTHER_FORMAT);
    }
    time.zoned |= style.isUtc();
    if (!time.hasYear && (style.needsYear() || zone != null && time.zoned)) {
      return fail(TimeProblem.NO_YEAR);
    }
    if (zone == null || !time.tells(TimePrecision.HOUR)) {
      return true;
    }
    return time.hasNamedZone ? fail(TimeProblem.NAMED_ZONE) : !time.zoned || moveToZone();
  }

  /** False if the time is moved out of the calendar. */
  private boolean moveToZone() {
    long instant = time.localSeconds() - time.offsetSeconds;
    time.offsetSeconds = zone.getOffset(Instant.ofEpochSecond(instant)).getTotalSeconds();
    return time.setLocalSeconds(instant + time.offsetSeconds);
  }

  private boolean fail(TimeProblem why) {
    problem = why;
    return false;
  }

  @Override
  protected Misfit read(byte[] bytes, int from, int to, Vector into, int row) {
    if (alike.holds(bytes, from, to)) {
      if (zone == null) {
        in.rereadClock(bytes, from);
      }
    } else if (parse(bytes, from, to)) {
      remember(bytes, from, to, TimePrecision.HOUR);
    } else {
      return problem.misfit;
    }
    time.storeMoment(into, row);
    return null;
  }

  /** Why the last value was turned down. */
  public TimeProblem problem() {
    return problem;
  }

  /** Whether the last value was written as 3/7/2024 is, in a form that has two orders. */
  public boolean hasTwoOrders() {
    return forms.hasTwoOrders;
  }

  /** The only one of those in which it is a date, if there is just one. */
  public DateOrder shownOrder() {
    return forms.shownOrder;
  }

  /**
   * Until the next is parsed, texts are alike if they differ from the one that was just parsed only
   * in units below this one, and below the hour. With no unit, they must not differ at all.
   */
  public void remember(byte[] bytes, int from, int to, TimePrecision unit) {
    alike.remember(bytes, from, to);
    // Another zone's hours may start at any minute.
    if (unit != null && zone == null) {
      in.allowDigitsBelow(unit, alike);
    }
  }

  /** From one row on, the first that is still in the batch and whose text is not alike. */
  public int skipAlike(Batch batch, Slices cells, int first) {
    int row = first;
    // A step gives the very same bytes to the rows that have one result.
    for (int from = -1, to = 0; row < batch.size; row++) {
      if (batch.kind[row] != Batch.NONE && (cells.from[row] != from || cells.to[row] != to)) {
        from = cells.from[row];
        to = cells.to[row];
        if (!alike.holds(batch.bytes, from, to)) {
          break;
        }
      }
    }
    return row;
  }
}
