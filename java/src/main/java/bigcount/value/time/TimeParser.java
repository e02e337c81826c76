package bigcount.value.time;

import bigcount.base.Batch;
import bigcount.base.Slices;
import bigcount.base.Vector;
import bigcount.value.Misfit;
import bigcount.value.ValueParser;
import java.time.Instant;
import java.time.ZoneId;
import java.time.zone.ZoneRules;

/**
 * The parser of times, which holds the last one read. Neighbouring records mostly have nearly the
 * same time, so it can remember a text and know those that are alike.
 */
public final class TimeParser extends ValueParser {
  /** Holds the time after {@link #parse}, or why there is none. */
  public final ParsedTime time;

  private final TimeScanner in;
  private final AlikeTimes alike;

  /** Null unless the style has one. */
  private final ZoneRules zone;

  /** Fails if the style's format is malformed. */
  public TimeParser(TimeStyle style) {
    in =
        style.format().isEmpty() || style.isOfSteps()
            ? new TimeForms(style)
            : new TimeFormat(style);
    time = in.time;
    alike = in.alike;
    zone = style.zone().isEmpty() ? null : ZoneId.of(style.zone()).getRules();
  }

  /** Whether the bytes are one possible time that can be read in only one way. */
  public boolean parse(byte[] bytes, int from, int to) {
    in.start(bytes, from, to);
    time.problem = in instanceof TimeForms ? TimeProblem.NO_TIME : TimeProblem.OTHER_FORMAT;
    if (!in.read()) {
      return false;
    }
    time.zoned |= in.style.isUtc();
    if (!time.hasYear && (in.style.needsYear() || zone != null && time.zoned)) {
      return time.fail(TimeProblem.NO_YEAR);
    }
    if (zone == null || !time.tells(TimePrecision.HOUR)) {
      return true;
    }
    return time.hasNamedZone ? time.fail(TimeProblem.NAMED_ZONE) : !time.zoned || moveToZone();
  }

  /** False if the time is moved out of the calendar. */
  private boolean moveToZone() {
    long instant = time.localSeconds() - time.offsetSeconds;
    time.offsetSeconds = zone.getOffset(Instant.ofEpochSecond(instant)).getTotalSeconds();
    return time.setLocalSeconds(instant + time.offsetSeconds);
  }

  @Override
  protected Misfit read(byte[] bytes, int from, int to, Vector into, int row) {
    if (alike.holds(bytes, from, to)) {
      if (zone == null) {
        alike.rereadClock(bytes, from, time);
      }
    } else if (parse(bytes, from, to)) {
      remember(bytes, from, to, alike.epochEnd > 0 ? null : TimePrecision.HOUR);
    } else {
      return time.problem.misfit;
    }
    time.storeMoment(into, row);
    return null;
  }

  /**
   * Until the next is parsed, texts are alike if they differ from the one that was just parsed only
   * in units below this one, and below the hour. With no unit, they must not differ at all.
   */
  public void remember(byte[] bytes, int from, int to, TimePrecision unit) {
    // Another zone's hours may start at any minute.
    alike.remember(bytes, from, to, zone == null ? unit : null);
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
