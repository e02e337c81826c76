package bigcount.engine.aggregate;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Decimals;
import bigcount.base.ExactSum;
import bigcount.base.Scratch;
import bigcount.engine.group.GroupValues;
import bigcount.engine.rank.QuantileRule;
import bigcount.engine.table.GroupState;
import bigcount.value.key.Tuple;
import java.util.Arrays;
import java.util.List;

/** Takes the rows of one group at a time, and works out the cells of its row in the table. */
final class GroupCells implements AutoCloseable {
  private final GroupQuery query;
  private final Slots slots;
  private final GroupState state;
  private final GroupState[] folded;
  private final GroupValues[] ranked;
  private final QuantileRule quantiles = new QuantileRule(List.of(), false);

  /** For each of the extremes. */
  private final List<ValueOrder> orders;

  /** Each cell is worked out when it is first asked for, since most rows may not be printed. */
  private final ByteBuilder[] cells;

  private final boolean[] known;

  /** One row, whose key is the group. */
  private final Batch group;

  GroupCells(GroupQuery query, List<ValueOrder> orders, Batch group, Scratch scratch, long memory) {
    this.query = query;
    this.orders = orders;
    this.group = group;
    slots = new Slots(query.measures());
    state = new GroupState(slots.shape());
    folded = new GroupState[slots.tallied.size()];
    for (int place = 0; place < folded.length; place++) {
      folded[place] = new GroupState(Slots.FOLDED);
    }
    ranked = new GroupValues[slots.ranked.size()];
    for (int place = 0; place < ranked.length; place++) {

      ranked[place] = new GroupValues(scratch, memory / ranked.length, false);
    }
    cells = new ByteBuilder[query.columns()];
    for (int column = 0; column < cells.length; column++) {
      cells[column] = new ByteBuilder(0);
    }
    known = new boolean[cells.length];
  }

  /** Takes a row whose tag stands at a place. */
  void add(Batch batch, int row, int tagPlace) {
    int tag = batch.bytes[tagPlace] & 0xFF;
    if (tag == Slots.STATE) {
      state.add(batch.bytes, tagPlace + 1, batch.count[row]);
    } else if (tag >= Slots.FIRST_FOLDED) {
      folded[tag - Slots.FIRST_FOLDED].add(batch.bytes, tagPlace + 1, batch.count[row]);
    } else {

      ranked[tag - Slots.FIRST_RUN].add(batch, row, tagPlace + 1);
    }
  }

  /** Gets ready for the next group. */
  void clear() {
    state.clear();
    for (GroupState tally : folded) {
      tally.clear();
    }
    for (GroupValues values : ranked) {
      values.clear();
    }
    Arrays.fill(known, false);
  }

  /** The order of a column's cells, or null for text that is shown as the input has it. */
  ValueOrder orderOf(int column) {
    if (query.givesNumbers(column)) {
      return ValueOrder.NUMBERS;
    }
    int index = column - query.groupFields();
    return index >= 0 && query.measures().get(index).kind().isExtreme()
        ? orders.get(slots.places[index])
        : null;
  }

  /** For a column of extremes, its cell in the form of its order. */
  ByteBuilder formOf(int column) {
    int place = slots.places[column - query.groupFields()];
    return state.picks[slots.extremeOf(place, orders.get(place))];
  }

  /** The cell's text, which is empty if the column has no value. */
  ByteBuilder cell(int column) {
    if (!known[column]) {
      known[column] = true;
      cells[column].resize(0);
      if (column < query.groupFields()) {
        int from = Tuple.skip(group.bytes, 0, group.to[0], column);
        Tuple.appendText(
            group.bytes, from, Tuple.fieldEnd(group.bytes, from, group.to[0]), cells[column]);
      } else {
        appendMeasure(column, cells[column]);
      }
    }
    return cells[column];
  }

  private void appendMeasure(int column, ByteBuilder out) {
    Measure measure = query.measures().get(column - query.groupFields());
    int place = slots.places[column - query.groupFields()];
    switch (measure.kind()) {
      case COUNT -> out.addInteger(state.count);
      case COUNT_IF -> state.sums[slots.passedOf(place)].append(out);
      case SHARE -> appendMean(state.sums[slots.passedOf(place)], state.count, out);
      case SUM, MEAN -> appendTotal(slots.totalOf(place), measure.kind() == Measure.Kind.MEAN, out);
      case QUANTILE -> {
        if (ranked[place].count() > 0) {
          out.add(Decimals.plain(quantiles.value(measure.quantile(), ranked[place])));
        }
      }
      case DISTINCT -> out.addInteger(folded[place].count);
      case MODE -> ValueFolder.appendMode(folded[place].picks[0], out);
      case MIN, MAX -> {
        if (formOf(column).size() > 0) {
          orders.get(place).appendValue(formOf(column), out);
        }
      }
      default -> appendBehindPosition(state.picks[slots.positionedOf(place)], out);
    }
  }

  private void appendTotal(int sum, boolean mean, ByteBuilder out) {
    long values = state.count - ExactSum.digits(state.sums[sum + 1].packed());
    if (mean) {
      appendMean(state.sums[sum], values, out);
    } else if (values > 0) {
      state.sums[sum].append(out);
    }
  }

  private static void appendMean(ExactSum total, long count, ByteBuilder out) {
    if (count > 0) {
      total.appendMean(count, out);
    }
  }

  private static void appendBehindPosition(ByteBuilder pick, ByteBuilder out) {
    if (pick.size() > 0) {
      out.addShort(pick.array(), InputPosition.skip(pick.array(), 0), pick.size());
    }
  }

  @Override
  public void close() {
    for (GroupValues values : ranked) {
      values.close();
    }
  }
}
