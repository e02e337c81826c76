package bigcount.engine.top;

import bigcount.base.ByteBuilder;
import bigcount.base.FileBytes;
import bigcount.base.Sizes;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.OutputOrder;
import bigcount.io.output.OrderedWriter;
import bigcount.io.output.Output;

/** What one thread has printed of its partition. Threads print side by side, and write in order. */
final class Piece {
  private static final int LARGEST = 16 * Sizes.MB;

  ByteBuilder text = new ByteBuilder(0);

  private final OrderedWriter writer;
  private final OutputOrder turn;
  private final int capacity;
  private int nextCheck;

  Piece(MergeInput input, OrderedWriter writer, OutputOrder turn) {
    this.writer = writer;
    this.turn = turn;
    capacity = Sizes.clamp(input.sinkMemory() / 3, 1, LARGEST);
    nextCheck = Math.min(capacity, FileBytes.LARGEST_TRANSFER);
  }

  /** The writer that all threads share. The header waits for a row: no rows, no output. */
  static OrderedWriter writer(MergeInput input, ByteBuilder header, Output output) {
    return new OrderedWriter(
        rows -> {
          if (rows.size() > 0) {
            output.drain(header);
            output.drain(rows);
          }
        },
        input.sinkMemory() / 3 * input.merge().resources().threads());
  }

  /** Call after adding to the text. */
  void writeIfDue() {
    if (text.size() >= nextCheck) {
      write();
    }
  }

  private void write() {
    if (text.size() >= capacity || turn.isFirst()) {
      writer.writeStart(turn.number(), text);
    }
    nextCheck = Math.min(capacity, text.size() + FileBytes.LARGEST_TRANSFER);
  }

  /** Ends the partition's turn, and gets ready for the thread's next. */
  void finish() {
    text = writer.finish(turn.number(), turn.number() + 1, text);
  }
}
