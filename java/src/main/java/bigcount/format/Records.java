package bigcount.format;

import bigcount.base.Ascii;
import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Sizes;
import bigcount.base.Totals;
import bigcount.base.Totals.Outcome;
import bigcount.base.Utf8;
import bigcount.base.Words;
import bigcount.io.source.Head;
import java.util.Arrays;
import java.util.List;

/** A batch on its way through a reader: each step narrows the keys or drops rows. */
public final class Records extends Batch {
  /** One stage of a reader. It passes over rows that hold no key. */
  public interface Step {
    void apply(Records records);
  }

  /** A bad value, before its line number is known. */
  public static final class BadValue extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Its place in the block. */
    public final int at;

    /** The way out, or null if that is to mend the value or to skip it. */
    public final String advice;

    public BadValue(int at, String problem, String advice) {
      super(problem, null, false, false);
      this.at = at;
      this.advice = advice;
    }
  }

  private static final short CRLF = '\r' | '\n' << 8;

  /**
   * A CRLF, and above it the bits that BZ, with which bzip2 starts, and zip's PK have in common.
   */
  private static final int ODD_MASK = 0xEEED_FFFF;

  private static final int ODD_BITS = 0x4A40_0000 | CRLF;

  /** Enough for any title and a fair sample, unless the rows are long. */
  private static final int USUAL_SAMPLE = 32 * Sizes.KB;

  private static final int ENOUGH_RECORDS = 150;

  public final Totals totals;
  public final Tolerance tolerance;

  /** What may stand in a blank row beside blanks. */
  public int separator = RecordFormat.NO_SEPARATOR;

  /** Whether a record that was cut last may start with a byte order mark, or with packed data. */
  public boolean hasUnusualStart;

  /** The path of the input that is being read, as the user gave it. */
  public byte[] inputPath = {};

  /**
   * Whether each row is one item of a record, so that neighbours may share their record's start.
   */
  public boolean holdsItems;

  /** Whether a row that is bad or filtered out now is still a record, though one with no key. */
  public boolean keepsKeyless;

  /** Whether the cutter has taken all colour codes out of the rows. */
  public boolean isColourless;

  /** Where the last row's line ends. The lines lie in their order, also if they were rewritten. */
  public int linesEnd;

  /** The block. Rewritten keys go behind it, so that one array holds every key. */
  public ByteBuilder block;

  public Records(Totals totals, Tolerance tolerance) {
    this.totals = totals;
    this.tolerance = tolerance;
  }

  public void use(ByteBuilder newBlock) {
    block = newBlock;
    bytes = newBlock.array();
  }

  /**
   * The first batch of a file from a place in its head on, with blank lines kept and bad values
   * skipped. The cutter is left at that batch.
   */
  public static Records sample(Head head, int start, Cutter cutter) {
    Records records = sample(head, start, Math.min(head.size(), start + USUAL_SAMPLE), cutter);
    return records.size < ENOUGH_RECORDS && start + USUAL_SAMPLE < head.size()
        ? sample(head, start, head.size(), cutter)
        : records;
  }

  private static Records sample(Head head, int start, int end, Cutter cutter) {
    ByteBuilder block = new ByteBuilder(end - start + 1).add(head.bytes(), start, end);
    if (head.complete() && end == head.size() && end > start && head.bytes()[end - 1] != '\n') {
      block.add('\n');
    }
    Records records = new Records(new Totals(), new Tolerance(true, true));
    records.use(block);
    int whole = cutter.wholeLengthAtEnd(records.bytes, block.size());
    cutter.scan(records.bytes, 0, whole, records.totals);
    records.cut(cutter, 0, whole, true);
    return records;
  }

  /** Takes the next records, each as its own key; returns how many are empty and were dropped. */
  public int cut(Cutter cutter, int start, int end, boolean keepEmpty) {
    size = cutter.list(start, end, recordStart);
    weighted = false;
    System.arraycopy(recordStart, 0, from, 0, size);
    Arrays.fill(kind, 0, size, TEXT);
    linesEnd = recordStart[size];
    isColourless = false;
    boolean anyEmpty = findEnds();
    anyEmpty |= cutter.open(this);
    return anyEmpty && !keepEmpty ? dropEmpty() : 0;
  }

  /** Returns whether any key may be empty. */
  private boolean findEnds() {
    byte[] data = bytes;
    int[] starts = recordStart;
    int[] ends = to;
    int start = starts[0];
    int lengths = 0;
    int seen = (int) Words.get(data, start) << Short.SIZE;
    int odd = oddities(seen);
    for (int row = 0, rows = size; row < rows; row++) {
      int last = starts[row + 1] - 1;
      // One word holds a record's last two bytes, and the first two of the next.
      int around = (int) (last > 0 ? Words.get(data, last - 1) : Words.get(data, 0) << Byte.SIZE);
      ends[row] = last;
      lengths |= last - start - 1;
      seen |= around;
      odd |= oddities(around);
      start = last + 1;
    }
    hasUnusualStart = (seen & 0x8080_0000) != 0 || odd < 0;
    return (short) odd < 0 ? dropReturns() : lengths < 0;
  }

  /** Each half is negative if that of the word is odd: a CRLF in the low, BZ or PK in the high. */
  private static int oddities(int around) {
    int difference = around & ODD_MASK ^ ODD_BITS;
    return difference - 0x0001_0001 & ~difference;
  }

  private boolean dropReturns() {
    int lengths = 0;
    for (int row = 0; row < size; row++) {
      int last = to[row];
      to[row] -= last > from[row] && (short) Words.get(bytes, last - 1) == CRLF ? 1 : 0;
      lengths |= to[row] - from[row] - 1;
    }
    return lengths < 0;
  }

  private int dropEmpty() {
    int dropped = 0;
    for (int row = 0; row < size; row++) {
      if (to[row] == from[row]) {
        kind[row] = NONE;
        dropped++;
      }
    }
    return dropped;
  }

  public void passThrough(List<Step> steps) {
    for (Step step : steps) {
      step.apply(this);
    }
  }

  /** Makes the bytes added to the block since {@code start} the row's key. */
  public void rewrite(int row, int start) {
    bytes = block.array();
    from[row] = start;
    to[row] = block.size();
  }

  public void drop(int row, Outcome outcome) {
    kind[row] = NONE;
    boolean lacksKey = keepsKeyless && (outcome == Outcome.BAD || outcome == Outcome.FILTERED);
    totals.add(lacksKey ? Outcome.MISSING : outcome, countOf(row));
    if (lacksKey || outcome == Outcome.LACKING || outcome == Outcome.MISSING) {
      from[row] = KEYLESS;
    }
  }

  /** Skips the row as bad, or stops the run with its text. */
  public void reject(int row, String problem) {
    reject(row, problem, null);
  }

  public void reject(int row, String problem, String advice) {
    reject(row, from[row], to[row], problem, advice);
  }

  /** As {@link #reject(int, String)}, for a part of the row, and with advice that may be null. */
  public void reject(int row, int start, int end, String problem, String advice) {
    if (!tolerance.skipBad()) {
      refuse(row, start, end, problem, advice);
    }
    drop(row, Outcome.BAD);
  }

  /** Stops the run even under --skip-bad, since other rows would be misread too. */
  public void refuse(int row, String problem, String advice) {
    refuse(row, from[row], to[row], problem, advice);
  }

  /** As {@link #refuse(int, String, String)}, for a part of the row. */
  public void refuse(int row, int start, int end, String problem, String advice) {
    throw new BadValue(recordStart[row], Utf8.quote(bytes, start, end) + " " + problem, advice);
  }

  /** Whether the record holds only blanks and separators, as a spreadsheet's empty rows do. */
  public boolean isBlank(int row, int separator) {
    for (int at = recordStart[row]; at < recordStart[row + 1] - 1; at++) {
      if (!Ascii.isSpace(bytes[at]) && (bytes[at] & 0xFF) != separator) {
        return false;
      }
    }
    return !holdsItems;
  }

  /** Drops the records that hold only blanks and separators. */
  public void dropBlank() {
    for (int row = 0; row < size; row++) {
      dropIfBlank(row);
    }
  }

  /** Returns whether the row is gone. */
  public boolean dropIfBlank(int row) {
    if (kind[row] != NONE && isBlank(row, separator)) {
      drop(row, Outcome.BLANK);
    }
    return kind[row] == NONE;
  }

  /** Whether the row, while it is still a whole line, holds nothing but blanks. */
  public boolean isBlankLine(int row) {
    return trimStart(skipFileStart(bytes, from[row], to[row]), to[row]) >= to[row];
  }

  /** Skips the NULs of a rotated log and a byte order mark, which cat moves into a file's body. */
  public static int skipFileStart(byte[] bytes, int from, int to) {
    if (bytes[from] > 0) {
      return from;
    }
    int at = from;
    while (at < to && bytes[at] == 0) {
      at++;
    }
    boolean marked = Ascii.has(bytes, at, to, Ascii.BYTE_ORDER_MARK);
    return marked ? at + Ascii.BYTE_ORDER_MARK.length() : at;
  }

  /** Where a stretch starts without its leading blanks. */
  public int trimStart(int start, int end) {
    int at = start;
    while (at < end && Ascii.isSpace(bytes[at])) {
      at++;
    }
    return at;
  }

  /** Where a stretch ends without its trailing blanks. */
  public int trimEnd(int start, int end) {
    int at = end;
    while (at > start && Ascii.isSpace(bytes[at - 1])) {
      at--;
    }
    return at;
  }
}
