package bigcount.print.report;

import bigcount.base.Batch;
import bigcount.value.key.KeyShape;
import bigcount.value.key.KeyText;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.TreeMap;

/**
 * The totals over time of groups whose first field is a time. Periods grow longer as the groups
 * reach further, so that there are never many.
 */
final class Timeline {
  /** The weight in each period that has a group. */
  record Series(String name, TreeMap<Long, BigDecimal> periods) {
    Series(String name) {
      this(name, new TreeMap<>());
    }

    void add(long period, BigDecimal weight) {
      periods.merge(period, weight, BigDecimal::add);
    }

    BigDecimal total() {
      return periods.values().stream().reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    private void regroup(TimeStep from, TimeStep to) {
      Map<Long, BigDecimal> shorter = Map.copyOf(periods);
      periods.clear();
      shorter.forEach((period, weight) -> add(to.periodOf(from.start(period)), weight));
    }
  }

  private static final int MOST_PERIODS = 400;
  private static final int MOST_PARTS = 100;
  private static final String EARLIEST = "0000-01-01T00:00";

  /** Other numbers of four digits are more likely to be shops or ports than years. */
  private static final int FIRST_BARE_YEAR = 1600;

  private static final int LAST_BARE_YEAR = 2199;

  final Series all = new Series("");

  /** By the group's other fields. Empty if it has none, or if they take too many or long values. */
  final Map<String, Series> parts = new TreeMap<>();

  private final KeyText text;
  private final int fields;
  private boolean onlyTimes;
  private boolean keepsParts;
  private LocalDateTime start;
  private int finestLevel;
  private int level;
  private long period;
  String firstTime;
  String lastTime;

  Timeline(KeyShape keys) {
    text = new KeyText(keys);
    fields = keys.groups().size();
    onlyTimes = fields > 0;
    keepsParts = fields > 1;
  }

  /** Whether there were groups, and each began with a time of the same precision. */
  boolean exists() {
    return onlyTimes && start != null;
  }

  TimeStep step() {
    return TimeStep.OF_BARS.get(level);
  }

  /** The period of one of the groups' times, once they have all been added. */
  long periodOf(String spelled) {
    return step().periodOf(parse(spelled));
  }

  /** Whether a period covers more than one of the groups' times. */
  boolean joinsTimes() {
    return level > finestLevel;
  }

  /** Groups come in the order of their times. */
  void add(Batch group, BigDecimal weight) {
    if (!onlyTimes) {
      return;
    }
    text.of(group, 0).next();
    onlyTimes = TimeStep.LENGTHS.contains(text.field.size()) && moveTo(text.field.toString());
    if (onlyTimes) {
      all.add(period, weight);
    }
    if (onlyTimes && keepsParts) {
      addPart(weight);
    }
  }

  private boolean moveTo(String spelled) {
    if (spelled.equals(lastTime)) {
      return true;
    }
    LocalDateTime time = parse(spelled);
    if (time == null || start != null && spelled.length() != firstTime.length()) {
      return false;
    }
    if (start == null) {
      start = time;
      firstTime = spelled;
      int unit = TimeStep.LENGTHS.indexOf(spelled.length());
      finestLevel = TimeStep.OF_BARS.indexOf(new TimeStep(1, TimeStep.UNITS.get(unit)));
      level = finestLevel;
    }
    lastTime = spelled;
    while (step().periodOf(time) - step().periodOf(start) >= MOST_PERIODS) {
      TimeStep shorter = TimeStep.OF_BARS.get(level++);
      all.regroup(shorter, step());
      parts.values().forEach(part -> part.regroup(shorter, step()));
    }
    period = step().periodOf(time);
    return true;
  }

  /** Null unless the text is the start of a time such as 2022-05-11T22:30. */
  private static LocalDateTime parse(String spelled) {
    String whole = spelled + EARLIEST.substring(spelled.length());
    try {
      LocalDateTime time = LocalDateTime.parse(whole);
      int year = time.getYear();
      boolean likely = spelled.length() > 4 || year >= FIRST_BARE_YEAR && year <= LAST_BARE_YEAR;
      return likely && time.toString().equals(whole) ? time : null;
    } catch (DateTimeException noTime) {
      return null;
    }
  }

  private void addPart(BigDecimal weight) {
    Entry others = Entry.of(text, fields - 1, weight);
    parts.computeIfAbsent(others.name(), Series::new).add(period, weight);
    // Values that are cut short could not be told apart.
    keepsParts = parts.size() <= MOST_PARTS;
    keepsParts &= others.fields().stream().allMatch(field -> field.length <= Entry.LONGEST_LABEL);
    if (!keepsParts) {
      parts.clear();
    }
  }
}
