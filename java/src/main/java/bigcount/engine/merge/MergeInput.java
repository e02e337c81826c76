package bigcount.engine.merge;

import bigcount.base.Batch;
import bigcount.base.KeySink;
import bigcount.base.Scratch;
import bigcount.base.Totals;
import bigcount.engine.exchange.Counts;
import bigcount.engine.exchange.Order;
import bigcount.engine.exchange.OutputOrder;
import bigcount.engine.exchange.Resources;
import bigcount.engine.table.Counter;
import bigcount.engine.table.KeyEncoder;
import bigcount.engine.table.LineHashing;
import bigcount.engine.table.Partitioning;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.CountFileWriter;
import bigcount.io.source.Source;
import bigcount.query.Join;
import bigcount.value.FieldStyles;
import bigcount.value.key.KeyShape;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.apache.commons.io.FileUtils;

/**
 * Everything that the workers found, checked and ready to merge.
 *
 * @param notes what the last pass left for this one; empty in the first
 * @param nextPass takes the notes for another pass
 * @param hiddenKeys distinct keys that reducers counted and did not pass on
 */
public record MergeInput(
    Merge merge,
    KeyShape keys,
    Totals totals,
    Inputs inputs,
    long[] notes,
    Consumer<long[]> nextPass,
    long hiddenKeys) {
  private static final int PARTITIONS_APART = 64;

  /**
   * The inputs, in order.
   *
   * @param leftTotals what became of their records, leaving out those of a join's right side
   * @param hashing null unless this pass sent hashes in place of lines
   */
  public record Inputs(
      List<Source> sources, Totals leftTotals, LineHashing hashing, FieldStyles styles) {

    public List<String> names() {
      return sources.stream().map(Source::name).toList();
    }
  }

  /** See {@link Merge#run(Order, Function)}. */
  public <S extends RowSink> List<S> run(Order order, Function<OutputOrder, S> factory) {
    return merge.run(order, factory);
  }

  /**
   * Has a fold on each thread turn merged rows, in any order, into others, and returns those in
   * place of these. By then, every row has been read and checked.
   *
   * @param encoders gives the encoder for the new keys of each thread, or null
   */
  public MergeInput again(
      Partitioning partitioning,
      Supplier<KeyEncoder> encoders,
      Supplier<UnaryOperator<Batch>> folds) {
    Consumer<CountFileWriter> writing =
        writer -> {
          Supplier<Counter> counters =
              () -> new Counter(writer, BlockType.TEXT, partitioning, sinkMemory(), encoders.get());
          run(Order.ANY, turn -> new Recount(1, folds.get(), counters.get()));
        };
    List<Chain> chains = CountFileWriter.write(scratch().newFile(), writing);
    return with(new Counts(new ArrayList<>(chains), List.of()), Join.ALL, partitioning);
  }

  /**
   * For a thread of a merge: counts the keys that a source hands on, by way of the disk, and gives
   * them to a sink.
   */
  public void countApart(Consumer<KeySink> source, RowSink sink) {
    Resources half = new Resources(1, merge.resources().memory() / 2, 0, scratch());
    Partitioning hashed = Partitioning.byHash(PARTITIONS_APART, ~merge.partitioning().seed());
    Path file = scratch().newFile();
    Consumer<CountFileWriter> writing =
        writer -> {
          Counter counter = new Counter(writer, hashed, half.forRewriting());
          source.accept(counter);
          counter.finish();
        };
    List<Chain> chains = CountFileWriter.write(file, writing);
    new Merge(new Counts(chains, List.of()), Join.ALL, hashed, half).run(Order.ANY, order -> sink);
    FileUtils.deleteQuietly(file.toFile());
  }

  /** The same input, with other rows. */
  public MergeInput with(Counts counts, Join join, Partitioning partitioning) {
    Merge other = new Merge(counts, join, partitioning, merge.resources());
    return new MergeInput(other, keys, totals, inputs, notes, nextPass, hiddenKeys);
  }

  /** The same rows, taken for keys of another shape. */
  public MergeInput withKeys(KeyShape shape) {
    return new MergeInput(merge, shape, totals, inputs, notes, nextPass, hiddenKeys);
  }

  public FieldStyles styles() {
    return inputs.styles;
  }

  public Counts counts() {
    return merge.counts();
  }

  public Scratch scratch() {
    return merge.resources().scratch();
  }

  /** The heap that the sink of each merge thread may hold. */
  public long sinkMemory() {
    return merge.resources().forSink();
  }
}
