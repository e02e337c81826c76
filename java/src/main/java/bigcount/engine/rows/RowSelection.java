package bigcount.engine.rows;

import bigcount.base.Sizes;
import bigcount.engine.merge.Counts;
import bigcount.engine.merge.MergeInput;
import bigcount.format.Layout;
import bigcount.io.countfile.BlockType;
import bigcount.io.output.OrderedWriter;
import bigcount.io.source.Source;
import bigcount.print.Destination;
import bigcount.query.Join;
import java.util.ArrayList;
import java.util.List;

/**
 * The merge's side of a {@link RowRule}. It finds the corrections to what the workers presumed, and
 * then reads again those blocks of the inputs that hold a record to keep.
 */
public final class RowSelection {
  /** So many blocks are shared out among the threads at a time. */
  private static final int BLOCKS_PER_ROUND = 512;

  private final List<Source> sources;
  private final List<Layout> layouts;
  private final Corrections corrections;
  private final OrderedWriter output;
  private final SecondReading reading;
  private final BlockCopier[] copiers;

  /** Blocks that hold a record to keep. */
  private final List<NotedBlocks.Placed> round = new ArrayList<>();

  private int taken;
  private long earlierBlocks;

  private RowSelection(
      MergeInput mergeInput, Corrections corrections, SecondReading reading, RecordOutput target) {
    sources = mergeInput.inputs().sources();
    layouts = mergeInput.inputs().layouts();
    this.corrections = corrections;
    this.reading = reading;
    output = target.pieces;
    copiers = new BlockCopier[mergeInput.merge().resources().threads()];
    for (int thread = 0; thread < copiers.length; thread++) {
      copiers[thread] = new BlockCopier();
    }
  }

  /** Writes the records that the rule keeps, and returns the line for --stats. */
  public static String write(MergeInput mergeInput, RowRule rule, Destination destination) {
    MergeInput.Inputs inputs = mergeInput.inputs();
    int count = rule.join() == Join.ALL ? inputs.sources().size() : 1;
    RowProof proof = new RowProof(inputs.leftTotals(), inputs.layouts().subList(0, count));
    List<Source> sources = inputs.sources().subList(0, count);
    RecordOutput target =
        new RecordOutput(destination, sources, proof.layouts(), mergeInput.merge().resources());
    NotedBlocks blocks = new NotedBlocks(mergeInput);
    Corrections corrections = new Corrections(mergeInput.merge(), rule, blocks.records);
    try (SecondReading reading = new SecondReading(mergeInput.merge().resources().window())) {
      int tally = TooFrequentKeys.PARTITION;
      long takenOut = Counts.rows(mergeInput.counts().within(BlockType.RAW, tally, tally).left());
      RowProof.require(corrections.keyedRecords + takenOut, proof.keyed(), "merged keys");
      RowSelection selection = new RowSelection(mergeInput, corrections, reading, target);
      long written = selection.copy(blocks, proof);

      long dropped = rule.presumesKept() ? corrections.count : proof.keyed() - corrections.count;
      return target.commit(proof.read(), written, dropped, rule.keepsKeyless());
    }
  }

  /** Returns how many records were written. */
  private long copy(NotedBlocks blocks, RowProof proof) {
    blocks.forEach(this::takeNote, proof);
    copyRound();
    long written = 0;
    for (BlockCopier copier : copiers) {
      written += copier.records;
    }
    return written;
  }

  private void takeNote(NotedBlocks.Placed block) {
    BlockNote note = block.note();
    corrections.apply(block.position(), note.records(), note.kept());
    if (!note.kept().isEmpty()) {
      round.add(block);
    }
    if (round.size() == BLOCKS_PER_ROUND) {
      copyRound();
    }
  }

  private void copyRound() {
    output.turns.run(
        Sizes.clamp(round.size(), 1, copiers.length), thread -> copyBlocks(copiers[thread]));
    earlierBlocks += round.size();
    round.clear();
    taken = 0;
  }

  private void copyBlocks(BlockCopier copier) {
    for (int index = takeNext(copier); index >= 0; index = takeNext(copier)) {
      BlockNote note = round.get(index).note();
      copier.copy(note, sources.get(note.input()), layouts.get(note.input()));
      long number = earlierBlocks + index;
      copier.copied = output.finish(number, number + 1, copier.copied);
    }
  }

  /**
   * Gives the copier the round's next block, and returns its place, or -1 at the end. Threads read
   * in turn, since decoding needs that, and a copy from a mapped file is quicker than the writing.
   */
  private synchronized int takeNext(BlockCopier copier) {
    if (taken == round.size()) {
      return -1;
    }
    NotedBlocks.Placed block = round.get(taken);
    BlockNote note = block.note();
    reading.read(sources.get(note.input()), block.offset(), copier.block.room(note), note.length());
    return taken++;
  }
}
