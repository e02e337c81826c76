package bigcount.engine.join;

import bigcount.io.output.OrderedWriter;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;

/** Writes what a {@link RowRule} makes of the records of one block at a time, on one thread. */
public final class JoinWriter {
  /** How many records were written, how many had a match, and how many matches there were. */
  public static final class Tally {
    public long written;
    public long matched;
    long matches;

    synchronized void add(Tally other) {
      written += other.written;
      matched += other.matched;
      matches += other.matches;
    }
  }

  final Tally tally = new Tally();
  final OrderedWriter.Piece piece;

  /** Where each record of the block starts, and then where the last one ends. */
  final IntArrayList starts = new IntArrayList();

  private final Matches matches;

  /** All ones if a record with no match is kept, else zero. */
  private final long presumption;

  /** Null unless cells are added. */
  private final JoinCells.Splicer splicer;

  /** A bit for each record to write, and the range of the words that hold them. */
  private long[] chosen = new long[0];

  private int firstWord;
  private int endWord;

  /** Keeps the compiler from dropping the loads that only fill the cache. */
  private int prefetched;

  JoinWriter(RowRule rule, Matches matches, OrderedWriter.Piece piece) {
    this.matches = matches;
    presumption = rule.presumesKept() ? -1 : 0;
    this.piece = piece;
    splicer = rule.addsCells() ? rule.cells().newSplicer() : null;
  }

  /**
   * Chooses among some records of a block, and returns how many are to be written.
   *
   * @param exceptions see {@link RowRule#markExceptions}
   * @param lists has the matches of each record, at its number in the block plus {@code shift}
   */
  int choose(long[] exceptions, int[] lists, int shift, int from, int to) {
    firstWord = from >> 6;
    endWord = to + Long.SIZE - 1 >> 6;
    chosen = LongArrays.grow(chosen, endWord);
    int count = 0;
    for (int word = firstWord; word < endWord; word++) {
      int low = Math.max(from, word << 6);
      int high = Math.min(to, word + 1 << 6);
      long found = 0;
      for (int record = low; record < high; record++) {
        found |= (long) (-lists[shift + record] >>> 31) << record;
      }
      long kept = presumption ^ (word < exceptions.length ? exceptions[word] : 0);
      kept &= -1L << low & -1L >>> -high;
      chosen[word] = splicer == null ? kept ^ found : kept | found;
      count += Long.bitCount(chosen[word]);
      tally.matched += Long.bitCount(found);
    }
    tally.written += count;
    return count;
  }

  /** Adds the chosen records to the piece of the output that has this number. */
  void write(byte[] block, int[] lists, int shift, long number) {
    for (int word = firstWord; word < endWord; word++) {
      if (splicer == null) {
        copyRuns(block, word << 6, chosen[word]);
      } else if (chosen[word] != 0) {
        splice(block, word << 6, chosen[word], lists, shift, number);
      }
    }
  }

  /** Appends those of the 64 records from {@code first} on whose bits are set, a run at a time. */
  private void copyRuns(byte[] block, int first, long bits) {
    int[] start = starts.elements();
    for (long rest = bits; rest != 0; ) {
      // The carry clears the lowest run of ones, and sets the bit behind it.
      long carried = rest + (rest & -rest);
      piece.bytes.addShort(
          block,
          start[first + Long.numberOfTrailingZeros(rest)],
          start[first + Long.numberOfTrailingZeros(carried)]);
      rest &= carried;
    }
  }

  private void splice(byte[] block, int first, long bits, int[] lists, int shift, long number) {
    int end = first + Long.SIZE - Long.numberOfLeadingZeros(bits);
    prefetched +=
        matches.prefetch(lists, shift + first + Long.numberOfTrailingZeros(bits), shift + end);
    for (long rest = bits; rest != 0; rest &= rest - 1) {
      int record = first + Long.numberOfTrailingZeros(rest);
      splicer.moveTo(block, starts.getInt(record), starts.getInt(record + 1));
      if (lists[shift + record] == Matches.NONE) {
        splicer.appendUnmatched(piece.bytes);
      }
      for (int entry = lists[shift + record]; entry != Matches.NONE; entry = matches.next(entry)) {
        splicer.append(
            matches.bytes(), matches.cellsFrom(entry), matches.cellsTo(entry), piece.bytes);
        tally.matches++;
        piece.writeIfDue(number);
      }
    }
  }
}
