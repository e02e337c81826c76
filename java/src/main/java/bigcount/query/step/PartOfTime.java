package bigcount.query.step;

import bigcount.base.ByteBuilder;
import bigcount.format.Records;
import bigcount.value.time.ParsedTime;
import bigcount.value.time.TimeParser;
import bigcount.value.time.TimePrecision;
import bigcount.value.time.TimeStyle;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Locale;

/** A step that takes something from a time. */
final class PartOfTime extends ValueStep {
  /** Appends the part, and returns where it starts. */
  private interface Part {
    int append(ParsedTime time, ByteBuilder out);
  }

  /** From the first day of 1970 on. The numbers make the days sort in their order. */
  private static final String[] WEEKDAYS = {
    "4-Thu", "5-Fri", "6-Sat", "7-Sun", "1-Mon", "2-Tue", "3-Wed"
  };

  private final Part part;
  private final TimeParser parser;
  private final TimePrecision needed;

  /** The result of the time that was read last, and where it starts in the present batch. */
  private final ByteBuilder last = new ByteBuilder(0);

  private int lastStart;

  private PartOfTime(StepInput input, TimePrecision needed, boolean needsYear, Part part) {
    super(input);
    TimeStyle style = input.column().times();
    parser = new TimeParser(needsYear ? style.needingYear() : style);
    this.needed = needed;
    this.part = part;
  }

  /** For :day and the other names of units. */
  static PartOfTime unit(StepInput input) {
    TimePrecision unit = TimePrecision.valueOf(input.word().toUpperCase(Locale.ROOT));
    return new PartOfTime(
        input, unit, unit == TimePrecision.YEAR, (time, out) -> time.append(unit, out));
  }

  /** For :5m and its like. */
  static PartOfTime span(StepInput input) {
    String word = input.word();
    int count = Integer.parseInt(word.substring(0, word.length() - 1));
    TimePrecision unit =
        word.endsWith("h")
            ? TimePrecision.HOUR
            : word.endsWith("m") ? TimePrecision.MINUTE : TimePrecision.SECOND;
    return new PartOfTime(
        input, unit, false, (time, out) -> time.roundDown(unit, count).append(unit, out));
  }

  static PartOfTime week(StepInput input) {
    return new PartOfTime(input, TimePrecision.DAY, true, PartOfTime::appendWeek);
  }

  static PartOfTime weekday(StepInput input) {
    return new PartOfTime(input, TimePrecision.DAY, true, PartOfTime::appendWeekday);
  }

  static PartOfTime hourOfDay(StepInput input) {
    return new PartOfTime(input, TimePrecision.HOUR, false, PartOfTime::appendHour);
  }

  private static int appendWeek(ParsedTime time, ByteBuilder out) {
    // A week belongs to the year of its Thursday.
    LocalDate thursday = LocalDate.ofEpochDay(time.epochDay()).with(DayOfWeek.THURSDAY);
    int week = (thursday.getDayOfYear() + 6) / 7;
    int start = out.size();
    out.addInteger(thursday.getYear()).add('-').add('W').add('0' + week / 10).add('0' + week % 10);
    return start;
  }

  private static int appendWeekday(ParsedTime time, ByteBuilder out) {
    int start = out.size();
    out.add(WEEKDAYS[Math.floorMod(time.epochDay(), WEEKDAYS.length)]);
    return start;
  }

  /** 00 to 23, which a log calls its hour. */
  private static int appendHour(ParsedTime time, ByteBuilder out) {
    time.append(TimePrecision.HOUR, out);
    return out.size() - 2;
  }

  /** Neighbouring lines of a log mostly have nearly the same time, and so the same result. */
  @Override
  public void apply(Records records) {
    lastStart = records.block.size();
    records.block.add(last.array(), 0, last.size());
    for (int row = 0; row < records.size; ) {
      int end = parser.skipAlike(records, source, row);
      Arrays.fill(result.from, row, end, lastStart);
      Arrays.fill(result.to, row, end, lastStart + last.size());
      if (end < records.size) {
        applyTo(records, end);
      }
      row = end + 1;
    }
    records.use(records.block);
  }

  @Override
  void convert(Records records, int row, int from, int to) {
    if (!parser.parse(records.bytes, from, to)) {
      dismiss(records, row, parser.time.problem.misfit);
    } else if (parser.time.tells(needed)) {
      int start = part.append(parser.time, records.block);
      result.set(row, start, records.block.size());
      lastStart = start;
      last.resize(0);
      last.addShort(records.block.array(), start, records.block.size());
      parser.remember(records.bytes, from, to, needed);
    } else {
      dismiss(records, row, "does not tell the " + needed.name().toLowerCase(Locale.ROOT));
    }
  }
}
