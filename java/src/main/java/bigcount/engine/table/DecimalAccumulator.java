package bigcount.engine.table;

import bigcount.base.Aggregate;
import bigcount.base.ExactSum;
import bigcount.base.Vector;
import bigcount.base.WideDecimals;
import bigcount.base.Words;

/**
 * The exact sum, least or greatest of decimals. Those with the same number of places combine as
 * plain longs. A state that fits no long is a reference into {@link #wide}.
 */
final class DecimalAccumulator extends Accumulator {
  private final WideDecimals wide = new WideDecimals();

  DecimalAccumulator(Aggregate aggregate, int offset) {
    super(aggregate, offset);
  }

  @Override
  void combine(Vector values, Targets targets) {
    for (int index = combineAlike(values.values, targets, 0);
        index < targets.size;
        index = combineAlike(values.values, targets, index + 1)) {
      int at = targets.entries[index] - offset;
      Words.put(
          targets.arena, at, combine(Words.get(targets.arena, at), values, targets.rows[index]));
    }
  }

  /** Returns the first target that needs more than that, or the end. */
  private int combineAlike(long[] values, Targets targets, int first) {
    return aggregate == Aggregate.SUM
        ? addAlike(values, targets, first)
        : chooseAlike(values, targets, first);
  }

  private int addAlike(long[] values, Targets targets, int first) {
    byte[] arena = targets.arena;
    int[] rows = targets.rows;
    int[] entries = targets.entries;
    int back = offset;
    for (int index = first, size = targets.size; index < size; index++) {
      int at = entries[index] - back;
      long held = Words.get(arena, at);
      long value = values[rows[index]];
      long sum = held + value - ExactSum.places(value);
      if ((ExactSum.unlike(held, value) | ((held ^ sum) & (value ^ sum)) >>> 63) != 0) {
        return index;
      }
      Words.put(arena, at, sum);
    }
    return targets.size;
  }

  private int chooseAlike(long[] values, Targets targets, int first) {
    byte[] arena = targets.arena;
    int[] rows = targets.rows;
    int[] entries = targets.entries;
    int back = offset;
    // Inverted bits sort the other way round.
    long inversion = aggregate == Aggregate.LEAST ? 0 : -1;
    for (int index = first, size = targets.size; index < size; index++) {
      int at = entries[index] - back;
      long held = Words.get(arena, at);
      long value = values[rows[index]];
      if (ExactSum.unlike(held, value) != 0) {
        return index;
      }
      if ((value ^ inversion) < (held ^ inversion)) {
        Words.put(arena, at, value);
      }
    }
    return targets.size;
  }

  private long combine(long held, Vector values, int row) {
    long value = values.values[row];
    if (value == ExactSum.ABSENT) {
      return held;
    }
    if (value == ExactSum.WIDE || ExactSum.isReference(held)) {
      return combineWide(held, values, row);
    }
    if (held == ExactSum.ABSENT) {
      return value;
    }
    if (aggregate == Aggregate.SUM) {
      long sum = ExactSum.add(held, value);
      return sum == ExactSum.WIDE ? combineWide(held, values, row) : sum;
    }
    long chosen =
        ExactSum.compare(held, value) < 0 == (aggregate == Aggregate.LEAST) ? held : value;
    // With the places of this value, the state is likely to have those of the next.
    long alike = ExactSum.add(chosen, ExactSum.pack(0, ExactSum.places(value)));
    return alike == ExactSum.WIDE ? chosen : alike;
  }

  private long combineWide(long held, Vector values, int row) {
    int index = ExactSum.isReference(held) ? ExactSum.indexOf(held) : wide.create();
    if (!ExactSum.isReference(held) && held != ExactSum.ABSENT) {
      wide.addPacked(index, held, 1);
    }
    if (aggregate != Aggregate.SUM && held != ExactSum.ABSENT) {
      // The difference shows which of the two stays. Adding the row's value then restores either.
      wide.add(index, values, row, -1);
      if (wide.signum(index) > 0 == (aggregate == Aggregate.LEAST)) {
        wide.setToZero(index);
      }
    }
    wide.add(index, values, row, 1);
    return ExactSum.reference(index);
  }

  @Override
  void emit(Vector values, Targets targets) {
    super.emit(values, targets);
    for (int index = 0; wide.bytes() > 0 && index < targets.size; index++) {
      int row = targets.rows[index];
      if (ExactSum.isReference(values.values[row])) {
        wide.store(ExactSum.indexOf(values.values[row]), values, row);
      }
    }
  }

  @Override
  long bytes() {
    return wide.bytes();
  }

  @Override
  void clear() {
    wide.removeAll();
  }
}
