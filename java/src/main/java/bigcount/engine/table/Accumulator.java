package bigcount.engine.table;

import bigcount.base.Aggregate;
import bigcount.base.Batch;
import bigcount.base.Vector;
import bigcount.base.Words;

/**
 * Keeps one column's state for each entry of a table. The state is one word, which lies in the
 * arena beside the entry's key, so the look-up has already brought it into the cache.
 */
abstract class Accumulator {
  /** Some rows of a batch, and the entry of each. */
  static final class Targets {
    final int[] rows = new int[Batch.CAPACITY];
    final int[] entries = new int[rows.length];
    int size;
    byte[] arena;
  }

  final Aggregate aggregate;

  /** How far before an entry its state lies. */
  final int offset;

  Accumulator(Aggregate aggregate, int offset) {
    this.aggregate = aggregate;
    this.offset = offset;
  }

  static Accumulator of(Aggregate aggregate, int offset) {
    return switch (aggregate) {
      case SUM, LEAST, GREATEST -> new DecimalAccumulator(aggregate, offset);
      case COUNT, FIRST, LAST -> new OfLongs(aggregate, offset);
      case LEAST_TEXT, GREATEST_TEXT -> new TextAccumulator(aggregate, offset);
      case LIST -> new ListAccumulator(offset);
    };
  }

  /** Combines each row's value with the state of its entry. */
  abstract void combine(Vector values, Targets targets);

  /** Makes the state of each entry the value of its row. */
  void emit(Vector values, Targets targets) {
    for (int index = 0; index < targets.size; index++) {
      values.values[targets.rows[index]] =
          Words.get(targets.arena, targets.entries[index] - offset);
    }
  }

  /** The memory that the states take outside the arena. */
  long bytes() {
    return 0;
  }

  /** Forgets what lies outside the arena. */
  void clear() {}

  private static final class OfLongs extends Accumulator {
    OfLongs(Aggregate aggregate, int offset) {
      super(aggregate, offset);
    }

    @Override
    void combine(Vector vector, Targets targets) {
      long[] values = vector.values;
      byte[] arena = targets.arena;
      boolean adds = aggregate == Aggregate.COUNT;
      boolean least = aggregate == Aggregate.FIRST;
      for (int index = 0, size = targets.size; index < size; index++) {
        int at = targets.entries[index] - offset;
        long held = Words.get(arena, at);
        long value = values[targets.rows[index]];
        Words.put(
            arena, at, adds ? held + value : least ? Math.min(held, value) : Math.max(held, value));
      }
    }
  }
}
