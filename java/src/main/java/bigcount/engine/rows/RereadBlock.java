package bigcount.engine.rows;

import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.FileBytes;
import bigcount.base.Totals;
import bigcount.format.Cutter;
import bigcount.format.Layout;
import bigcount.io.source.Source;

/** A block that is read for the second time, on one thread. */
final class RereadBlock {
  private final ByteBuilder block = new ByteBuilder(0);
  private final Totals unused = new Totals();
  private Layout layout;
  private Cutter cutter;

  /** Where the next block is to be put. */
  byte[] room(BlockNote note) {
    block.resize(0);
    return block.reserve(note.length() + 1);
  }

  byte[] bytes() {
    return block.array();
  }

  /** Fails unless these are the bytes that the worker saw; returns where their last line ends. */
  int check(BlockNote note, Source source, Layout blockLayout) {
    byte[] bytes = block.array();
    // An input's last line may lack its newline.
    bytes[note.length()] = '\n';
    int end = note.length() + (bytes[note.length() - 1] == '\n' ? 0 : 1);
    if (blockLayout != layout) {
      layout = blockLayout;
      cutter = layout.spansLines() ? layout.format().newCutter() : new Cutter();
    }
    cutter.arrange(bytes, end);
    if (FileBytes.checksum(bytes, 0, note.length()) != note.checksum()) {
      throw Failure.tryAgain(source.name() + " has changed during the run");
    }
    return end;
  }

  /** Returns a cutter that is ready to list the records. */
  Cutter cut(int end) {
    cutter.wholeLength(block.array(), end);
    cutter.scan(block.array(), 0, end, unused);
    return cutter;
  }
}
