package bigcount.engine.aggregate;

import bigcount.base.Batch;
import bigcount.base.ExactSum;
import bigcount.base.Slices;
import bigcount.engine.table.Counter;
import bigcount.engine.table.StateTable;
import bigcount.engine.table.WorkerContext;
import bigcount.format.Column;
import bigcount.format.Records;
import bigcount.query.StepChain;
import bigcount.query.step.Steps;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A worker's side of group: it turns records into the rows that {@link Slots} describes. */
public final class GroupSink extends PositionedSink {
  /** The shares of a worker's memory. */
  private static final int STATES_SHARE = 3;

  private static final int STATE_ROWS_SHARE = 2;
  private static final int RUNS_SHARE = 4;
  private static final int VALUES_SHARE = 4;

  private final List<String> groups;
  private final Slots slots;
  private final GroupBatch batch;

  private final Counter stateRows;
  private final StateTable states;

  /** Null unless a column needs them. */
  private final ValueCounters values;

  public GroupSink(List<String> groups, Slots slots, WorkerContext context) {
    super(context);
    this.groups = groups;
    this.slots = slots;
    batch = new GroupBatch(slots.shape());

    int runsShare = slots.ranked.isEmpty() ? 0 : RUNS_SHARE;
    int valuesShare = slots.tallied.isEmpty() ? 0 : VALUES_SHARE;
    long share = context.memory() / (STATES_SHARE + STATE_ROWS_SHARE + runsShare + valuesShare);
    stateRows = context.withMemory(STATE_ROWS_SHARE * share).counter();
    states =
        new StateTable(
            slots.shape(), context.partitioning().seed(), STATES_SHARE * share, stateRows);
    for (int place = 0; place < slots.ranked.size(); place++) {
      states.addRuns(Slots.FIRST_RUN + place, runsShare * share / slots.ranked.size());
    }
    values =
        valuesShare == 0
            ? null
            : new ValueCounters(context.withMemory(valuesShare * share), slots.tallied.size());
  }

  /** Every step that can reject a record comes before the first that counts it. */
  @Override
  public void addSteps(StepChain chain) {
    Slices[] groupValues = new Slices[groups.size()];
    for (int index = 0; index < groupValues.length; index++) {
      groupValues[index] = chain.value(chain.layout.column(groups.get(index)));
    }
    chain.add(records -> batch.start(records, groupValues));
    Map<String, NumberField> numbers = addNumbers(chain);
    List<String> texts = new ArrayList<>(slots.tallied);
    for (Slots.End end : slots.positioned) {
      texts.add(end.field());
    }
    for (Slots.End end : slots.extremes) {
      texts.add(end.field());
    }
    for (String field : texts) {
      Column column = chain.layout.column(field);
      if (!Steps.findItems(column.steps())) {
        chain.value(column);
      }
    }
    addTests(chain);
    addPicks(chain);
    Slices[] ranked = new Slices[slots.ranked.size()];
    for (int place = 0; place < ranked.length; place++) {
      ranked[place] = numbers.get(slots.ranked.get(place)).sortable;
    }
    chain.add(
        records -> states.add(batch.keysOf(records), batch.text.array(), batch.offers, ranked));
    for (int place = 0; place < slots.tallied.size(); place++) {
      addTally(place, chain);
    }
  }

  private Map<String, NumberField> addNumbers(StepChain chain) {
    Set<String> fields = new LinkedHashSet<>(slots.summed);
    fields.addAll(slots.ranked);
    Map<String, NumberField> numbers = new HashMap<>();
    for (String field : fields) {
      numbers.put(field, new NumberField(field, chain, slots, batch));
      chain.add(numbers.get(field));
    }
    return numbers;
  }

  private void addTests(StepChain chain) {
    for (int place = 0; place < slots.tests.size(); place++) {
      boolean[] passed = chain.test(slots.tests.get(place));
      long[] counts = batch.keys.columns[slots.passedOf(place)].values;
      chain.add(
          records -> {
            for (int row = 0; row < records.size; row++) {
              counts[row] = ExactSum.pack(passed[row] ? 1 : 0, 0);
            }
          });
    }
  }

  private void addPicks(StepChain chain) {
    Map<String, ExtremeField> extremes = new HashMap<>();
    for (int place = 0; place < slots.extremes.size(); place++) {
      String field = slots.extremes.get(place).field();
      if (!extremes.containsKey(field)) {
        extremes.put(field, new ExtremeField(field, chain, batch));
        chain.add(extremes.get(field));
      }
      for (ValueOrder order : ValueOrder.values()) {
        batch.offers[slots.extremeOf(place, order)] = extremes.get(field).offers[order.index];
      }
    }
    for (int place = 0; place < slots.positioned.size(); place++) {
      Slices field = chain.value(chain.layout.column(slots.positioned.get(place).field()));
      Slices offers = batch.offers[slots.positionedOf(place)];
      chain.add(records -> offerWithPositions(records, field, offers));
    }
  }

  private void offerWithPositions(Records records, Slices field, Slices offers) {
    for (int row = 0; row < records.size; row++) {
      int start = batch.text.size();
      if (records.kind[row] != Batch.NONE && !field.isEmpty(row)) {
        position.append(records.recordStart[row], batch.text);
        batch.text.addShort(records.bytes, field.from[row], field.to[row]);
      }
      offers.set(row, start, batch.text.size());
    }
  }

  /**
   * A field's items are found in a branch, so that no other column counts a record once for each.
   */
  private void addTally(int place, StepChain main) {
    Column column = main.layout.column(slots.tallied.get(place));
    StepChain chain = Steps.findItems(column.steps()) ? main.branch() : main;
    Slices field = chain.value(column);
    ValueCounters.Lane lane = values.laneOf(place);
    chain.add(
        records -> {
          for (int row = 0; row < records.size; row++) {
            if (records.kind[row] != Batch.NONE && !field.isEmpty(row)) {
              int record = chain == main ? row : chain.originOf(row);

              lane.keys.addShort(
                  batch.text.array(), batch.keys.from[record], batch.keys.to[record] - 1);
              lane.keys
                  .add(Slots.FIRST_VALUE + place)
                  .addShort(records.bytes, field.from[row], field.to[row]);
              lane.endKey();
            }
          }
        });
  }

  @Override
  public void finish() {
    states.flush();
    stateRows.finish();

    if (values != null) {
      values.finish();
    }
  }
}
