package bigcount.format.log;

import static bigcount.format.log.LogText.MISFIT;

import bigcount.base.Batch;
import bigcount.base.Slices;
import bigcount.format.Colours;
import bigcount.format.Column;
import bigcount.format.Cutter;
import bigcount.format.Records;
import java.util.List;

/** Finds the wanted fields of a log whose lines a {@link TimedLine} reads. */
final class TimedFields extends LogReader {
  private final TimedLine line;

  /** Whether a wanted part could hold a colour code, where any other would only be missed. */
  private final boolean takesText;

  TimedFields(LogGrammar grammar, Cutter cutter, List<Column> columns) {
    super(grammar, cutter, columns);
    line =
        grammar.builtIn == BuiltInLog.SYSLOG
            ? new SyslogLine()
            : (ApplicationLine) this.cutter.starts;

    takesText = line instanceof SyslogLine || fields.values[ApplicationLine.MESSAGE] != null;
  }

  @Override
  public void find(Records records, Slices[] found) {
    if (takesText) {
      Colours.removeAll(records);
    }
    long[] doubts = cutter.doubts(records);
    line.readAlike(records, fields.values, doubts);
    for (int row = 0; row < records.size; row++) {
      if (doubts[row] != 0 && records.kind[row] != Batch.NONE) {
        read(records, row);
      }
    }
    fields.take(records, found);
  }

  private void read(Records records, int row) {
    int from = Records.skipFileStart(records.bytes, records.from[row], records.to[row]);
    boolean fits = line.read(records.bytes, from, records.to[row]);
    boolean isWhole = fits;
    for (int slot : fields.slots) {
      fields.values[slot].set(
          row, fits ? line.parts.from[slot] : MISFIT, fits ? line.parts.to[slot] : MISFIT);
      isWhole &= !line.parts.isAbsent(slot);
    }
    if (!isWhole && !takesText && Colours.remove(records, row)) {
      read(records, row);
    } else if (fits) {
      line.finish(records, row, fields.values);
    } else if (grammar.builtIn == BuiltInLog.SYSLOG) {
      dismiss(records, row);
    }
  }

  @Override
  boolean holdsRecord(byte[] bytes, int from, int to, boolean surely) {
    return line.read(bytes, from, to);
  }
}
