package bigcount.engine.group;

import static bigcount.engine.group.States.own;

import bigcount.base.Batch;
import bigcount.base.Slices;
import bigcount.base.Vector;
import bigcount.engine.group.States.Input;
import bigcount.value.ValueStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Makes each merged pair of a group and a value a row of that group, which counts the value once
 * and offers it as the mode. Pairs are placed by hash, so every thread takes its part of even one
 * giant group.
 */
public final class ValueFold implements UnaryOperator<Batch> {
  /** The columns of one tallied field; {@code mode} is null unless that is wanted. */
  private record Tally(Vector distinct, Vector mode) {}

  private final List<Tally> tallies = new ArrayList<>();
  private final GroupKeys keys;

  private final Batch groups;
  private final Slices values = new Slices();

  public ValueFold(States states, List<ValueStyle> fields) {
    keys = new GroupKeys(fields);

    groups = states.newRows();
    // A pair is no record, so its row counts none.
    groups.weighted = true;
    for (int column : states.paired) {
      int mode = states.column(Input.MODE, states.all.get(column).measure());
      tallies.add(new Tally(own(groups, column), mode < 0 ? null : own(groups, mode)));
    }
  }

  @Override
  public Batch apply(Batch pairs) {
    keys.split(pairs, groups, values);
    // Only among several fields does a pair have a tag between its group and its value.
    int tagged = tallies.size() > 1 ? 1 : 0;
    for (int tag = 0; tag < tallies.size(); tag++) {
      long[] distinct = tallies.get(tag).distinct.values;
      for (int row = 0; row < pairs.size; row++) {
        distinct[row] = tagged == 0 || pairs.bytes[values.from[row]] == tag ? 1 : 0;
      }
      Vector mode = tallies.get(tag).mode;
      Slices offered = mode == null ? null : mode.holdTexts(pairs.bytes);
      for (int row = 0; mode != null && row < pairs.size; row++) {
        offered.set(
            row, distinct[row] == 0 ? values.to[row] : values.from[row] + tagged, values.to[row]);
        mode.values[row] = -pairs.count[row];
      }
    }
    return groups;
  }
}
