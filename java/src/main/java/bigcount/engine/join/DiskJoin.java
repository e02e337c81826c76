package bigcount.engine.join;

import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.Sizes;
import bigcount.base.Totals.Outcome;
import bigcount.base.Turns;
import bigcount.engine.exchange.Counts;
import bigcount.engine.exchange.Exchange;
import bigcount.engine.exchange.Order;
import bigcount.engine.exchange.OutputOrder;
import bigcount.engine.exchange.Partition;
import bigcount.engine.exchange.Resources;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.table.Partitioning;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.ChainReader;
import bigcount.io.countfile.CountFileWriter;
import bigcount.io.output.OrderedWriter;
import bigcount.io.output.Spool;
import bigcount.io.source.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The merge's side of a {@link RowRule}, in two exchanges. The first, by hash, finds the matches of
 * each key. The second brings them into the order of their positions, for a {@link SecondReading}.
 *
 * @param sources those of A
 */
public record DiskJoin(
    MergeInput input, List<Source> sources, RowRule rule, Supplier<RecordFinder> finders) {
  private static final int SMALLEST_GOOD_BLOCK = 16 * Sizes.KB;
  private static final int MOST_WINDOWS = 2048;

  /** The matches of one window take about this much, so that they stay in the processor's cache. */
  private static final long CACHED_BYTES = 2 * Sizes.MB;

  Resources resources() {
    return input.merge().resources();
  }

  /** Writes the records of A, which has so many bytes below its titles and headers. */
  public JoinWriter.Tally write(OrderedWriter output, long bodyBytes) {
    try (Spool notes = new Spool(resources().scratch().newFile())) {
      Partitioning windows = windows(gather(notes, bodyBytes), bodyBytes);
      Path path = resources().scratch().newFile();
      List<Chain> matches = CountFileWriter.write(path, file -> match(windows, file));
      List<Partition> all =
          Partition.of(new Counts(matches, List.of()), BlockType.POSITIONS, windows);
      JoinWriter.Tally tally = readAgain(all, notes, output);
      long written = rule.addsCells() ? tally.matches : tally.matched;
      Failure.requireDue(written, Counts.rows(matches), "matches written");
      return tally;
    }
  }

  private List<Chain> rawChains(int partition) {
    return input.counts().within(BlockType.RAW, partition, partition).left();
  }

  /**
   * Puts the workers' notes together, proves that their blocks make up the input, and returns how
   * many records those hold. From then on, positions count from the start of the whole input.
   */
  private long gather(Spool notes, long bodyBytes) {
    List<Chain> chains = rawChains(BlockNotes.PARTITION);
    long records = 0;
    for (Chain chain : chains) {
      chain.file.firstPosition = records;
      records += chain.rows;
    }
    ByteBuilder buffer = new ByteBuilder(0);
    ChainReader.replayAll(chains, (bytes, from, to) -> notes.drain(buffer.add(bytes, from, to)));
    long bytes = 0;
    for (BlockNotes note = new BlockNotes(notes, finders.get()); note.advance(); ) {
      bytes += note.length;
    }
    Failure.requireDue(bytes, bodyBytes, "bytes of records");
    return records;
  }

  /** This supposes one match for each record. A's own bytes keep a piece of the output small. */
  private Partitioning windows(long records, long bodyBytes) {
    List<Chain> cells = input.counts().of(BlockType.RECORDS).right();
    long bytes =
        (records * (Counts.bytes(cells) / Math.max(1, Counts.rows(cells))) + bodyBytes) / 2;
    long wanted = Sizes.divideUp(bytes, Math.min(CACHED_BYTES, resources().memory() / 16));
    int most = Sizes.clamp(resources().memory() / 8 / SMALLEST_GOOD_BLOCK, 16, MOST_WINDOWS);
    return Partitioning.byPosition(0, records, Sizes.clamp(wanted, 1, most));
  }

  private void match(Partitioning windows, CountFileWriter file) {
    long seed = Partitioning.nextSeed(input.merge().partitioning().seed());
    Function<OutputOrder, HashJoin> joins =
        turn -> new HashJoin(rule, file, windows, resources(), seed);
    long rowsOfA = Counts.rows(rawChains(JoinSink.LEFT_OUT));
    long rowsOfB = 0;
    for (HashJoin join :
        rule.matchesOnePosition()
            ? input.run(Order.ANY, joins)
            : keys(seed).run(new Turns(), joins)) {
      rowsOfA += join.rowsOfA;
      rowsOfB += join.rowsOfB;
    }
    long dueOfA = input.inputs().leftTotals().get(Outcome.COUNTED);
    if (rule.addsCells()) {
      Failure.requireDue(rowsOfB, input.totals().get(Outcome.COUNTED) - dueOfA, "keys of B");
    }
    Failure.requireDue(rowsOfA, dueOfA, "keys of A");
  }

  /** The keys of both sides, in the partitions that the workers made. */
  private Exchange keys(long seed) {
    List<Chain> ofB =
        input.counts().of(rule.addsCells() ? BlockType.RECORDS : BlockType.TEXT).right();
    Counts keys = new Counts(input.counts().of(BlockType.POSITIONS).left(), ofB);
    List<Partition> all = Partition.of(keys, BlockType.POSITIONS, input.merge().partitioning());
    return new Exchange(all, Order.ANY, resources(), seed);
  }

  private JoinWriter.Tally readAgain(List<Partition> windows, Spool notes, OrderedWriter output) {
    // An input that must be decoded can be read only in order.
    boolean plain = sources.stream().allMatch(Source::isPlain);
    Resources used = plain ? resources() : resources().onOneThread();
    Exchange exchange = new Exchange(windows, Order.NUMERIC, used, 0);
    JoinWriter.Tally tally = new JoinWriter.Tally();
    for (SecondReading reading :
        exchange.run(output.turns, turn -> new SecondReading(this, notes, output, turn))) {
      tally.add(reading.writer.tally);
    }
    return tally;
  }
}
