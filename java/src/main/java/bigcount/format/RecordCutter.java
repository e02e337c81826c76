package bigcount.format;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Search;
import java.util.Arrays;

/**
 * Cuts a log in which a line may continue the record above it, as a stack trace does. A line shows
 * by itself whether it starts a record, so the place before such a line is a sure cut.
 */
public class RecordCutter extends Cutter {
  /** Null if every line starts a record. */
  public final RecordStarts starts;

  /** Whether a record's lines make one row. If not, a reader asks what {@link #isOpenAt}. */
  protected final boolean joins;

  /** Whether a line must go through {@link #appendPlain} before its start can be read. */
  private final boolean isWrapped;

  private final ByteBuilder plain = new ByteBuilder(0);

  /** For each row that was last listed; see {@link RecordStarts#markDoubts}. */
  private final long[] doubts = new long[Batch.CAPACITY];

  /** The block that was last measured, and where its whole lines end. */
  protected byte[] block;

  protected int end;

  /** The lines before one place have been asked, and the last record among them reaches another. */
  private int asked;

  private long reached;

  public RecordCutter(RecordFormat format, boolean isWrapped) {
    this.isWrapped = isWrapped;
    starts = format.newStarts();
    joins = format.joinsLines();
    Arrays.fill(doubts, -1);
  }

  @Override
  public int wholeLength(byte[] bytes, int size) {
    block = bytes;
    end = super.wholeLength(bytes, size);
    asked = 0;
    reached = 0;
    return end;
  }

  @Override
  public final int finishedLength(int whole) {
    int last = starts == null || whole == 0 ? whole : startAround(lineBefore(whole));
    return last > 0 || joins || whole == 0 || reach(0, nextLine(0)) > whole ? last : whole;
  }

  @Override
  public final int startAround(int cut) {
    int at = cut;
    while (at > 0 && at < end && !isCut(at)) {
      at = lineBefore(at);
    }
    return at;
  }

  /** The first start of a record at or after a line's start in some lines, or else -1. */
  public final int startAfter(byte[] lines, int size, int line) {
    int whole = wholeLength(lines, size);
    int at = line;
    while (at < whole && !isCut(at)) {
      at = nextLine(at);
    }
    return at < whole ? at : -1;
  }

  private boolean isCut(int line) {
    int next = nextLine(line);
    return isGap(line) && (starts == null || isGap(next) && reach(line, next) >= 0);
  }

  /** Whether no wrapper has a line open at this place. */
  protected boolean isGap(int line) {
    return true;
  }

  /** Whether a line starts or continues a record that may have several. Places must rise. */
  public final boolean isOpenAt(int line) {
    for (int at = line; at >= asked; at = at == 0 ? -1 : lineBefore(at)) {
      int reach = reach(at, nextLine(at));
      if (reach >= 0) {
        reached = (long) at + reach;
        break;
      }
    }
    asked = line + 1;
    return line < reached;
  }

  @Override
  public final int list(int from, int to, int[] rows) {
    int lines = super.list(from, to, rows);
    if (!hasSeveralLines()) {
      return lines;
    }
    if (isWrapped) {
      Arrays.fill(doubts, -1);
    } else {
      starts.markDoubts(block, rows, lines, doubts);
    }
    int count = 0;
    for (int line = 0; line < lines; line++) {
      rows[count] = rows[line];
      doubts[count] = doubts[line];
      count += doubts[line] != 0 && continues(rows[line], rows[line + 1]) && line > 0 ? 0 : 1;
    }
    int at = rows[lines];
    while (at < to && continues(at, nextLine(at))) {
      at = nextLine(at);
    }
    rows[count] = at;
    return count;
  }

  /**
   * A doubt for each row of the last batch, once any wrapper is off. The caller may add to them.
   */
  public final long[] doubts(Records records) {
    if (isWrapped) {
      starts.markDoubts(records.bytes, records.from, records.size, doubts);
    }
    return doubts;
  }

  /** Whether a row of this block may have several lines. */
  protected boolean hasSeveralLines() {
    return joins;
  }

  /** Whether a line is part of the row above it. The lines come in their order. */
  protected boolean continues(int line, int next) {
    return joins && reach(line, next) < 0;
  }

  private int reach(int line, int next) {
    if (!isWrapped && block[line] > 0 && block[line] != Colours.ESCAPE) {
      return starts.reach(block, line, lineEnd(block, line, next));
    }
    appendPlain(line, next, plain.clear());
    int to = lineEnd(plain.array(), 0, plain.size());
    return starts.reach(plain.array(), Records.skipFileStart(plain.array(), 0, to), to);
  }

  /** Appends a line as its program wrote it, with no colours, and with its line end. */
  protected void appendPlain(int line, int next, ByteBuilder out) {
    Colours.removeFromEnd(out.add(block, line, next), 0);
  }

  /** Where the text of a line ends, if the next line starts at {@code next}. */
  public static int lineEnd(byte[] bytes, int line, int next) {
    return next - line > 1 && bytes[next - 2] == '\r' ? next - 2 : next - 1;
  }

  protected final int nextLine(int at) {
    return Search.indexOf(block, at, end, '\n') + 1;
  }

  private int lineBefore(int line) {
    return Search.lastIndexOf(block, 0, line - 1, '\n') + 1;
  }
}
