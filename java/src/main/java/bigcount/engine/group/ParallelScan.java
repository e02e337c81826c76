package bigcount.engine.group;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.KeySink;
import bigcount.base.Words;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.Order;
import bigcount.engine.merge.OutputOrder;
import bigcount.engine.merge.RowSink;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Walks groups on every thread of a merge, and writes what is printed of them in their order.
 *
 * <p>A partition's first group may have begun in the partition before. So a thread sets those rows
 * aside, and goes on with its own {@link GroupScan}. When its turn comes, it gives the rows to the
 * scan that the last partition left open, and leaves its own open in that one's place.
 */
public final class ParallelScan {
  private final int fields;
  private final long memory;
  private final Consumer<ByteBuilder> output;

  /** Only the thread in turn touches it. */
  private GroupScan open;

  private ParallelScan(MergeInput input, GroupScan first, Consumer<ByteBuilder> output) {
    fields = input.keys().groups().size();
    memory = input.sinkMemory() / 8;
    open = first;
    this.output = output;
  }

  /** The heap that each scan may hold. There is one more of them than there are threads. */
  public static long memoryOfEach(MergeInput input) {
    return input.sinkMemory() * 3 / 8;
  }

  /** The rows must have no columns. The output writes the bytes of a builder, and empties it. */
  public static void run(
      MergeInput input, Supplier<GroupScan> scans, Consumer<ByteBuilder> output) {
    ParallelScan all = new ParallelScan(input, scans.get(), output);
    List<Reader> readers = input.run(Order.BYTES, order -> all.new Reader(order, scans.get()));
    all.open.leaveGroup();
    output.accept(all.open.text);
    all.open.finish();
    for (Reader reader : readers) {
      reader.own.finish();
    }
  }

  private final class Reader implements RowSink {
    private final OutputOrder order;
    private final ByteBuilder firstGroup = new ByteBuilder(0);

    /** Each row of the first group as its count, the length of its key, and the key. */
    private final ByteBuilder setAside = new ByteBuilder(0);

    private final Batch replayed = new Batch();
    private GroupScan own;
    private boolean pastFirstGroup;
    private boolean inTurn;

    Reader(OutputOrder order, GroupScan own) {
      this.order = order;
      this.own = own;
    }

    @Override
    public void accept(Batch batch) {
      if (!inTurn && (setAside.size() + own.text.size() > memory || order.isFirst())) {
        awaitTurn();
      }
      if (inTurn) {
        open.take(batch, 0, fields);
        output.accept(open.text);
      } else {
        own.take(batch, pastFirstGroup ? 0 : setFirstGroupAside(batch), fields);
      }
    }

    /** Returns the first row of another group, or the end. */
    private int setFirstGroupAside(Batch batch) {
      if (setAside.size() == 0 && batch.size > 0) {
        GroupScan.copyGroup(batch, 0, fields, firstGroup);
      }
      int row = 0;
      for (; row < batch.size && GroupScan.startsWith(batch, row, firstGroup); row++) {
        if (setAside.size() + batch.length(row) > memory) {
          awaitTurn();
          open.take(batch, row, fields);
          return batch.size;
        }
        setAside.addWord(batch.count[row]).addWord(batch.length(row));
        setAside.addShort(batch.bytes, batch.from[row], batch.to[row]);
      }
      pastFirstGroup = row < batch.size;
      return row;
    }

    private void awaitTurn() {
      order.await();
      inTurn = true;
      KeySink onward = rows -> open.take(rows, 0, fields);
      replayed.bytes = setAside.array();
      for (int at = 0; at < setAside.size(); ) {
        int key = at + 2 * Long.BYTES;
        int end = key + (int) Words.get(replayed.bytes, at + Long.BYTES);
        replayed.addText(key, end, Words.get(replayed.bytes, at), onward);
        at = end;
      }
      replayed.flushTo(onward);
      setAside.resize(0);
      if (pastFirstGroup) {
        GroupScan ended = open;
        ended.leaveGroup();
        output.accept(ended.text);
        open = own;
        own = ended;
      }
      pastFirstGroup = false;
    }

    @Override
    public void endTurn(OutputOrder turn) {
      awaitTurn();
      output.accept(open.text);
      inTurn = false;
      RowSink.super.endTurn(turn);
    }
  }
}
