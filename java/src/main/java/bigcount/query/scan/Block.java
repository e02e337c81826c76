package bigcount.query.scan;

import bigcount.base.ByteBuilder;
import bigcount.format.Cutter;
import bigcount.format.Layout;
import bigcount.format.table.CsvCutter;

/** Whole records, as read by one thread. */
public final class Block {
  final ByteBuilder data = new ByteBuilder(0);
  final Layout layout;
  final Cutter cutter;

  /** The length of the records, a newline that was added at the input's end included. */
  int end;

  /** Their length in the input. */
  public int length;

  /** How many bytes the reader had handed out before, and for a stream the next line's number. */
  long bytesBefore;

  long firstLine;

  /** In the records of a stream, an added one included. */
  int newlines;

  /** The block is the first line of a CSV record whose quote never closes. */
  boolean unclosed;

  /** The input ended before the block's record did. */
  public boolean cutShort;

  public Block(Layout layout) {
    this.layout = layout;
    cutter = layout.newCutter();
  }

  public byte[] bytes() {
    return data.array();
  }

  /** The newlines of a stream's block, as they are in the input. */
  public int newlines() {
    return end > length ? newlines - 1 : newlines;
  }

  /** Where the CSV record that holds a place ends. */
  public int recordEnd(int at) {
    return ((CsvCutter) cutter).nextStart(at, end);
  }

  /** Where the record that holds a place starts. */
  public int recordStart(int at) {
    return cutter.startAround(at);
  }
}
