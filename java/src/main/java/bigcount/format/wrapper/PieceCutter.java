package bigcount.format.wrapper;

import bigcount.base.ByteBuilder;
import bigcount.base.Totals;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Cuts a container's log, in which a long line comes in pieces. A record has all the pieces of its
 * line. Lines of the other stream may stand between them, so a block ends only at a gap, which is a
 * place where no stream has a line open.
 */
final class PieceCutter extends WrappedCutter {
  /** The line ends of the block that was last measured which are no gaps. */
  private final BitSet openEnds = new BitSet();

  private boolean isInterleaved;

  /** The stream whose line the last listed piece leaves open, or -1. */
  private int openStream;

  /** For a block that was arranged: where each line starts, and how many stood above it. */
  private final IntArrayList movedStarts = new IntArrayList();

  private final IntArrayList linesAbove = new IntArrayList();

  PieceCutter(WrappedFormat format) {
    super(format);
  }

  @Override
  public int wholeLength(byte[] bytes, int size) {
    super.wholeLength(bytes, size);
    openEnds.clear();
    isInterleaved = false;
    movedStarts.clear();
    linesAbove.clear();
    int gap = 0;
    // A bit for each stream that has a line open.
    int open = 0;
    for (int at = 0, next; at < end; at = next) {
      next = nextLine(at);
      envelope.readLine(bytes, at, next);
      open &= ~(1 << envelope.stream);
      isInterleaved |= open != 0;
      open |= envelope.isPartial ? 1 << envelope.stream : 0;
      if (open == 0) {
        gap = next;
      } else {
        openEnds.set(next);
      }
    }
    end = gap;
    return gap;
  }

  /** A program may end without a newline, so a line that is still open is whole. */
  @Override
  public int wholeLengthAtEnd(byte[] bytes, int size) {
    wholeLength(bytes, size);
    return super.wholeLength(bytes, size);
  }

  @Override
  protected boolean isGap(int line) {
    return !openEnds.get(line);
  }

  @Override
  public void arrange(byte[] bytes, int size) {
    wholeLengthAtEnd(bytes, size);
    gatherPieces(size);
  }

  @Override
  public void scan(byte[] bytes, int from, int to, Totals totals) {
    // The last lines of an input may be open.
    end = to;
    gatherPieces(to);
    super.scan(bytes, from, to, totals);
  }

  /** Moves each line's earlier pieces down to its last. */
  private void gatherPieces(int size) {
    if (!isInterleaved) {
      return;
    }
    isInterleaved = false;
    ByteBuilder[] pending = new ByteBuilder[Envelope.STREAMS];
    Arrays.setAll(pending, stream -> new ByteBuilder(0));
    int[] firstLines = new int[Envelope.STREAMS];
    int placed = 0;
    for (int at = 0, line = 0; at < size; line++) {
      int next = nextLine(at);
      envelope.readLine(block, at, next);
      int stream = envelope.stream;
      firstLines[stream] = pending[stream].size() == 0 ? line : firstLines[stream];
      pending[stream].add(block, at, next);
      placed = envelope.isPartial ? placed : place(pending[stream], firstLines[stream], placed);
      at = next;
    }
    for (int stream = 0; stream < Envelope.STREAMS; stream++) {
      placed = place(pending[stream], firstLines[stream], placed);
    }
  }

  /** Puts a line back into the block, over those that have been read; returns where it ends. */
  private int place(ByteBuilder pieces, int firstLine, int at) {
    int next = at + pieces.size();
    System.arraycopy(pieces.array(), 0, block, at, pieces.size());
    pieces.resize(0);
    movedStarts.add(at);
    linesAbove.add(firstLine);
    return next;
  }

  @Override
  public int linesBefore(byte[] bytes, int at) {
    int moved = movedStarts.lastIndexOf(at);
    return moved < 0 ? super.linesBefore(bytes, at) : linesAbove.getInt(moved);
  }

  @Override
  protected boolean hasSeveralLines() {
    return joins || !openEnds.isEmpty();
  }

  /** At the input's end, a line that is still open may be followed by one of the other stream. */
  @Override
  protected boolean continues(int line, int next) {
    envelope.readLine(block, line, next);
    boolean isPiece = envelope.stream == openStream;
    openStream = envelope.isPartial ? envelope.stream : -1;
    return isPiece || super.continues(line, next);
  }
}
