package bigcount.engine.aggregate;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Slices;
import bigcount.base.Totals.Outcome;
import bigcount.engine.table.StateShape;
import bigcount.format.Records;
import bigcount.value.key.Tuple;

/**
 * What one batch of records gives to its groups. Each key is a group and one byte for a tag, and
 * all keys, offers and numbers lie in {@link #text}.
 */
final class GroupBatch {
  final ByteBuilder text = new ByteBuilder(0);

  /** Row for row as the records. Its columns are the state's sums. */
  final Batch keys = new Batch();

  /** For each of the state's picks. */
  final Slices[] offers;

  GroupBatch(StateShape shape) {
    keys.carry(shape.columns());
    offers = new Slices[shape.picks()];
    for (int index = 0; index < offers.length; index++) {
      offers[index] = new Slices();
    }
  }

  /** Makes each record's key, and drops the records that are blank or have no group. */
  void start(Records records, Slices[] groups) {
    text.resize(0);
    keys.size = records.size;
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] == Batch.NONE) {
        continue;
      }
      keys.from[row] = text.size();
      boolean filled = groups.length > 0;
      for (Slices group : groups) {
        if (group.isEmpty(row)) {
          filled = false;
          text.add(Tuple.FIELD_END);
        } else {
          Tuple.addField(records.bytes, group.from[row], group.to[row], text);
        }
      }
      keys.to[row] = text.add(Slots.STATE).size();
      if (!filled) {
        dropIfNoGroup(records, row, groups);
      }
    }
  }

  private static void dropIfNoGroup(Records records, int row, Slices[] groups) {
    boolean lacking = false;
    for (Slices group : groups) {
      lacking |= group.isAbsent(row);
    }
    if (records.isBlank(row, records.separator)) {
      records.drop(row, Outcome.BLANK);
    } else if (lacking) {
      records.drop(row, Outcome.LACKING);
    }
  }

  /** The keys of the records that are still there. */
  Batch keysOf(Records records) {
    System.arraycopy(records.kind, 0, keys.kind, 0, records.size);
    keys.bytes = text.array();
    return keys;
  }
}
