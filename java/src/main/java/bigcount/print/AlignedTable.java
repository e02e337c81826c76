package bigcount.print;

import bigcount.base.ByteBuilder;
import bigcount.base.Escapes;
import bigcount.base.FileBytes;
import bigcount.base.Scratch;
import bigcount.base.Search;
import bigcount.base.SliceSink;
import bigcount.io.output.Output;
import bigcount.io.output.Spool;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * Lays out a header and rows of tab-separated cells in columns. No width is known before the last
 * row, so the rows wait on disk. The text must be safe for a terminal.
 */
final class AlignedTable implements Output.Holder {
  static final int NO_CHART = -1;

  private static final String GAP = "  ";

  private final Spool spool;
  private final boolean terminal;

  /** The column whose numbers are drawn as bars behind the rows, from 0. */
  private final int charted;

  private final ByteBuilder held = new ByteBuilder(0);
  private final ByteBuilder cell = new ByteBuilder(0);
  private final ByteBuilder laidOut = new ByteBuilder(0);
  private AlignedColumn[] columns;

  private boolean inHeader;
  private double longestBar;

  AlignedTable(Scratch scratch, boolean terminal, int charted) {
    spool = new Spool(scratch.newFile());
    this.terminal = terminal;
    this.charted = charted;
  }

  /** Takes all the bytes, and returns how many they were. */
  @Override
  public int add(ByteBuffer bytes) {
    int length = bytes.remaining();
    bytes.get(held.reserve(length), held.size(), length);
    held.resize(held.size() + length);
    spool.drain(held);
    return length;
  }

  /** The output writes the bytes of a builder, and empties it. */
  @Override
  public void finish(Consumer<ByteBuilder> output) {
    try (spool) {
      forEachLine(this::measure, output);
      forEachLine(this::print, output);
    }
  }

  private void forEachLine(SliceSink reader, Consumer<ByteBuilder> output) {
    inHeader = true;
    for (long done = 0; done < spool.size(); done += FileBytes.LARGEST_TRANSFER) {
      spool.append(done, (int) Math.min(FileBytes.LARGEST_TRANSFER, spool.size() - done), held);
      byte[] bytes = held.array();
      int start = 0;
      for (int end; (end = Search.indexOf(bytes, start, held.size(), '\n')) < held.size(); ) {
        reader.accept(bytes, start, end);
        inHeader = false;
        start = end + 1;
      }
      System.arraycopy(bytes, start, bytes, 0, held.size() - start);
      held.resize(held.size() - start);
      output.accept(laidOut);
    }
  }

  /** A line with no cells, such as one of a histogram, stays as it is. */
  private boolean isRow(byte[] bytes, int from, int to) {
    return columns.length == 1 || Search.indexOf(bytes, from, to, '\t') < to;
  }

  /** Loads {@link #cell}, and returns where the next starts. The last has the rest of the line. */
  private int nextCell(int column, byte[] bytes, int from, int to) {
    int end = column == columns.length - 1 ? to : Search.indexOf(bytes, from, to, '\t');
    Escapes.escapeTabs(bytes, from, end, cell.clear());
    return Math.min(to, end + 1);
  }

  private void measure(byte[] bytes, int from, int to) {
    if (inHeader) {
      columns = new AlignedColumn[Search.count(bytes, from, to, '\t') + 1];
      Arrays.setAll(columns, column -> new AlignedColumn(terminal));
    }
    if (!isRow(bytes, from, to)) {
      return;
    }
    for (int column = 0, at = from; column < columns.length; column++) {
      at = nextCell(column, bytes, at, to);
      columns[column].measure(cell, inHeader);
      longestBar = Math.max(longestBar, Math.abs(charted(column)));
    }
  }

  /** The number in the cell in hand if it is to be drawn, and else 0. */
  private double charted(int column) {
    boolean drawn = !inHeader && column == charted;
    boolean number = drawn && AlignedColumn.pointOf(cell) >= 0;
    return number ? Double.parseDouble(cell.toString()) : 0;
  }

  private void print(byte[] bytes, int from, int to) {
    if (!isRow(bytes, from, to)) {
      laidOut.add(bytes, from, to).add('\n');
      return;
    }
    double value = 0;
    String name = "";
    for (int column = 0, at = from; column < columns.length; column++) {
      at = nextCell(column, bytes, at, to);
      value += charted(column);
      // Bars that do not stand beside their numbers get the column's name.
      name = inHeader && column == charted && column < columns.length - 1 ? GAP + cell : name;
      boolean last = column == columns.length - 1 && value == 0 && name.isEmpty();
      columns[column].print(cell, inHeader, last, laidOut.add(column == 0 ? "" : GAP));
    }
    if (value != 0) {
      laidOut.add(GAP).add(value < 0 ? "-" : "").add(Chart.bar(Math.abs(value) / longestBar));
    }
    laidOut.add(name).add('\n');
  }
}
