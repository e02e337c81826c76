package bigcount.format.log;

import bigcount.base.Batch;
import bigcount.base.Slices;
import bigcount.base.Totals.Outcome;
import bigcount.format.Colours;
import bigcount.format.Column;
import bigcount.format.FieldFinder;
import bigcount.format.Records;
import bigcount.format.log.LogMatcher.Match;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Finds the wanted fields in each line of a log that has a grammar. */
final class LogFields implements FieldFinder {
  static final String ADVICE =
      "give the server's own format string to --log-format, or use --skip-bad";

  private final LogGrammar grammar;
  private final List<Column> columns;
  private final LogMatcher matcher;

  /** By slot; null for those that nothing needs. */
  private final Slices[] values;

  private final int[] wantedSlots;

  /** For each template, the variable that fills each of the wanted slots, or -1. */
  private final int[][] places;

  /** For each column, the values that it is taken from. */
  private final List<List<Slices>> sources = new ArrayList<>();

  /** Null unless the log starts as the combined log does. */
  private final UsualLogLines usualLines;

  private final int[] unusualRows = new int[Batch.CAPACITY];

  /**
   * For each line of the batch that ends early: its row, and the slot and start of the cut value.
   */
  private final IntArrayList cuts = new IntArrayList();

  LogFields(LogGrammar grammar, List<Column> columns) {
    this.grammar = grammar;
    this.columns = columns;
    values = new Slices[grammar.variables.size()];
    BitSet wanted = new BitSet();
    for (Column column : columns) {
      List<Slices> parts = new ArrayList<>();
      for (int slot : grammar.slotsOf(column)) {
        wanted.set(slot);
        values[slot] = values[slot] == null ? new Slices() : values[slot];
        parts.add(values[slot]);
      }
      sources.add(parts);
    }
    wantedSlots = new int[wanted.cardinality()];
    places = new int[grammar.templates.size()][wantedSlots.length];
    for (int index = 0, slot = -1; index < wantedSlots.length; index++) {
      wantedSlots[index] = slot = wanted.nextSetBit(slot + 1);
      for (int template = 0; template < places.length; template++) {
        places[template][index] = grammar.placeOf(slot, grammar.templates.get(template));
      }
    }
    matcher = new LogMatcher(grammar, wanted, true);
    usualLines = matcher.walker().template.hasCommonStart() ? newUsualLines(wanted) : null;
  }

  private UsualLogLines newUsualLines(BitSet wanted) {
    for (int slot = 0; slot <= LogTemplate.AGENT; slot++) {
      values[slot] = values[slot] == null ? new Slices() : values[slot];
    }
    boolean readsOn = matcher.walker().readsPast(LogTemplate.AGENT);
    return new UsualLogLines(
        values,
        readsOn ? LogTemplate.AGENT : wanted.length() - 1,
        wanted.get(LogTemplate.VHOST) || wanted.get(LogTemplate.USER));
  }

  @Override
  public void find(Records records, Slices[] found) {
    cuts.clear();
    if (usualLines == null) {
      Colours.removeAll(records);
      for (int row = 0; row < records.size; row++) {
        if (records.kind[row] != Batch.NONE) {
          read(records, row);
        }
      }
    } else {
      readCommon(records);
    }
    for (int index = 0; index < found.length; index++) {
      take(records, index, found[index]);
    }
  }

  private void readCommon(Records records) {
    int count = usualLines.read(records, unusualRows);
    if (matcher.walkers[0].readsPast(LogTemplate.AGENT)) {
      readBehindAgents(records, count);
    }
    for (int index = 0; index < count; index++) {
      Colours.remove(records, unusualRows[index]);
      read(records, unusualRows[index]);
    }
  }

  /** Goes on with the lines that {@link UsualLogLines} has read as far as it can. */
  private void readBehindAgents(Records records, int unusualCount) {
    LogWalker walker = matcher.walkers[0];
    Slices agents = values[LogTemplate.AGENT];
    for (int row = 0, unusual = 0; row < records.size; row++) {
      if (unusual < unusualCount && unusualRows[unusual] == row) {
        unusual++;
      } else if (records.kind[row] == Batch.NONE) {
        continue;
      } else if (walker.fitsBehind(
          records.bytes, LogTemplate.AGENT, agents.from[row], agents.to[row], records.to[row])) {
        keep(0, LogTemplate.AGENT, row);
      } else {
        Colours.remove(records, row);
        read(records, row);
      }
    }
  }

  private void read(Records records, int row) {
    Match match = matcher.match(records.bytes, records.from[row], records.to[row]);
    if (match == Match.RECORD || match == Match.CUT_SHORT) {
      keep(matcher.chosen, 0, row);
      if (match == Match.CUT_SHORT) {
        noteCut(row);
      }
    } else if (match == Match.NOTICE) {
      records.drop(row, Outcome.NOTICE);
    } else if (records.isBlankLine(row)) {
      records.drop(row, Outcome.BLANK);
    } else {
      reject(records, row);
    }
  }

  /** Keeps the wanted values that a template's walker has found, from one variable on. */
  private void keep(int template, int firstVariable, int row) {
    int[] bounds = matcher.walkers[template].bounds;
    for (int index = 0; index < wantedSlots.length; index++) {
      int place = places[template][index];
      if (place < 0) {
        values[wantedSlots[index]].setAbsent(row);
      } else if (place >= firstVariable) {
        values[wantedSlots[index]].set(row, bounds[2 * place], bounds[2 * place + 1]);
      }
    }
  }

  private void noteCut(int row) {
    int cutSlot = -1;
    for (int index = 0; index < wantedSlots.length; index++) {
      cutSlot =
          places[matcher.chosen][index] == matcher.walker().stop ? wantedSlots[index] : cutSlot;
    }
    cuts.add(row);
    cuts.add(cutSlot);
    cuts.add(matcher.walker().stopFrom);
  }

  private void reject(Records records, int row) {
    if (grammar.builtIn == null) {
      List<LogVariable> variables = matcher.walker().template.variables();
      String name = variables.get(matcher.walker().stop).name();
      String problem = "does not fit the --log-format at " + (name.startsWith("%") ? "" : "$");
      records.reject(row, problem + name, "mend that, or use --skip-bad");
    } else {
      boolean json = records.bytes[records.from[row]] == '{';
      records.reject(
          row,
          "is no line of this " + grammar.builtIn.description,
          json ? "read JSON Lines with --json" : ADVICE);
    }
  }

  private void take(Records records, int index, Slices field) {
    Column column = columns.get(index);
    LogView view = LogGrammar.viewOf(column);
    if (view == LogView.DURATION) {
      Durations.add(records, sources.get(index), grammar.unitOf(column), field);
      return;
    }
    view.apply(records, sources.get(index).get(0), field);
    for (int cut = 0; cut < cuts.size(); cut += 3) {
      int row = cuts.getInt(cut);
      if (cuts.getInt(cut + 1) == LogGrammar.slotOf(column)) {
        view.applyToCut(records.bytes, cuts.getInt(cut + 2), records.to[row], field, row);
      }
    }
  }

  /** How many lines of the last batch were cut short. */
  int cutLines() {
    return cuts.size() / 3;
  }
}
