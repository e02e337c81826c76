package bigcount.rows;

import bigcount.base.Sizes;
import bigcount.countfile.BlockType;
import bigcount.countfile.Chain;
import bigcount.countfile.ChainReader;
import bigcount.merge.Counts;
import bigcount.merge.Join;
import bigcount.merge.MergeInput;
import bigcount.output.Destination;
import bigcount.records.Layout;
import bigcount.source.Source;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/**
 * The merge's side of a {@link RowRule}. It finds the exceptions to what the workers presumed, and
 * then reads again those blocks of the inputs that hold a record to keep.
 */
public final class RowSelection {
  /** So many blocks are shared out among the threads at a time. */
  private static final int BLOCKS_PER_ROUND = 512;

  /** A block with a record to keep, and where it starts in its input. */
  private record Wanted(BlockNote note, long offset) {}

  private final List<Source> sources;
  private final List<Layout> layouts;
  private final Exceptions exceptions;
  private final PieceWriter output;
  private final SecondReading reading;
  private final BlockCopier[] copiers;
  private final List<Wanted> round = new ArrayList<>();
  private int taken;
  private long earlierBlocks;

  /** What the notes so far have covered. */
  private int input = -1;

  private long offset;
  private long position;
  private long bytes;

  private RowSelection(
      MergeInput mergeInput, Exceptions exceptions, SecondReading reading, RecordOutput target) {
    sources = mergeInput.inputs().sources();
    layouts = mergeInput.inputs().layouts();
    this.exceptions = exceptions;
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
    List<Chain> notes = rawChains(mergeInput, BlockNote.PARTITION);
    ChainReader.verify(notes);
    long records = 0;
    for (Chain chain : notes) {
      chain.file().startPositionsAt(records);
      records += chain.rows();
    }
    Exceptions exceptions = new Exceptions(mergeInput.merge(), rule, records);
    try (SecondReading reading = new SecondReading()) {
      long takenOut = Counts.rows(rawChains(mergeInput, TooFrequentKeys.PARTITION));
      RowProof.require(exceptions.keyedRecords + takenOut, proof.keyed(), "merged keys");
      RowSelection selection = new RowSelection(mergeInput, exceptions, reading, target);
      long written = selection.copy(notes);
      RowProof.require(selection.bytes, proof.bodyBytes(), "bytes of records");
      long dropped = rule.presumesKept() ? exceptions.count : proof.keyed() - exceptions.count;
      return target.commit(proof.read(), written, dropped, rule.keepsKeyless());
    }
  }

  private static List<Chain> rawChains(MergeInput mergeInput, int partition) {
    return mergeInput.counts().within(BlockType.RAW, partition, partition).left();
  }

  /** Returns how many records were written. */
  private long copy(List<Chain> notes) {
    ChainReader.replayAll(notes, this::takeNotes);
    copyRound();
    long written = 0;
    for (BlockCopier copier : copiers) {
      written += copier.records;
    }
    return written;
  }

  private void takeNotes(byte[] stored, int from, int to) {
    ByteBuffer in = ByteBuffer.wrap(stored, from, to - from).order(ByteOrder.LITTLE_ENDIAN);
    while (in.hasRemaining()) {
      BlockNote note = BlockNote.load(in);
      if (note.input() != input) {
        input = note.input();
        offset = layouts.get(input).bodyStart();
      }
      exceptions.apply(position, note.records(), note.kept());
      if (!note.kept().isEmpty()) {
        round.add(new Wanted(note, offset));
      }
      position += note.records();
      offset += note.length();
      bytes += note.length();
      if (round.size() == BLOCKS_PER_ROUND) {
        copyRound();
      }
    }
  }

  private void copyRound() {
    output.turns.run(
        Sizes.clamp(round.size(), 1, copiers.length),
        thread -> {
          BlockCopier copier = copiers[thread];
          for (int index = readNext(copier); index >= 0; index = readNext(copier)) {
            BlockNote note = round.get(index).note;
            copier.copy(note, sources.get(note.input()), layouts.get(note.input()));
            long number = earlierBlocks + index;
            copier.copied = output.finish(number, number + 1, copier.copied);
          }
        });
    earlierBlocks += round.size();
    round.clear();
    taken = 0;
  }

  /** Gives the copier the round's next block, and returns its place there; -1 at the end. */
  private synchronized int readNext(BlockCopier copier) {
    if (taken == round.size()) {
      return -1;
    }
    Wanted block = round.get(taken);
    reading.read(
        sources.get(block.note.input()),
        block.offset,
        copier.room(block.note),
        block.note.length());
    return taken++;
  }
}
