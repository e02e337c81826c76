package bigcount.value.time;

import java.time.Instant;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;

/** Moves times to the clock of one zone, on one thread. */
final class ZoneMover {
  private final ZoneRules rules;

  /** The offset holds from one change of the clocks to the next, so the rules are seldom asked. */
  private int offset;

  private long validFrom;
  private long validTo;

  ZoneMover(String zone) {
    rules = ZoneId.of(zone).getRules();
  }

  /** The time must have a zone. False if it is moved out of the calendar. */
  boolean move(ParsedTime time) {
    long instant = time.localSeconds() - time.offsetSeconds;
    if (instant < validFrom || instant >= validTo) {
      lookUp(Instant.ofEpochSecond(instant));
    }
    time.offsetSeconds = offset;
    return time.setLocalSeconds(instant + offset);
  }

  private void lookUp(Instant instant) {
    offset = rules.getOffset(instant).getTotalSeconds();
    ZoneOffsetTransition before = rules.previousTransition(instant.plusSeconds(1));
    ZoneOffsetTransition after = rules.nextTransition(instant);
    validFrom = before == null ? Long.MIN_VALUE : before.toEpochSecond();
    validTo = after == null ? Long.MAX_VALUE : after.toEpochSecond();
  }
}
