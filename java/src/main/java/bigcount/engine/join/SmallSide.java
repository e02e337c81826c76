package bigcount.engine.join;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.KeySink;
import bigcount.base.Sizes;
import bigcount.base.TextKeys;
import bigcount.io.output.OrderedWriter;
import bigcount.query.FieldSink;
import bigcount.query.StepChain;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import java.util.function.Consumer;

/**
 * A B that fits in memory. One thread fills it, and then A's records are written as they are read,
 * with nothing stored.
 *
 * <p>It saves 61% of the processor time of diff --rows against 1,000 keys, and 43% of that of
 * joining 20 million rows with 100,000.
 */
public final class SmallSide implements FieldSink {
  /** Ends the reading of a B that turns out not to be small. */
  public static final class Full extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  public final RowRule rule;

  private final TextKeys keys;
  private final long memory;
  private final JoinTable table;
  private JoinCells.Taker cells;

  public SmallSide(RowRule rule, boolean numeric, long memory, long seed) {
    this.rule = rule;
    keys = JoinSink.keysOfB(numeric);
    // While the table grows, there are two of it.
    this.memory = Math.min(memory * 2 / 5, Sizes.GB);
    table = new JoinTable(seed);
  }

  @Override
  public void addSteps(StepChain chain) {
    cells = rule.addSteps(chain, true);
  }

  /** Takes records of B. It throws {@link Full} if they do not fit. */
  @Override
  public void accept(Batch batch) {
    if (cells == null) {
      table.count(keys.of(batch));
    } else {
      table.start(batch);
      for (int row = 0; row < batch.size && table.cost() <= memory; row++) {
        if (batch.kind[row] != Batch.NONE) {
          ByteBuilder spelled = cells.of(batch, row);
          table.add(batch, row, spelled.array(), 0, spelled.size());
        }
      }
    }
    if (table.cost() > memory) {
      throw new Full();
    }
  }

  /** Has each thread read blocks into a sink until A ends. */
  public JoinWriter.Tally write(OrderedWriter output, int threads, Consumer<KeySink> reading) {
    JoinWriter.Tally tally = new JoinWriter.Tally();
    output.turns.run(
        threads,
        thread -> {
          JoinWriter writer = new JoinWriter(rule, table.matches, output.new Piece(Sizes.MB));
          reading.accept(new Prober(writer));
          tally.add(writer.tally);
        });
    return tally;
  }

  /** Looks up the keys of a block, and writes its records once its place in the output is known. */
  private final class Prober implements FieldSink {
    private final JoinWriter writer;
    private final JoinTable.Finder finder = table.new Finder();
    private final BitSet exceptions = new BitSet();
    private final IntArrayList lists = new IntArrayList();

    Prober(JoinWriter writer) {
      this.writer = writer;
    }

    @Override
    public void addSteps(StepChain chain) {
      rule.addSteps(chain, false);
    }

    @Override
    public void accept(Batch batch) {
      int first = lists.size();
      rule.markExceptions(batch, exceptions, first);
      lists.addElements(first, finder.findAll(batch), 0, batch.size);
      writer.starts.size(first);
      writer.starts.addElements(first, batch.recordStart, 0, batch.size + 1);
    }

    @Override
    public void endBlock(byte[] bytes, int length, long bytesBefore) {
      writer.choose(exceptions.toLongArray(), lists.elements(), 0, 0, lists.size());
      writer.write(bytes, lists.elements(), 0, bytesBefore);
      writer.piece.finish(bytesBefore, bytesBefore + length);
      exceptions.clear();
      lists.clear();
    }
  }
}
