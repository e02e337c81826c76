package bigcount.engine.rows;

import bigcount.base.Parallel;
import bigcount.base.Sizes;
import bigcount.base.Totals;
import bigcount.base.Totals.Outcome;
import bigcount.engine.merge.Counts;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.Resources;
import bigcount.engine.table.Partitioning;
import bigcount.format.Layout;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.CountFileWriter;
import bigcount.io.output.OrderedWriter;
import bigcount.io.source.Source;
import bigcount.print.Destination;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/**
 * The merge's side of a join. It matches the keys partition by partition, and stores each match
 * under the position of A's record. Then it reads A again, and puts the matches in their places.
 */
public final class RowJoin {
  /** Windows are shared out among the threads once they hold so many blocks between them. */
  private static final int BLOCKS_PER_ROUND = 4096;

  /** A window, and the blocks that hold its records. */
  private record Piece(int number, Windows.Window window, List<NotedBlocks.Placed> blocks) {}

  private final List<Windows.Window> windows;
  private final OrderedWriter output;
  private final List<MatchSorter> sorters = new ArrayList<>();
  private final List<Piece> round = new ArrayList<>();
  private int blocksInRound;

  /** The first window that is in no round yet, and its blocks so far. */
  private int open;

  private List<NotedBlocks.Placed> openBlocks = new ArrayList<>();

  private RowJoin(List<Windows.Window> windows, OrderedWriter output) {
    this.windows = windows;
    this.output = output;
  }

  /** Writes the joined records, and describes them in the job's totals. */
  public static void write(MergeInput input, JoinRule join, Destination destination) {
    Source a = input.inputs().sources().get(0);
    Layout layout = input.inputs().layouts().get(0);
    Resources resources = input.merge().resources();
    RowProof proof = new RowProof(input.inputs().leftTotals(), List.of(layout));
    RecordOutput target = join.target(destination, a, layout, resources);

    NotedBlocks blocks = new NotedBlocks(input);
    RowJoin rows = new RowJoin(findMatches(input, proof, blocks.records), target.pieces);
    // An input that must be decoded can be read only in order.
    for (int left = a.isPlain() ? resources.threads() : 1; left > 0; left--) {
      MatchWriter writer = new MatchWriter(join, a, layout, target.pieces, resources);
      rows.sorters.add(new MatchSorter(resources, writer));
    }
    try {
      blocks.forEach(rows::takeBlock, proof);
      rows.writeRound();
    } finally {
      rows.sorters.forEach(sorter -> sorter.writer.close());
    }
    rows.commit(target, join, proof, input.totals());
  }

  private static List<Windows.Window> findMatches(MergeInput input, RowProof proof, long records) {
    Counts keys = input.counts().of(BlockType.RECORDS);
    Resources resources = input.merge().resources();
    // This supposes one match for each record. A's own bytes keep a piece of the output small.
    long bytesPerMatch = Counts.bytes(keys.right()) / Math.max(1, Counts.rows(keys.right()));
    long bytes = (records * bytesPerMatch + proof.bodyBytes()) / 2;
    Windows windows = Windows.over(0, records, bytes, resources.memory());

    long[] found = new long[2];
    long seed = Partitioning.nextSeed(input.merge().partitioning().seed());
    List<Counts> partitions = KeyPartitions.of(keys);
    AtomicInteger next = new AtomicInteger();
    Consumer<CountFileWriter> oneThread =
        writer -> {
          try (MatchFinder finder = new MatchFinder(resources, windows, writer, seed)) {
            for (int at; (at = next.getAndIncrement()) < partitions.size(); ) {
              finder.find(partitions.get(at));
            }
            finder.finish();
            synchronized (found) {
              found[0] += finder.recordsOfA;
              found[1] += finder.recordsOfB;
            }
          } finally {
            next.set(partitions.size());
          }
        };
    int threads = Sizes.clamp(partitions.size(), 1, resources.threads());
    List<Chain> matches =
        CountFileWriter.write(
            resources.scratch().newFile(),
            writer -> Parallel.run(threads, thread -> oneThread.accept(writer)));

    RowProof.require(found[0], proof.keyed(), "keys of A");
    RowProof.require(found[1], input.totals().get(Outcome.COUNTED) - proof.keyed(), "keys of B");
    return windows.with(matches, records);
  }

  /** A block may lie in several windows. */
  private void takeBlock(NotedBlocks.Placed block) {
    openBlocks.add(block);
    while (open < windows.size() && windows.get(open).end() <= block.endPosition()) {
      round.add(new Piece(open, windows.get(open), openBlocks));
      blocksInRound += openBlocks.size();
      openBlocks = new ArrayList<>(List.of(block));
      open++;
    }
    if (blocksInRound >= BLOCKS_PER_ROUND && round.size() >= sorters.size()) {
      writeRound();
    }
  }

  private void writeRound() {
    AtomicInteger next = new AtomicInteger();
    output.turns.run(
        Sizes.clamp(round.size(), 1, sorters.size()),
        thread -> {
          MatchSorter sorter = sorters.get(thread);
          for (int at; (at = next.getAndIncrement()) < round.size(); ) {
            Piece piece = round.get(at);
            sorter.writer.startPiece(piece.number, piece.window.first(), piece.blocks);
            sorter.write(piece.window);
            sorter.writer.endPiece(piece.window.end());
          }
        });
    round.clear();
    blocksInRound = 0;
  }

  private void commit(RecordOutput target, JoinRule join, RowProof proof, Totals job) {
    long matched = 0;
    long unmatched = 0;
    long matches = 0;
    for (MatchSorter sorter : sorters) {
      matched += sorter.writer.matched;
      unmatched += sorter.writer.unmatched;
      matches += sorter.writer.matches;
    }
    long stored = 0;
    for (Windows.Window window : windows) {
      stored += Counts.rows(window.matches());
    }
    RowProof.require(matches, stored, "matches written");

    long dropped = join.left() ? 0 : proof.keyed() - matched;
    job.describeOutput(target.commit(proof.read(), matched + unmatched, dropped, join.left()));
    job.remark(join.remark(proof.read(), matched));
  }
}
