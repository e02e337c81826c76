package bigcount.engine.exchange;

import bigcount.base.ByteBuilder;
import bigcount.base.Sizes;
import bigcount.engine.merge.OutputOrder;
import bigcount.engine.merge.Resources;
import bigcount.io.output.OrderedWriter;
import java.util.concurrent.atomic.AtomicLong;

/** Writes the payloads of one thread's sorted rows, each range as one piece of the output. */
public final class PayloadCopier implements RangeSorter.Reader {
  private static final long LARGEST_PIECE = 16 * Sizes.MB;

  private final OrderedWriter output;
  private final OutputOrder turn;
  private final AtomicLong written;
  private final long pieceSize;
  private ByteBuilder piece = new ByteBuilder(0);

  /** It adds its rows to {@code written}. */
  public PayloadCopier(
      OrderedWriter output, OutputOrder turn, Resources resources, AtomicLong written) {
    this.output = output;
    this.turn = turn;
    this.written = written;
    pieceSize = Math.min(LARGEST_PIECE, resources.forSink());
  }

  @Override
  public void accept(KeyedRows rows) {
    for (int row = 0; row < rows.size; row++) {
      piece.add(rows.bytes, rows.payloadFrom[row], rows.payloadTo[row]);
      if (piece.size() >= pieceSize) {
        output.writeStart(turn.number(), piece);
      }
    }
    written.addAndGet(rows.size);
  }

  @Override
  public void endTurn(OutputOrder ended) {
    piece = output.finish(turn.number(), turn.number() + 1, piece);
  }
}
