package bigcount.format.log;

import bigcount.base.Batch;
import bigcount.base.Slices;
import bigcount.format.Colours;
import bigcount.format.Column;
import bigcount.format.Cutter;
import bigcount.format.Records;
import java.util.List;

/**
 * Reads a log that has format strings. A line that the quick lane leaves is tried with every
 * template, as it stands and then behind syslog's header.
 */
final class LogMatcher extends LogReader {
  /** Each is made when first needed. */
  private final LineWalker[] walkers;

  /** No line fits two templates, so any lane may go first. */
  private final QuickLane[] lanes;

  private int usualTemplate;

  /** The template that the last line fits. */
  private int chosen;

  /** How far the last line that is no record came. */
  private int furthest;

  /** How many lines were cut short. */
  int cutLines;

  /** With no columns, it only tells which lines are of the log, and reads them to their ends. */
  LogMatcher(LogGrammar grammar, Cutter cutter, List<Column> columns) {
    super(grammar, cutter, columns);
    walkers = new LineWalker[grammar.templates.size()];

    lanes = new QuickLane[walkers.length];
  }

  @Override
  public void find(Records records, Slices[] found) {
    if (lanes[usualTemplate] == null) {
      chosen = usualTemplate;
      lanes[usualTemplate] = new QuickLane(walker());
    }
    QuickLane lane = lanes[usualTemplate];
    if (lane.read(records)) {
      int others = 0;
      for (int row = 0; row < records.size; row++) {
        if (records.kind[row] != Batch.NONE && lane.isLeft(row) && read(records, row)) {
          usualTemplate =
              chosen != usualTemplate && ++others > records.size / 2 ? chosen : usualTemplate;
        }
      }
    }
    fields.take(records, found);
  }

  /** Returns whether the line is a record. */
  private boolean read(Records records, int row) {
    Colours.remove(records, row);
    byte[] bytes = records.bytes;
    int to = records.to[row];
    int from = Records.skipFileStart(bytes, records.from[row], to);
    furthest = 0;
    if (!holdsRecord(bytes, from, to, true)
        && (isNotice(records, row) || !holdsRecord(bytes, from, to, false))) {
      dismiss(records, row);
      return false;
    }
    walker().keep(row, fields);
    cutLines += walker().isWhole() ? 0 : 1;
    return true;
  }

  /** That of the last record. */
  LineWalker walker() {
    if (walkers[chosen] == null) {
      walkers[chosen] = new LineWalker(grammar.templates.get(chosen), grammar.names, fields.values);
    }
    return walkers[chosen];
  }

  @Override
  boolean holdsRecord(byte[] bytes, int from, int to, boolean surely) {
    return fits(bytes, from, to, surely) || fits(bytes, syslog.skip(bytes, from, to), to, surely);
  }

  private boolean fits(byte[] bytes, int from, int to, boolean surely) {
    for (chosen = 0; chosen < walkers.length; chosen++) {
      if (walker().fits(bytes, from, to, surely)) {
        return true;
      }
      furthest = Math.max(furthest, walker().stop);
    }
    return false;
  }

  @Override
  void reject(Records records, int row) {
    if (grammar.builtIn != null) {
      super.reject(records, row);
      return;
    }
    String name = grammar.templates.get(0).variables().get(furthest).name();
    String problem = "does not fit the --log-format at " + (name.startsWith("%") ? "" : "$");
    records.reject(row, problem + name, "mend that, or use --skip-bad");
  }
}
