package bigcount.engine.table;

import bigcount.base.Aggregate;
import bigcount.base.ByteBuilder;
import bigcount.base.Slices;
import bigcount.base.Vector;
import bigcount.base.Words;

/**
 * The least or the greatest of ranked texts. A state has the offset of its text in its high half,
 * and the length in its low.
 */
final class TextAccumulator extends Accumulator {
  /** Before a text stand the room that it may grow into, and its rank. */
  private static final int ROOM = 2 * Long.BYTES;

  private static final int RANK = Long.BYTES;

  /** The sign of a comparison that makes a new text win. */
  private final int winning;

  private ByteBuilder texts = new ByteBuilder(0);

  TextAccumulator(Aggregate aggregate, int offset) {
    super(aggregate, offset);
    winning = aggregate == Aggregate.GREATEST_TEXT ? 1 : -1;
  }

  @Override
  void combine(Vector values, Targets targets) {
    Slices offered = values.texts;
    for (int index = 0; index < targets.size; index++) {
      int row = targets.rows[index];
      int at = targets.entries[index] - offset;
      long state = Words.get(targets.arena, at);
      if (!offered.isEmpty(row) && (state == 0 || winning * compare(values, row, state) > 0)) {
        Words.put(targets.arena, at, keep(values, row, (int) (state >>> Integer.SIZE)));
      }
    }
  }

  private int compare(Vector values, int row, long state) {
    int held = (int) (state >>> Integer.SIZE);
    long rank = Words.get(texts.array(), held - RANK);
    if (rank != values.values[row]) {
      return Long.compare(values.values[row], rank);
    }
    int from = values.texts.from[row];
    return KeyPrefix.compare(
        values.bytes, from, values.texts.to[row] - from, texts.array(), held, (int) state);
  }

  private long keep(Vector values, int row, int held) {
    int length = values.texts.to[row] - values.texts.from[row];
    int room = held == 0 ? 0 : (int) Words.get(texts.array(), held - ROOM);
    int start = held;
    if (length > room) {
      room = Math.max(length, room + room / 2);
      start = texts.addWord(room).addWord(0).size();
      texts.reserve(room);
      texts.resize(start + room);
    }
    Words.put(texts.array(), start - RANK, values.values[row]);
    System.arraycopy(values.bytes, values.texts.from[row], texts.array(), start, length);
    return (long) start << Integer.SIZE | length;
  }

  @Override
  void emit(Vector values, Targets targets) {
    Slices slices = values.holdTexts(texts.array());
    for (int index = 0; index < targets.size; index++) {
      long state = Words.get(targets.arena, targets.entries[index] - offset);
      int start = (int) (state >>> Integer.SIZE);
      slices.set(targets.rows[index], start, start + (int) state);
      values.values[targets.rows[index]] = state == 0 ? 0 : Words.get(texts.array(), start - RANK);
    }
  }

  @Override
  long bytes() {
    return texts.array().length;
  }

  @Override
  void clear() {
    texts = new ByteBuilder(0);
  }
}
