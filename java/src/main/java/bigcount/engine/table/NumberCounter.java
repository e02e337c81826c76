package bigcount.engine.table;

import bigcount.base.Batch;
import bigcount.base.Sizes;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.CountFileWriter;
import it.unimi.dsi.fastutil.longs.Long2LongMap;
import it.unimi.dsi.fastutil.longs.Long2LongMaps;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;

/**
 * Counts the numbers of one type into a count file. A small map first adds up the repeats, and is
 * bypassed while there are too few to pay for it.
 */
final class NumberCounter {
  private static final int BYPASS_FACTOR = 256;

  private final byte kind;
  private final int mostRepeating;
  private final Long2LongOpenHashMap repeats = new Long2LongOpenHashMap(16, 0.5f);
  private final NumberBuffer singles;
  private final NumberBuffer weighted;
  private long rowsInMap;
  private long rowsToBypass;

  NumberCounter(CountFileWriter writer, BlockType type, long memory) {
    kind = type.kind;
    mostRepeating = Sizes.clamp(memory / 512, 16, 1 << 16) - 1;

    singles = new NumberBuffer(writer, type, memory, false);
    weighted = new NumberBuffer(writer, type, memory, true);
  }

  /** {@code uniform} says that every row is of this type. */
  void add(Batch batch, boolean uniform) {
    if (rowsToBypass <= 0) {
      addToMap(batch);
      return;
    }
    rowsToBypass -= batch.size;
    if (uniform && !batch.weighted) {
      singles.addAll(batch.number, batch.size);
    } else {
      bypass(batch);
    }
  }

  private void addToMap(Batch batch) {
    for (int row = 0; row < batch.size; row++) {
      if (batch.kind[row] == kind) {
        rowsInMap++;
        if (repeats.addTo(batch.number[row], batch.countOf(row)) == 0
            && repeats.size() > mostRepeating) {
          spill();
        }
      }
    }
  }

  private void bypass(Batch batch) {
    for (int row = 0; row < batch.size; row++) {
      if (batch.kind[row] == kind) {
        store(batch.number[row], batch.countOf(row));
      }
    }
  }

  private void store(long key, long count) {
    if (count == 1) {
      singles.add(key);
    } else {
      weighted.add(key, count);
    }
  }

  private void spill() {
    if (rowsInMap < 3L * repeats.size()) {
      rowsToBypass = (long) BYPASS_FACTOR * repeats.size();
    }
    for (Long2LongMap.Entry entry : Long2LongMaps.fastIterable(repeats)) {
      store(entry.getLongKey(), entry.getLongValue());
    }
    repeats.clear();
    rowsInMap = 0;
  }

  void finish() {
    spill();
    singles.flush();
    weighted.flush();
  }
}
