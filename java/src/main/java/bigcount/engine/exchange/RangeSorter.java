package bigcount.engine.exchange;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Sizes;
import bigcount.base.Words;
import bigcount.engine.table.TextSorter;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.ChainReader;
import bigcount.io.output.OrderedWriter;
import java.util.List;
import java.util.function.Consumer;

/**
 * Sorts one range of {@link KeyedRows} at a time by the bytes of their keys, on one thread. Rows of
 * equal keys stay in the order in which they were written.
 */
public final class RangeSorter implements Exchange.Operator {

  /** Appends what is written of a row, on one thread. */
  public interface Format {
    Format PAYLOAD =
        (rows, row, out) -> out.addShort(rows.bytes, rows.payloadFrom[row], rows.payloadTo[row]);

    void append(KeyedRows rows, int row, ByteBuilder out);

    /** Writes each of a thread's ranges as one piece of the output. */
    default Consumer<KeyedRows> printer(OrderedWriter output, long memory, OutputOrder turn) {
      OrderedWriter.Piece piece = turn.pieceOf(output, memory);
      return rows -> {
        for (int row = 0; row < rows.size; row++) {
          append(rows, row, piece.bytes);
          piece.writeIfDue(turn.number());
        }
      };
    }
  }

  /** A row's entry and the start of its key, and the sort's spare for each. */
  private static final int BYTES_PER_ROW = 40;

  /** How many rows it has handed on. */
  public long handedOn;

  private final Resources resources;
  private final boolean reverse;
  private final Consumer<KeyedRows> sink;
  private final KeyedRows rows = new KeyedRows();
  private final TextSorter sorter = new TextSorter();
  private ByteBuilder arena = new ByteBuilder(0);
  private long[] entries = new long[0];

  public RangeSorter(Resources resources, boolean reverse, Consumer<KeyedRows> sink) {
    this.resources = resources;
    this.reverse = reverse;
    this.sink = sink;
  }

  /** The memory that sorting these rows takes. */
  static long cost(List<Chain> chains) {
    return Counts.bytes(chains) + Counts.rows(chains) * BYTES_PER_ROW;
  }

  @Override
  public boolean take(Partition range, ChainReader reader, int depth) {
    List<Chain> chains = range.counts().left();
    if (range.hasOneKey()) {
      rows.read(chains, reader, this::handOn);
      return true;
    }
    if (cost(chains) > Math.min(resources.memory() / 4, Sizes.GB)) {
      return false;
    }
    int count = (int) Counts.rows(chains);
    load(chains, reader, (int) Counts.bytes(chains));
    listEntries(count);
    sorter.sort(rows, entries, count);
    for (int done = 0; done < count; done += Batch.ROWS) {
      describe(done, count);
      handOn(rows);
    }
    return true;
  }

  private void handOn(KeyedRows sorted) {
    handedOn += sorted.size;
    sink.accept(sorted);
  }

  private void load(List<Chain> chains, ChainReader reader, int bytes) {
    if (arena.array().length < bytes + Words.SLACK) {
      // Dropped first, so that the old and the new never have to fit together.
      arena = null;
      rows.bytes = null;
      arena = new ByteBuilder(bytes + bytes / 8);
    }
    arena.resize(0);
    for (Chain chain : chains) {
      reader.replay(chain, arena::add);
    }
    rows.bytes = arena.array();
  }

  /** A falling order is a rising one read backwards, so then equal keys must start backwards. */
  private void listEntries(int count) {
    entries = entries.length < count ? new long[count + count / 8] : entries;
    for (int index = 0, entry = 0; index < count; index++, entry = rows.describe(entry, 0)) {
      entries[reverse ? count - 1 - index : index] = entry;
    }
  }

  private void describe(int done, int count) {
    rows.size = Math.min(Batch.ROWS, count - done);
    for (int row = 0; row < rows.size; row++) {
      rows.describe((int) entries[reverse ? count - 1 - done - row : done + row], row);
    }
  }
}
