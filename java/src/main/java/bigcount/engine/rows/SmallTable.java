package bigcount.engine.rows;

import bigcount.base.Batch;
import bigcount.base.KeyForm;
import bigcount.base.KeySink;
import bigcount.base.Sizes;
import bigcount.base.Totals;
import bigcount.engine.merge.Resources;
import bigcount.format.Layout;
import bigcount.io.output.OrderedWriter;
import bigcount.io.source.Source;
import bigcount.print.Destination;
import bigcount.query.FieldSink;
import bigcount.query.StepChain;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A join whose B is all in a {@link CellTable}, so that A is read once and nothing is stored.
 *
 * <p>It saves 43% of the processor time of joining 20 million rows with 100,000.
 */
public final class SmallTable extends SmallSide {
  private static final int LARGEST_PIECE = Sizes.MB;

  private final JoinRule join;
  private final CellTable table;
  private final long memory;
  private final AtomicLong matched = new AtomicLong();

  public SmallTable(JoinRule join, long memory, long seed) {
    super(join.rowRule());
    this.join = join;
    // While the arena grows, there are two of it.
    this.memory = Math.min(memory * 2 / 5, Sizes.GB);
    table = new CellTable(seed);
  }

  @Override
  public KeySink sinkOfB() {
    return new Loader();
  }

  @Override
  Sink newSinkOfA(OrderedWriter pieces) {
    return new Joiner(pieces);
  }

  @Override
  public RecordOutput target(
      Destination destination, Source a, Layout layout, Resources resources) {
    return join.target(destination, a, layout, resources);
  }

  @Override
  public String remark(Totals ofA) {
    return join.remark(ofA, matched.get());
  }

  private final class Loader implements FieldSink {
    private TakenFields taken;

    @Override
    public KeyForm form() {
      return KeyForm.RECORDS;
    }

    @Override
    public void addSteps(StepChain chain) {
      taken = new TakenFields(join.added(), chain);
    }

    @Override
    public void accept(Batch batch) {
      for (int row = 0; row < batch.size; row++) {
        if (batch.kind[row] != Batch.NONE) {
          JoinSink.addCells(taken.of(batch, row), batch, row, table.arena);
          table.added(1);
          if (table.cost() > memory) {
            throw new Full();
          }
        }
      }
    }

    @Override
    public void finish() {
      table.index();
    }
  }

  /** One block may have more matches than fit, and can write them early only once it has ended. */
  private final class Joiner extends Sink implements FieldSink {
    private final CellTable.Finder finder = table.new Finder();
    private final JoinedRecords joined = new JoinedRecords(join.added());

    /** For each of the block's records that is written: its start, its end and its first match. */
    private final IntArrayList waiting = new IntArrayList();

    Joiner(OrderedWriter pieces) {
      super(pieces);
    }

    @Override
    public void addSteps(StepChain chain) {
      join.added().watchA(chain);
    }

    @Override
    public void accept(Batch batch) {
      finder.findAll(batch);
      int[] found = finder.found;
      int withMatch = 0;
      for (int row = 0; row < batch.size; row++) {
        boolean keyed = batch.kind[row] != Batch.NONE;
        withMatch += found[row] == CellTable.NONE ? 0 : 1;
        if (found[row] != CellTable.NONE || join.left() && (keyed || batch.isKeyless(row))) {
          waiting.add(batch.recordStart[row]);
          waiting.add(batch.recordStart[row + 1]);
          waiting.add(found[row]);
        } else if (keyed) {
          droppedByKey++;
        }
      }
      matched.addAndGet(withMatch);
    }

    @Override
    public void endBlock(byte[] bytes, int length, long bytesBefore) {
      for (int index = 0; index < waiting.size(); index += 3, written++) {
        joined.moveTo(bytes, waiting.getInt(index), waiting.getInt(index + 1));
        write(waiting.getInt(index + 2), bytesBefore);
      }
      waiting.clear();
      super.endBlock(bytes, length, bytesBefore);
    }

    private void write(int firstMatch, long piece) {
      if (firstMatch == CellTable.NONE) {
        joined.appendUnmatched(kept);
      }
      KeyedRecords stored = table.stored;
      for (int match = firstMatch; match != CellTable.NONE; match = table.next(match)) {
        int entry = table.entry(match);
        joined.append(stored.bytes, stored.recordStart(entry), stored.recordEnd(entry), kept);
        if (kept.size() > LARGEST_PIECE) {
          pieces.writeStart(piece, kept);
        }
      }
    }
  }
}
