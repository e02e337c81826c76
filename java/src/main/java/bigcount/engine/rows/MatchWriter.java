package bigcount.engine.rows;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Sizes;
import bigcount.engine.merge.Resources;
import bigcount.format.Cutter;
import bigcount.format.Layout;
import bigcount.io.output.OrderedWriter;
import bigcount.io.source.Source;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.List;

/**
 * Reads A for the second time and writes its records with their matches, on one thread. The matches
 * of a piece of the output must come by rising position.
 */
final class MatchWriter implements AutoCloseable {
  private static final long LARGEST_PIECE = 16 * Sizes.MB;

  /** How many records of A it has written with a match and with none, and with how many matches. */
  long matched;

  long unmatched;
  long matches;

  private final Source source;
  private final Layout layout;
  private final boolean left;
  private final OrderedWriter output;
  private final long pieceSize;
  private final JoinedRecords joined;
  private final SecondReading reading;
  private final RereadBlock bytes = new RereadBlock();
  private final int[] batchStarts = new int[Batch.CAPACITY];

  /** The blocks that hold the piece's records, and the one that it has come to. */
  private List<NotedBlocks.Placed> blocks;

  private int blockIndex;

  /** The block that is in memory, and where each of its records starts. */
  private NotedBlocks.Placed loaded;

  private int[] starts = new int[0];

  /** The records before this position have been dealt with. */
  private long next;

  private ByteBuilder piece = new ByteBuilder(0);
  private long pieceNumber;

  MatchWriter(
      JoinRule join, Source source, Layout layout, OrderedWriter output, Resources resources) {
    this.source = source;
    this.layout = layout;
    this.output = output;
    left = join.left();
    pieceSize = Math.min(LARGEST_PIECE, resources.forSink());
    reading = new SecondReading(resources.window() / resources.threads());
    joined = new JoinedRecords(join.added());
  }

  void startPiece(long number, long firstPosition, List<NotedBlocks.Placed> itsBlocks) {
    pieceNumber = number;
    next = firstPosition;
    blocks = itsBlocks;
    blockIndex = 0;
  }

  /** The match is an entry of {@link Windows}. */
  void write(KeyedRecords stored, int entry) {
    long position = JoinSink.positionAt(stored.bytes, stored.keyStart(entry));
    if (position >= next) {
      passTo(position);
      moveTo(position);
      next++;
      matched++;
    }
    joined.append(stored.bytes, stored.recordStart(entry), stored.recordEnd(entry), piece);
    matches++;
    writeIfDue();
  }

  void endPiece(long endPosition) {
    passTo(endPosition);
    piece = output.finish(pieceNumber, pieceNumber + 1, piece);
  }

  /** Deals with the records before a position, which have no match. */
  private void passTo(long position) {
    for (; left && next < position; next++) {
      NotedBlocks.Placed block = blockOf(next);
      if (block.note().kept().get((int) (next - block.position()))) {
        moveTo(next);
        joined.appendUnmatched(piece);
        unmatched++;
        writeIfDue();
      }
    }
    next = position;
  }

  private void writeIfDue() {
    if (piece.size() >= pieceSize) {
      output.writeStart(pieceNumber, piece);
    }
  }

  private NotedBlocks.Placed blockOf(long position) {
    while (blocks.get(blockIndex).endPosition() <= position) {
      blockIndex++;
    }
    return blocks.get(blockIndex);
  }

  private void moveTo(long position) {
    if (loaded == null || position >= loaded.endPosition()) {
      load(blockOf(position));
    }
    int record = (int) (position - loaded.position());
    joined.moveTo(bytes.bytes(), starts[record], starts[record + 1]);
  }

  private void load(NotedBlocks.Placed block) {
    BlockNote note = block.note();
    reading.read(source, block.offset(), bytes.room(note), note.length());
    int end = bytes.check(note, source, layout);
    Cutter cutter = bytes.cut(end);

    int records = 0;
    for (int at = 0; at < end; at = starts[records]) {
      int count = cutter.list(at, end, batchStarts);
      starts = IntArrays.grow(starts, records + count + 1);
      System.arraycopy(batchStarts, 0, starts, records, count + 1);
      records += count;
    }
    RowProof.require(records, note.records(), "records in a block of " + source.name());
    loaded = block;
  }

  @Override
  public void close() {
    reading.close();
  }
}
