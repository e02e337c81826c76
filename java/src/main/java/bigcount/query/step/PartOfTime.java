package bigcount.query.step;

import bigcount.base.ByteBuilder;
import bigcount.format.Records;
import bigcount.value.time.ParsedTime;
import bigcount.value.time.TimeParser;
import bigcount.value.time.TimePrecision;
import bigcount.value.time.TimeStyle;
import java.util.Arrays;
import java.util.Locale;

/** A step that takes something from a time. */
abstract class PartOfTime extends ValueStep {
  private final TimeParser parser;
  private final TimePrecision needed;

  /** The result of the time that was read last, and where it starts in the present batch. */
  private final ByteBuilder last = new ByteBuilder(0);

  private int lastStart;

  PartOfTime(StepInput input, TimePrecision needed, boolean needsYear) {
    super(input);
    TimeStyle style = input.column().times();
    parser = new TimeParser(needsYear ? style.needingYear() : style);
    this.needed = needed;
  }

  /** Appends the result, and returns where it starts. */
  abstract int append(ParsedTime time, ByteBuilder out);

  /** Neighbouring lines of a log mostly have nearly the same time, and so the same result. */
  @Override
  public final void apply(Records records) {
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
  final void convert(Records records, int row, int from, int to) {
    if (!parser.parse(records.bytes, from, to)) {
      dismiss(records, row, parser.problem().misfit);
    } else if (parser.time.tells(needed)) {
      int start = append(parser.time, records.block);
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
