package bigcount.aggregate;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Sizes;
import bigcount.counting.Counter;
import bigcount.counting.WorkerContext;

/**
 * Counts the values of several fields into one count file. Each field has a counter of its own as
 * far as memory goes, since a counter adapts to how often its keys repeat, and a column of ids would
 * push a column of cities out of its table.
 */
public final class ValueCounters {
  private static final int MOST_LANES = 16;
  private static final long SMALLEST_LANE = 8 * Sizes.MB;

  /** The keys that wait for one counter. */
  public static final class Lane {
    /** The caller appends a key here, and then calls {@link #count}. */
    public final ByteBuilder keys = new ByteBuilder(0);

    private final Batch batch = new Batch();
    private final Counter counter;

    private Lane(Counter counter) {
      this.counter = counter;
    }

    /** Counts the key that starts at this place. */
    public void count(int start) {
      batch.addText(keys, start, 1, counter);
    }
  }

  private final Lane[] lanes;

  public ValueCounters(WorkerContext context, int fields) {
    lanes = new Lane[Sizes.clamp(Math.min(fields, context.memory() / SMALLEST_LANE), 1, MOST_LANES)];
    for (int index = 0; index < lanes.length; index++) {
      lanes[index] = new Lane(context.withMemory(context.memory() / lanes.length).counter());
    }
  }

  /** Fields are numbered from 0. */
  public Lane laneOf(int field) {
    return lanes[field % lanes.length];
  }

  public void finish() {
    for (Lane lane : lanes) {
      lane.batch.flushTo(lane.counter);
      lane.counter.finish();
    }
  }
}
