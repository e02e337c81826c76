package bigcount.rows;

import bigcount.base.Sizes;
import bigcount.countfile.BlockType;
import bigcount.merge.Counts;
import bigcount.merge.Join;
import bigcount.merge.MergeInput;
import bigcount.output.Destination;
import bigcount.output.OrderedWriter;
import bigcount.records.Layout;
import bigcount.source.Source;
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
  private final SecondReading decoding;
  private final BlockCopier[] copiers;

  /** Blocks that hold a record to keep. */
  private final List<NotedBlocks.Placed> round = new ArrayList<>();

  private int taken;
  private long earlierBlocks;

  private RowSelection(
      MergeInput mergeInput, Corrections corrections, SecondReading decoding, RecordOutput target) {
    sources = mergeInput.inputs().sources();
    layouts = mergeInput.inputs().layouts();
    this.corrections = corrections;
    this.decoding = decoding;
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
    try (SecondReading decoding = new SecondReading()) {
      int tally = TooFrequentKeys.PARTITION;
      long takenOut = Counts.rows(mergeInput.counts().within(BlockType.RAW, tally, tally).left());
      RowProof.require(corrections.keyedRecords + takenOut, proof.keyed(), "merged keys");
      RowSelection selection = new RowSelection(mergeInput, corrections, decoding, target);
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
        Sizes.clamp(round.size(), 1, copiers.length),
        thread -> {
          try (SecondReading own = new SecondReading()) {
            copyBlocks(copiers[thread], own);
          }
        });
    earlierBlocks += round.size();
    round.clear();
    taken = 0;
  }

  private void copyBlocks(BlockCopier copier, SecondReading own) {
    for (int index = takeNext(copier); index >= 0; index = takeNext(copier)) {
      BlockNote note = round.get(index).note();
      Source source = sources.get(note.input());
      if (source.isPlain()) {
        own.read(source, round.get(index).offset(), copier.block.room(note), note.length());
      }
      copier.copy(note, source, layouts.get(note.input()));
      long number = earlierBlocks + index;
      copier.copied = output.finish(number, number + 1, copier.copied);
    }
  }

  /**
   * Returns the place of the round's next block, or -1 at the end. An input that must be decoded
   * can be read only in order, so its block is given to the copier here.
   */
  private synchronized int takeNext(BlockCopier copier) {
    if (taken == round.size()) {
      return -1;
    }
    NotedBlocks.Placed block = round.get(taken);
    Source source = sources.get(block.note().input());
    if (!source.isPlain()) {
      decoding.read(source, block.offset(), copier.block.room(block.note()), block.note().length());
    }
    return taken++;
  }
}
