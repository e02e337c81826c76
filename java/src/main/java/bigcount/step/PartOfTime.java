package bigcount.step;

import bigcount.base.ByteBuilder;
import bigcount.base.Words;
import bigcount.records.Records;
import bigcount.records.TimeReader;
import bigcount.time.ParsedTime;
import bigcount.time.TimePrecision;
import bigcount.time.TimeStyle;
import java.util.Locale;

/** A step that takes something from a time. */
abstract class PartOfTime extends ValueStep {
  private final TimeReader reader;
  private final TimePrecision needed;

  /** The row of this batch whose time was read last, or -1. */
  private int last;

  PartOfTime(StepInput input, TimePrecision needed, boolean needsYear) {
    super(input);
    TimeStyle style = input.column().times();
    reader = new TimeReader(needsYear ? style.needingYear() : style);
    this.needed = needed;
  }

  /** Appends the result, and returns where it starts. */
  abstract int append(ParsedTime time, ByteBuilder out);

  @Override
  public final void apply(Records records) {
    last = -1;
    super.apply(records);
  }

  @Override
  final void convert(Records records, int row, int from, int to) {
    // Busy logs have many lines a second.
    if (last >= 0
        && to - from == source.to[last] - source.from[last]
        && Words.same(records.bytes, from, records.bytes, source.from[last], to - from)) {
      result.set(row, result.from[last], result.to[last]);
    } else if (!reader.read(records, row, from, to)) {
      result.setAbsent(row);
    } else if (reader.time.tells(needed)) {
      int start = append(reader.time, records.block);
      result.set(row, start, records.block.size());
      last = row;
    } else {
      dismiss(records, row, "does not tell the " + needed.name().toLowerCase(Locale.ROOT));
    }
  }
}
