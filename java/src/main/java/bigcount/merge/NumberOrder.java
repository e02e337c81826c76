package bigcount.merge;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Decimals;
import bigcount.base.KeySink;
import bigcount.base.NumberParser;
import bigcount.base.SortableNumber;
import bigcount.countfile.BlockType;
import bigcount.countfile.ChainReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Puts the partitions of numeric keys in order, whether they are longs, doubles or {@link
 * SortableNumber}s.
 */
final class NumberOrder {
  private final Counts counts;
  private final Rewriter rewriter;
  private final long seed;

  /** What the text keys are like. */
  private boolean amongLongs;

  private boolean spelled;

  NumberOrder(Counts counts, Rewriter rewriter, long seed) {
    this.counts = counts;
    this.rewriter = rewriter;
    this.seed = seed;
  }

  List<Partition> partitions() {
    Counts text = counts.of(BlockType.TEXT);
    List<Partition> partitions = new ArrayList<>();
    if (text.isEmpty()) {
      addNumbers(partitions);
      partitions.addAll(Partition.plan(counts, BlockType.ADDRESS));
      return partitions;
    }
    if (text.bytes() < counts.bytes()) {
      inspect(text);
    }
    if (amongLongs || text.bytes() == counts.bytes()) {
      return Partition.plan(
          rewriter.byRanges(counts, seed, sink -> new AsText(spelled, sink)), BlockType.TEXT);
    }
    partitions.addAll(textOfOneSign(text, true));
    addNumbers(partitions);
    partitions.addAll(textOfOneSign(text, false));
    return partitions;
  }

  private void inspect(Counts text) {
    ChainReader.Walk walk = new ChainReader.Walk(text.all());
    try (ChainReader reader = new ChainReader()) {
      reader.feed(
          walk,
          batch -> {
            for (int row = 0; row < batch.size && !amongLongs; row++) {
              amongLongs =
                  !SortableNumber.isBeyondLongs(batch.bytes, batch.from[row], batch.to[row]);
              spelled = SortableNumber.hasSpelling(batch.bytes, batch.from[row], batch.to[row]);
            }
            if (amongLongs) {
              walk.stop();
            }
          });
    }
  }

  /** Missing values count as negative. */
  private List<Partition> textOfOneSign(Counts text, boolean negative) {
    UnaryOperator<KeySink> filter =
        sink ->
            batch -> {
              for (int row = 0; row < batch.size; row++) {
                boolean kept =
                    (batch.bytes[batch.from[row]] & 0xFF) < SortableNumber.ZERO == negative;
                batch.kind[row] = kept ? Batch.TEXT : Batch.NONE;
              }
              sink.accept(batch);
            };
    return Partition.plan(rewriter.byRanges(text, seed, filter), BlockType.TEXT);
  }

  /** Integers that doubles can hold join the decimals; larger ones lie beyond every fraction. */
  private void addNumbers(List<Partition> partitions) {
    Counts decimals = counts.of(BlockType.DECIMAL);
    if (decimals.isEmpty()) {
      partitions.addAll(Partition.plan(counts, BlockType.INTEGER));
      return;
    }
    long limit = Decimals.EXACT_LIMIT;
    decimals.addAll(
        rewriter.numbers(counts.within(BlockType.INTEGER, -limit, limit), -limit, limit, true));
    partitions.addAll(
        Partition.plan(counts, BlockType.INTEGER, Long.MIN_VALUE, -limit - 1, Long.MAX_VALUE));
    partitions.addAll(Partition.plan(decimals, BlockType.DECIMAL));
    partitions.addAll(
        Partition.plan(counts, BlockType.INTEGER, limit + 1, Long.MAX_VALUE, Long.MAX_VALUE));
  }

  /** Makes text of the longs and doubles, for when some of the text must be sorted among them. */
  private static final class AsText implements KeySink {
    private final boolean spelled;
    private final KeySink sink;
    private final NumberParser parser = new NumberParser();
    private final ByteBuilder spelling = new ByteBuilder(0);
    private final ByteBuilder keys = new ByteBuilder(0);

    AsText(boolean spelled, KeySink sink) {
      this.spelled = spelled;
      this.sink = sink;
    }

    @Override
    public void accept(Batch batch) {
      keys.resize(0);
      for (int row = 0; row < batch.size && batch.kind[row] != Batch.TEXT; row++) {
        spelling.resize(0);
        batch.appendKey(row, spelling);
        batch.from[row] = keys.size();
        parser.scan(spelling.array(), 0, spelling.size());
        parser.appendSortable(keys);
        if (spelled) {
          SortableNumber.appendSpelling(spelling.array(), 0, spelling.size(), keys);
        }
        batch.to[row] = keys.size();
        batch.kind[row] = Batch.TEXT;
        batch.bytes = keys.array();
      }
      sink.accept(batch);
    }
  }
}
