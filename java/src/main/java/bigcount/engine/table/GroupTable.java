package bigcount.engine.table;

import bigcount.base.Aggregate;
import bigcount.base.Batch;
import bigcount.base.KeySink;
import bigcount.base.Scratch;
import bigcount.base.Vector;
import bigcount.base.Words;
import java.util.List;

/**
 * A {@link TextTable} whose entries also have an {@link Accumulator}'s state for each column of the
 * rows. Workers and the merge add up all their text keys in one. With no columns it costs nothing
 * more than the counting.
 */
public final class GroupTable extends TextTable {
  private final List<Aggregate> aggregates;
  private final Accumulator[] accumulators;
  private final Accumulator.Targets targets = new Accumulator.Targets();

  /** Whether any column has texts. */
  boolean holdsTexts;

  /** The first entry that has no states yet. */
  private int fresh;

  public GroupTable(List<Aggregate> aggregates) {
    super(Long.BYTES * aggregates.size());
    this.aggregates = aggregates;
    accumulators = new Accumulator[aggregates.size()];
    for (int column = 0; column < accumulators.length; column++) {
      accumulators[column] = Accumulator.of(aggregates.get(column), Long.BYTES * (column + 1));
      holdsTexts |= aggregates.get(column).holdsTexts();
    }
  }

  @Override
  public void reset(int arenaBytes, int mostEntries, int likelyEntries) {
    super.reset(arenaBytes, mostEntries, likelyEntries);
    for (Accumulator accumulator : accumulators) {
      accumulator.clear();
    }
    fresh = first();
  }

  /** Takes the columns of the rows that have just been counted. */
  public void accumulate(Batch batch) {
    if (accumulators.length > 0) {
      aimAtCounted(batch.size);
    }
    for (int column = 0; column < accumulators.length; column++) {
      if (!batch.columns[column].isNeutral) {
        accumulators[column].combine(batch.columns[column], targets);
      }
    }
  }

  /** The same, for rows that have a value for only one of the columns. */
  public void accumulate(int column, Vector values, int rows) {
    aimAtCounted(rows);
    accumulators[column].combine(values, targets);
  }

  private void makeNeutral(int entry, boolean listsToo) {
    for (Accumulator accumulator : accumulators) {
      if (listsToo || accumulator.aggregate != Aggregate.LIST) {
        Words.put(arena(), entry - accumulator.offset, accumulator.aggregate.neutral());
      }
    }
  }

  private void aimAtCounted(int rows) {
    for (; fresh < end(); fresh = next(fresh)) {
      makeNeutral(fresh, true);
    }
    int[] counted = countedEntries;
    int size = 0;
    for (int row = 0; row < rows; row++) {
      int entry = counted[row];
      counted[row] = NO_ENTRY;
      targets.rows[size] = row;
      targets.entries[size] = entry;
      size += -entry >>> 31;
    }
    targets.size = size;
    targets.arena = arena();
  }

  /** What an entry takes in the arena at the most, beside its key. */
  public int entryOverhead() {
    return ENTRY_OVERHEAD + Long.BYTES * accumulators.length;
  }

  /** The memory that the states take outside the arena. */
  public long bytesOutside() {
    long bytes = 0;
    for (Accumulator accumulator : accumulators) {
      bytes += accumulator.bytes();
    }
    return bytes;
  }

  /** Moves the lists to disk, which suits only long ones. */
  public void spillLists(Scratch scratch) {
    for (Accumulator accumulator : accumulators) {
      if (accumulator instanceof ListAccumulator lists) {
        lists.spill(scratch);
      }
    }
  }

  /** Gives their columns to rows that the table has listed. Lists stay where they are. */
  public void emit(Batch rows) {
    rows.carry(aggregates);
    for (int row = 0; accumulators.length > 0 && row < rows.size; row++) {
      targets.rows[row] = row;
      targets.entries[row] = rows.from[row] - KEY;
    }
    targets.size = rows.size;
    targets.arena = arena();
    for (int column = 0; column < accumulators.length; column++) {
      accumulators[column].emit(rows.columns[column], targets);
    }
  }

  /**
   * Hands on listed rows with their columns, for another table to take. What is left of a long list
   * follows in rows that count nothing, for which the sink finds the same hashes.
   */
  void hand(Batch rows, int[] hashes, KeySink sink) {
    while (rows.size > 0) {
      emit(rows);
      for (int column = 0; column < accumulators.length; column++) {
        if (accumulators[column] instanceof ListAccumulator lists) {
          lists.take(rows.columns[column], targets);
        }
      }
      sink.accept(rows);
      rows.size = aggregates.contains(Aggregate.LIST) ? keepUnfinished(rows, hashes) : 0;
    }
  }

  private int keepUnfinished(Batch rows, int[] hashes) {
    int kept = 0;
    for (int row = 0; row < targets.size; row++) {
      int entry = targets.entries[row];
      if (hasList(entry)) {
        makeNeutral(entry, false);
        setCount(entry, 0);
        hashes[kept] = hashes[row];
        describe(entry, rows, kept++);
      }
    }
    return kept;
  }

  private boolean hasList(int entry) {
    for (Accumulator accumulator : accumulators) {
      if (accumulator.aggregate == Aggregate.LIST
          && Words.get(arena(), entry - accumulator.offset) != 0) {
        return true;
      }
    }
    return false;
  }
}
