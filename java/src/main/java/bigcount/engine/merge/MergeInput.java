package bigcount.engine.merge;

import bigcount.base.KeySink;
import bigcount.base.Scratch;
import bigcount.base.Totals;
import bigcount.engine.exchange.Rewriter;
import bigcount.engine.table.Counter;
import bigcount.engine.table.LineHashing;
import bigcount.engine.table.Partitioning;
import bigcount.format.Layout;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.CountFileWriter;
import bigcount.io.source.Source;
import bigcount.query.Join;
import bigcount.value.ValueParser;
import bigcount.value.key.KeyShape;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Everything that the workers found, checked and ready to merge.
 *
 * @param notes what the last pass left for this one; empty in the first
 * @param nextPass takes the notes for another pass
 * @param hiddenKeys distinct keys that reducers counted and did not pass on
 * @param outputs what map's program wrote for each chunk, in input order
 */
public record MergeInput(
    Merge merge,
    KeyShape keys,
    Totals totals,
    Inputs inputs,
    long[] notes,
    Consumer<long[]> nextPass,
    long hiddenKeys,
    List<ProgramOutput> outputs) {
  /**
   * The inputs, and the layouts of those that are no saved counts, in order.
   *
   * @param leftTotals what became of their records, leaving out those of a join's right side
   * @param hashing null unless this pass sent hashes in place of lines
   * @param groupParsers makes a parser for each field of a group, or null for one of text
   */
  public record Inputs(
      List<Source> sources,
      List<Layout> layouts,
      Totals leftTotals,
      LineHashing hashing,
      Supplier<ValueParser[]> groupParsers) {
    public List<String> names() {
      List<String> names = new ArrayList<>();
      for (Source source : sources) {
        names.add(source.name());
      }
      return names;
    }
  }

  /** A file, with the length and the CRC-32C of the bytes that were written to it. */
  public record ProgramOutput(Path file, long length, long checksum, boolean keptForResuming) {}

  /** See {@link Merge#run(Order, Function)}. */
  public <S extends RowSink> List<S> run(Order order, Function<OutputOrder, S> factory) {
    return merge.run(order, factory);
  }

  /**
   * Has a sink on each thread count keys of its choice, and returns those in place of these. The
   * sinks get the rows in any order, and when this returns, every one has been read and checked.
   */
  public MergeInput again(Partitioning partitioning, Function<? super Counter, RowSink> sinks) {
    long memory = sinkMemory() / 2;
    Consumer<CountFileWriter> writing =
        writer -> run(Order.ANY, order -> sinks.apply(new Counter(writer, partitioning, memory)));
    List<Chain> chains = CountFileWriter.write(scratch().newFile(), writing);
    return with(new Counts(chains, List.of()), Join.ALL, partitioning);
  }

  /**
   * Counts the rows again as they are stored, without merging them first. The filter puts a sink in
   * front of each thread's counter, to change or drop rows.
   */
  public MergeInput rewritten(UnaryOperator<KeySink> filter) {
    Resources resources = merge.resources();
    Counts counts = new Rewriter(resources).rewrite(counts(), merge.partitioning(), filter);
    return with(counts, Join.ALL, merge.partitioning());
  }

  /** The same input, with other rows. */
  public MergeInput with(Counts counts, Join join, Partitioning partitioning) {
    Merge other = new Merge(counts, join, partitioning, merge.resources());
    return new MergeInput(other, keys, totals, inputs, notes, nextPass, hiddenKeys, outputs);
  }

  /** The same input, for a merge that leaves a quarter of each thread's heap to its caller. */
  public MergeInput sparing() {
    Resources all = merge.resources();
    Resources rest =
        new Resources(all.threads(), all.memory() - spareMemory(), all.window(), all.scratch());
    Merge other = new Merge(merge.counts(), merge.join(), merge.partitioning(), rest);
    return new MergeInput(other, keys, totals, inputs, notes, nextPass, hiddenKeys, outputs);
  }

  /** What {@link #sparing} leaves. */
  public long spareMemory() {
    return merge.resources().memory() / 4;
  }

  /** The same rows, taken for keys of another shape. */
  public MergeInput withKeys(KeyShape shape) {
    return new MergeInput(merge, shape, totals, inputs, notes, nextPass, hiddenKeys, outputs);
  }

  /** As {@link #again}, for keys that are new and will be read in byte order. */
  public MergeInput againInOrder(Function<KeySink, RowSink> sinks) {
    return again(merge.rangesFor(sinks), sinks);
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

  public Order keyOrder() {
    return Order.ofKeys(keys.isOneNumber(), false);
  }
}
