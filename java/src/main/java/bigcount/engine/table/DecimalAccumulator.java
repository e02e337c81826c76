package bigcount.engine.table;

import bigcount.base.Aggregate;
import bigcount.base.Digits;
import bigcount.base.ExactSum;
import bigcount.base.Vector;
import bigcount.base.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/**
 * The exact sum, least or greatest of decimals. Those with the same number of places combine as
 * plain longs. A state that fits no long is a reference into {@link #wide}.
 */
final class DecimalAccumulator extends Accumulator {

  private final List<WideState> wide = new ArrayList<>();

  /** The memory that those hold. */
  private long wideBytes;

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
    int index = ExactSum.isReference(held) ? ExactSum.indexOf(held) : wide.size();
    if (index == wide.size()) {
      wide.add(new WideState());
      wide.get(index).add(held == ExactSum.ABSENT ? 0 : held);
    } else {
      wideBytes -= wide.get(index).bytes();
    }
    WideState state = wide.get(index);
    if (aggregate != Aggregate.SUM) {
      BigDecimal value = values.decimal(row);
      if (held == ExactSum.ABSENT
          || value.compareTo(state.value()) < 0 == (aggregate == Aggregate.LEAST)) {
        state.set(value);
      }
    } else if (values.isWide(row)) {
      state.set(state.value().add(values.decimal(row)));
    } else {
      state.add(values.values[row]);
    }
    wideBytes += state.bytes();
    return ExactSum.reference(index);
  }

  @Override
  void emit(Vector values, Targets targets) {
    super.emit(values, targets);
    for (int index = 0; !wide.isEmpty() && index < targets.size; index++) {
      int row = targets.rows[index];
      if (ExactSum.isReference(values.values[row])) {
        values.set(row, wide.get(ExactSum.indexOf(values.values[row])).value());
      }
    }
  }

  @Override
  long bytes() {
    return wideBytes;
  }

  @Override
  void clear() {
    wide.clear();
    wideBytes = 0;
  }

  /**
   * A decimal as the sum of three parts. Packed numbers go into the two longs, so that a sum of
   * printed doubles makes no garbage.
   */
  private static final class WideState {
    private static final int PLACES = 18;
    private static final long ONE = Digits.powerOfTen(PLACES);

    private long whole;
    private long fraction;
    private BigDecimal rest = BigDecimal.ZERO;

    void add(long packed) {
      long unit = Digits.powerOfTen(ExactSum.places(packed));
      fraction +=
          ExactSum.digits(packed) % unit * Digits.powerOfTen(PLACES - ExactSum.places(packed));
      whole += ExactSum.digits(packed) / unit + fraction / ONE;
      fraction %= ONE;
      if (Math.abs(whole) > Long.MAX_VALUE / 2) {
        set(value());
      }
    }

    void set(BigDecimal value) {
      whole = 0;
      fraction = 0;
      rest = value;
    }

    BigDecimal value() {
      return whole == 0 && fraction == 0
          ? rest
          : BigDecimal.valueOf(fraction, PLACES)
              .stripTrailingZeros()
              .add(BigDecimal.valueOf(whole))
              .add(rest);
    }

    /** With its place in the list, and with the digits and the text that a BigDecimal keeps. */
    long bytes() {
      return rest == BigDecimal.ZERO ? 48 : 200 + 2L * rest.precision();
    }
  }
}
