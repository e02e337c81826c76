package bigcount.log;

import bigcount.base.Batch;
import bigcount.base.Totals.Outcome;
import bigcount.records.Column;
import bigcount.records.FieldFinder;
import bigcount.records.RecordFormat;
import bigcount.records.Records;
import bigcount.records.Slices;
import java.util.ArrayList;
import java.util.List;

/** Finds the wanted fields in each line of a log that has a template. */
final class LogFields implements FieldFinder {
  static final String ADVICE =
      "give the server's own format string to --log-format, or use --skip-bad";

  /** A value that the line's end cuts short. */
  private record Cut(int row, int variable, int from) {}

  private final List<Column> columns;
  private final boolean builtIn;
  private final Slices[] values;
  private final LogWalker walker;
  private final UsualLogLines usualLines;
  private final int[] unusualRows = new int[Batch.CAPACITY];
  private final List<Cut> cuts = new ArrayList<>();

  LogFields(LogTemplate template, List<Column> columns) {
    this.columns = columns;
    builtIn = template.isBuiltIn();
    values = new Slices[template.variables().size()];
    for (int index = 0; index < values.length; index++) {
      values[index] = new Slices();
    }
    int last = 0;
    boolean wantsUser = false;
    for (Column column : columns) {
      last = Math.max(last, LogTemplate.variableOf(column));
      wantsUser |= LogTemplate.variableOf(column) == LogTemplate.USER;
    }
    walker = new LogWalker(template, values, last, wantsUser);
    usualLines = builtIn ? new UsualLogLines(values, columns) : null;
  }

  @Override
  public void find(Records records, Slices[] found) {
    cuts.clear();
    int count = builtIn ? usualLines.read(records, unusualRows) : records.size;
    for (int index = 0; index < count; index++) {
      int row = builtIn ? unusualRows[index] : index;
      if (records.kind[row] != Batch.NONE) {
        walk(records, row);
      }
    }
    for (int index = 0; index < found.length; index++) {
      int variable = LogTemplate.variableOf(columns.get(index));
      LogView view = LogTemplate.viewOf(columns.get(index));
      view.apply(records, values[variable], found[index]);
      for (Cut cut : cuts) {
        if (cut.variable == variable) {
          view.applyToCut(records.bytes, cut.from, records.to[cut.row], found[index], cut.row);
        }
      }
    }
  }

  /** How many lines of the last batch were cut short. */
  int cutLines() {
    return cuts.size();
  }

  private void walk(Records records, int row) {
    int from = records.from[row];
    int to = records.to[row];
    LogWalker.Fit fit = walker.walk(records.bytes, from, to, row);
    if (fit == LogWalker.Fit.CUT_SHORT) {
      cuts.add(new Cut(row, walker.cutVariable, walker.cutFrom));
    } else if (fit == LogWalker.Fit.WHOLE) {
      return;
    } else if (records.isBlank(row, RecordFormat.NO_SEPARATOR)
        || Records.skipFileStart(records.bytes, from, to) == to) {
      records.drop(row, Outcome.BLANK);
    } else if (builtIn) {
      String advice = records.bytes[from] == '{' ? "read JSON Lines with --json" : ADVICE;
      records.reject(row, from, to, "is no line of a common or combined log", advice);
    } else {
      records.reject(
          row, from, to, "does not fit the --log-format", "mend that, or use --skip-bad");
    }
  }
}
