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

  /** From the first day of 1970 on. The numbers make the days sort in their order. */
  private static final String[] WEEKDAYS = {
    "4-Thu", "5-Fri", "6-Sat", "7-Sun", "1-Mon", "2-Tue", "3-Wed"
  };

  private final StepKind kind;

  /** The length of a span, in the unit that is needed. */
  private final int count;

  private final TimeParser parser;
  private final TimePrecision needed;

  /** The result of the time that was read last, and where it starts in the present batch. */
  private final ByteBuilder last = new ByteBuilder(0);

  private int lastStart;

  PartOfTime(StepInput input, StepKind kind) {
    super(input);
    this.kind = kind;
    String word = input.word().toUpperCase(Locale.ROOT);
    count = kind == StepKind.SPAN ? Integer.parseInt(word, 0, word.length() - 1, 10) : 1;
    needed =
        switch (kind == StepKind.SPAN ? word.substring(word.length() - 1) : word) {
          case "WEEK", "WEEKDAY" -> TimePrecision.DAY;
          case "H", "@HOUR" -> TimePrecision.HOUR;
          case "M" -> TimePrecision.MINUTE;
          case "S" -> TimePrecision.SECOND;
          default -> TimePrecision.valueOf(word);
        };
    boolean needsYear = kind == StepKind.YEAR || word.startsWith("WEEK");
    TimeStyle style = input.column().times();
    parser = new TimeParser(needsYear ? style.needingYear() : style);
  }

  /** Appends the part, and returns where it starts. */
  private int append(ParsedTime time, ByteBuilder out) {
    int start = out.size();
    if (kind == StepKind.WEEK) {
      appendWeek(time, out);
    } else if (kind == StepKind.WEEKDAY) {
      out.add(WEEKDAYS[Math.floorMod(time.epochDay(), WEEKDAYS.length)]);
    } else {
      start = (kind == StepKind.SPAN ? time.roundDown(needed, count) : time).append(needed, out);
    }
    // A log's hour is 00 to 23.
    return kind == StepKind.HOUR_OF_DAY ? out.size() - 2 : start;
  }

  private static void appendWeek(ParsedTime time, ByteBuilder out) {
    // A week belongs to the year of its Thursday.
    LocalDate thursday = LocalDate.ofEpochDay(time.epochDay()).with(DayOfWeek.THURSDAY);
    int week = (thursday.getDayOfYear() + 6) / 7;
    out.addInteger(thursday.getYear()).add('-').add('W').add('0' + week / 10).add('0' + week % 10);
  }

  /** Neighbouring lines of a log mostly have nearly the same time, and so the same result. */
  @Override
  public void apply(Records records) {
    lastStart = records.block.size();
    records.block.add(last);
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
      int start = append(parser.time, records.block);
      result.set(row, start, records.block.size());
      lastStart = start;
      last.clear().addShort(records.block.array(), start, records.block.size());
      parser.remember(records.bytes, from, to, needed);
    } else {
      dismiss(records, row, "does not tell the " + needed.name().toLowerCase(Locale.ROOT));
    }
  }
}
