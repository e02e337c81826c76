package bigcount.command.count;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Slices;
import bigcount.base.Totals.Outcome;
import bigcount.base.Vector;
import bigcount.engine.group.GroupKeys;
import bigcount.engine.group.PositionedSink;
import bigcount.engine.group.States;
import bigcount.engine.group.TextList;
import bigcount.engine.group.ValueCounters;
import bigcount.engine.table.Counter;
import bigcount.engine.table.Partitioning;
import bigcount.engine.table.WorkerContext;
import bigcount.format.Records;
import bigcount.io.countfile.BlockType;
import bigcount.query.StepChain;
import bigcount.value.key.Tuple;
import java.util.Arrays;
import java.util.List;

/** A worker's side of figures of any fields: it makes each record a row of its group. */
final class GroupSink extends PositionedSink {
  private final List<String> groups;
  private final States states;
  private final GroupKeys keys;
  private final Batch rows;
  private final ByteBuilder tuples = new ByteBuilder(0);
  private final Counter counter;

  /** Null unless values are tallied in pairs. */
  private final ValueCounters pairs;

  GroupSink(States states, WorkerContext context) {

    this.states = states;
    groups = context.styles().groupFields();
    keys = new GroupKeys(context.styles().groups());
    rows = states.newRows();
    if (states.paired.isEmpty()) {
      pairs = null;
      counter = context.counter(keys);
    } else {
      pairs = new ValueCounters(context.withMemory(context.memory() * 2 / 3), states.paired.size());
      Partitioning one = Partitioning.byRanges(List.of(), context.partitioning().seed());
      counter = new Counter(context.writer(), BlockType.GROUPS, one, context.memory() / 3, keys);
    }
  }

  /** Every step that can reject a record comes before the first that counts it. */
  @Override
  public void addSteps(StepChain chain) {
    Slices[] fields = new Slices[groups.size()];
    for (int index = 0; index < fields.length; index++) {
      fields[index] = chain.value(chain.layout.column(groups.get(index)));
    }
    chain.add(records -> dropGroupless(records, fields));
    Slices[] leading = Arrays.copyOf(fields, Math.max(0, fields.length - 1));
    Slices last = fields.length == 0 ? new Slices() : fields[leading.length];
    StateInputs inputs = new StateInputs(chain, this);
    Vector[] columns = rows.columns.clone();
    for (int column = 0; column < columns.length; column++) {
      Vector input = inputs.of(states.all.get(column));
      columns[column] = input == null ? columns[column] : input;
    }
    Vector[] paired = new Vector[states.paired.size()];
    for (int tag = 0; tag < paired.length; tag++) {
      paired[tag] = inputs.values(states.all.get(states.paired.get(tag)));
    }
    chain.add(
        records -> {
          takeKeys(records, leading, last);
          for (int tag = 0; tag < paired.length; tag++) {
            countPairs(tag, paired[tag]);
          }
          rows.columns = columns;
          counter.accept(rows);
        });
  }

  private static void dropGroupless(Records records, Slices[] fields) {
    for (Slices field : fields) {
      for (int row = field.nextEmpty(0, records.size);
          row < records.size;
          row = field.nextEmpty(row + 1, records.size)) {
        if (!records.dropIfBlank(row) && field.isAbsent(row)) {
          records.drop(row, Outcome.LACKING);
        }
      }
    }
    if (fields.length == 0) {
      records.dropBlank();
    }
  }

  private void takeKeys(Records records, Slices[] leading, Slices last) {
    rows.copyKeys(records, last);
    if (leading.length > 0) {
      Tuple.join(leading, rows, tuples.clear());
    }
  }

  private void countPairs(int tag, Vector lists) {
    ValueCounters.Lane lane = pairs.laneOf(tag);
    boolean tagged = states.paired.size() > 1;
    for (int row = 0; row < rows.size; row++) {
      int end = rows.kind[row] == Batch.NONE ? 0 : lists.texts.to[row];
      for (int at = lists.texts.from[row]; at < end; lane.endKey()) {
        int start = TextList.start(lists.bytes, at);
        at = start + TextList.length(lists.bytes, at);
        keys.appendOpen(rows, row, lane.keys);
        (tagged ? lane.keys.add(tag) : lane.keys).addShort(lists.bytes, start, at);
      }
    }
  }

  @Override
  public void finish() {
    counter.finish();
    if (pairs != null) {
      pairs.finish();
    }
  }
}
