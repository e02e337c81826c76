package bigcount.engine.merge;

import bigcount.base.Batch;
import bigcount.base.Decimals;
import bigcount.base.KeySink;
import bigcount.base.SortableNumber;
import bigcount.base.TextKeys;
import bigcount.engine.exchange.Counts;
import bigcount.engine.exchange.Partition;
import bigcount.engine.exchange.Rewriter;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.ChainReader;
import java.util.ArrayList;
import java.util.List;

/**
 * Puts the partitions of numeric keys in order, whether they are longs, doubles or {@link
 * SortableNumber}s.
 */
final class NumberOrder {
  private final Counts counts;
  private final Rewriter rewriter;
  private final long seed;

  /** Whether the text keys have their spellings behind them. */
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
    if (text.bytes() == counts.bytes() || ChainReader.anyRow(text.all(), this::isAmongLongs)) {
      return rewriter.byRanges(counts, seed, this::asText);
    }
    partitions.addAll(textOfOneSign(text, true));
    addNumbers(partitions);
    partitions.addAll(textOfOneSign(text, false));
    return partitions;
  }

  private boolean isAmongLongs(Batch batch, int row) {
    spelled = SortableNumber.hasSpelling(batch.bytes, batch.from[row], batch.to[row]);
    return !SortableNumber.isBeyondLongs(batch.bytes, batch.from[row], batch.to[row]);
  }

  /** For when some of the text must be sorted among the longs and doubles. */
  private KeySink asText(KeySink sink) {
    TextKeys text =
        new TextKeys(spelled ? TextKeys.Form.SORTABLE_WITH_SPELLING : TextKeys.Form.SORTABLE);
    return batch -> sink.accept(text.of(batch));
  }

  /** Missing values count as negative. */
  private List<Partition> textOfOneSign(Counts text, boolean negative) {
    return rewriter.byRanges(text, seed, sink -> batch -> sink.accept(keepSign(batch, negative)));
  }

  private static Batch keepSign(Batch batch, boolean negative) {
    for (int row = 0; row < batch.size; row++) {
      boolean kept = (batch.bytes[batch.from[row]] & 0xFF) < SortableNumber.ZERO == negative;
      batch.kind[row] = kept ? Batch.TEXT : Batch.NONE;
    }
    return batch;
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
}
