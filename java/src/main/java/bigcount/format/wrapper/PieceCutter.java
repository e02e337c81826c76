package bigcount.format.wrapper;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Totals;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Cuts a container's log, in which a long line comes in pieces. A record is all the pieces of one
 * line. Lines of the other stream may stand between them, so a block ends only at a gap, which is a
 * place where no stream has a line open.
 */
public final class PieceCutter extends WrappedCutter {
  private final Envelope envelope;
  private final int[] lineStarts = new int[Batch.CAPACITY];

  /** What the block that was last measured holds. */
  private boolean hasPieces;

  private boolean isInterleaved;
  private int wholeLength;

  /** For a block that was arranged: where each record starts, and how many lines stood above it. */
  private final IntArrayList movedStarts = new IntArrayList();

  private final IntArrayList linesAbove = new IntArrayList();
  private byte[] block;

  PieceCutter(WrappedFormat format) {
    super(format);
    envelope = format.wrapper().newEnvelope();
  }

  @Override
  public int wholeLength(byte[] bytes, int size) {
    int end = super.wholeLength(bytes, size);
    super.scan(bytes, 0, end, null);
    block = bytes;
    hasPieces = false;
    isInterleaved = false;
    movedStarts.clear();
    linesAbove.clear();
    wholeLength = 0;
    int open = 0;
    for (int at = 0; at < end; ) {
      int count = super.list(at, end, lineStarts);
      for (int line = 0; line < count; line++) {
        open = openAfter(bytes, lineStarts[line], lineStarts[line + 1], open);
        hasPieces |= open != 0;
        isInterleaved |= (open & ~(1 << envelope.stream)) != 0;
        wholeLength = open == 0 ? lineStarts[line + 1] : wholeLength;
      }
      at = lineStarts[count];
    }
    return wholeLength;
  }

  /** A program may end without a newline, so a line that is still open is whole. */
  @Override
  public int wholeLengthAtEnd(byte[] bytes, int size) {
    wholeLength(bytes, size);
    wholeLength = super.wholeLength(bytes, size);
    return wholeLength;
  }

  /** Reads a line, and returns a bit for each stream that has a line open behind it. */
  private int openAfter(byte[] bytes, int start, int next, int open) {
    envelope.readLine(bytes, start, next);
    return envelope.isPartial ? open | 1 << envelope.stream : open & ~(1 << envelope.stream);
  }

  /**
   * The first gap at or after a place, by the lines from {@code from} on; the place itself if they
   * show none.
   */
  public int gapAfter(byte[] bytes, int from, int place, int size) {
    int end = super.wholeLength(bytes, size);
    int open = 0;
    for (int at = from; at < end; ) {
      int next = nextLine(bytes, at, end);
      open = openAfter(bytes, at, next, open);
      if (open == 0 && next >= place) {
        return next;
      }
      at = next;
    }
    return place;
  }

  @Override
  public int startAround(int cut) {
    if (!hasPieces || cut == wholeLength) {
      return cut;
    }
    int gap = 0;
    for (int at = 0, open = 0; at < cut; ) {
      int next = nextLine(block, at, cut);
      open = openAfter(block, at, next, open);
      gap = open == 0 ? next : gap;
      at = next;
    }
    return gap;
  }

  /** Moves each line's earlier pieces down to its last. */
  @Override
  public void arrange(byte[] bytes, int size) {
    wholeLength(bytes, size);
    gatherPieces(bytes, size);
  }

  @Override
  public void scan(byte[] bytes, int from, int to, Totals totals) {
    block = bytes;
    gatherPieces(bytes, to);
  }

  private void gatherPieces(byte[] bytes, int size) {
    if (!isInterleaved) {
      return;
    }
    isInterleaved = false;
    ByteBuilder[] pending = new ByteBuilder[Envelope.STREAMS];
    Arrays.setAll(pending, stream -> new ByteBuilder(0));
    int[] firstLines = new int[Envelope.STREAMS];
    int placed = 0;
    for (int at = 0, line = 0; at < size; line++) {
      int next = nextLine(bytes, at, size);
      envelope.readLine(bytes, at, next);
      int stream = envelope.stream;
      firstLines[stream] = pending[stream].size() == 0 ? line : firstLines[stream];
      pending[stream].add(bytes, at, next);
      placed = envelope.isPartial ? placed : place(pending[stream], firstLines[stream], placed);
      at = next;
    }
    for (int stream = 0; stream < Envelope.STREAMS; stream++) {
      placed = place(pending[stream], firstLines[stream], placed);
    }
  }

  /** Puts a record back into the block, over lines that have been read; returns where it ends. */
  private int place(ByteBuilder record, int firstLine, int at) {
    int end = at + record.size();
    System.arraycopy(record.array(), 0, block, at, record.size());
    record.resize(0);
    movedStarts.add(at);
    linesAbove.add(firstLine);
    return end;
  }

  @Override
  public int linesBefore(byte[] bytes, int at) {
    int moved = movedStarts.lastIndexOf(at);
    return moved < 0 ? super.linesBefore(bytes, at) : linesAbove.getInt(moved);
  }

  @Override
  public int list(int from, int to, int[] starts) {
    if (!hasPieces) {
      return super.list(from, to, starts);
    }
    int count = 0;
    starts[0] = from;
    while (count < Batch.ROWS && starts[count] < to) {
      starts[count + 1] = recordEnd(starts[count], to);
      count++;
    }
    return count;
  }

  /** At the input's end, a line that is still open may be followed by one of the other stream. */
  private int recordEnd(int start, int to) {
    int end = nextLine(block, start, to);
    envelope.readLine(block, start, end);
    int stream = envelope.stream;
    while (envelope.isPartial && end < to) {
      int next = nextLine(block, end, to);
      envelope.readLine(block, end, next);
      if (envelope.stream != stream) {
        break;
      }
      end = next;
    }
    return end;
  }

  @Override
  boolean hasPieces() {
    return hasPieces;
  }
}
