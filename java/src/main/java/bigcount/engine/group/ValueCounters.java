package bigcount.engine.group;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Sizes;
import bigcount.engine.table.Counter;
import bigcount.engine.table.WorkerContext;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Counts the values of several fields into one count file. Each field has a counter of its own as
 * far as memory goes, since a counter adapts to how often its keys repeat, and a column of ids
 * would push a column of cities out of its table. The counters take long turns, since the
 * processor's cache holds only one's tables.
 */
public final class ValueCounters {
  private static final int MOST_LANES = 16;
  private static final long SMALLEST_LANE = 8 * Sizes.MB;
  private static final int LONGEST_TURN = 2 * Sizes.MB;

  /** The keys that wait for one counter. */
  public static final class Lane {
    /** The caller appends a key here, and then calls {@link #endKey}. */
    public final ByteBuilder keys = new ByteBuilder(0);

    private final IntArrayList bounds = IntArrayList.of(0);
    private final Batch batch = new Batch();
    private final Counter counter;
    private final int turnBytes;

    private Lane(WorkerContext context) {
      turnBytes = Sizes.clamp(context.memory() / 16, 1, LONGEST_TURN);
      counter = context.withMemory(context.memory() - 2L * turnBytes).counter();
      Arrays.fill(batch.kind, Batch.TEXT);
    }

    public void endKey() {
      bounds.add(keys.size());
      if (keys.size() >= turnBytes) {
        count();
      }
    }

    private void count() {
      batch.bytes = keys.array();
      for (int first = 0; first < bounds.size() - 1; first += Batch.ROWS) {
        batch.size = Math.min(Batch.ROWS, bounds.size() - 1 - first);
        bounds.getElements(first, batch.from, 0, batch.size);
        bounds.getElements(first + 1, batch.to, 0, batch.size);
        counter.accept(batch);
      }
      bounds.size(1);
      keys.resize(0);
    }
  }

  private final Lane[] lanes;

  public ValueCounters(WorkerContext context, int fields) {
    lanes =
        new Lane[Sizes.clamp(Math.min(fields, context.memory() / SMALLEST_LANE), 1, MOST_LANES)];
    for (int index = 0; index < lanes.length; index++) {
      lanes[index] = new Lane(context.withMemory(context.memory() / lanes.length));
    }
  }

  /** Fields are numbered from 0. */
  public Lane laneOf(int field) {
    return lanes[field % lanes.length];
  }

  public void finish() {
    for (Lane lane : lanes) {
      lane.count();
      lane.counter.finish();
    }
  }
}
