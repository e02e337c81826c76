package bigcount.query.scan;

import bigcount.base.BadInput;
import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.Search;
import bigcount.base.Sizes;
import bigcount.base.Totals;
import bigcount.base.Utf8;
import bigcount.format.json.JsonFormat;
import bigcount.io.source.Source;
import bigcount.query.KeySpec;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;

/** Deals out an input in blocks of whole records, to one thread or several. */
public final class BlockReader {
  /** The longest record, memory permitting. */
  public static final int LONGEST_RECORD = 64 * Sizes.MB;

  private static final int BLOCK_SIZE = 128 * Sizes.KB;

  private final InputStream in;
  final Source source;

  /** Where the bytes start in the input as it is read. */
  private final long offset;

  private final int longestRecord;
  private final ByteBuilder carry = new ByteBuilder(0);

  /** Keeps the blocks in order while their lines are counted. */
  private final ReentrantLock numbering = new ReentrantLock();

  private BooleanSupplier extension;
  private boolean drained;
  private boolean failed;
  private long bytes;

  /** Of a stream; 0 for a plain file, whose lines are counted only if a message needs it. */
  private long nextLine;

  /**
   * {@code line} is the number of the first, or 0 for a plain file whose lines need no counting.
   */
  public BlockReader(InputStream in, Source source, long offset, long line, int longest) {
    this.offset = offset;
    this.in = in;
    this.source = source;
    nextLine = line;
    longestRecord = longest;
  }

  public static BlockReader ofBytes(Source source, byte[] bytes, int from, int to) {
    InputStream in = new ByteArrayInputStream(bytes, from, to - from);
    return new BlockReader(in, source, 0, 1, LONGEST_RECORD);
  }

  /** Asks for more input when it ends inside a record, which shows that a cut was a bad guess. */
  public void extendWith(BooleanSupplier more) {
    extension = more;
  }

  /** Makes all threads stop. */
  public synchronized void abandon() {
    failed = true;
  }

  public boolean isFinished() {
    return drained && carry.size() == 0;
  }

  /** The number of a stream's next line. */
  public long nextLine() {
    return nextLine;
  }

  public boolean next(Block block) {
    synchronized (this) {
      if (failed || isFinished() || !read(block)) {
        return false;
      }
      numbering.lock();
    }
    // Another thread can empty a pipe meanwhile, so its writer need not wait.
    try {
      block.firstLine = nextLine;
      block.newlines = nextLine > 0 ? Search.count(block.bytes(), 0, block.end, '\n') : 0;
      nextLine += block.newlines;
    } finally {
      numbering.unlock();
    }
    return true;
  }

  private boolean read(Block block) {
    ByteBuilder data = block.data;
    data.clear().add(carry);
    block.bytesBefore = bytes;
    block.unclosed = false;
    block.cutShort = false;
    failed = true;
    int size = fillWithRecords(block);
    failed = false;
    block.length = Math.min(block.end, size);
    carry.clear().add(data.array(), block.length, size);
    bytes += block.length;

    return size > 0;
  }

  /** Reads until the block holds a whole record, and returns how many input bytes it holds. */
  private int fillWithRecords(Block block) {
    ByteBuilder data = block.data;
    int most = longestRecord + 2;
    for (long step = BLOCK_SIZE; ; step *= 2) {
      fill(data, (int) Math.min(data.size() + step, most));
      int size = data.size();
      block.end = block.cutter.wholeLength(data.array(), size);
      if (drained && block.end < size && extension != null && extension.getAsBoolean()) {
        drained = false;
      }
      block.end = drained && block.end == size ? size : block.cutter.finishedLength(block.end);
      if (block.end > 0 || size == 0) {
        return size;
      }
      if (drained) {
        finishLastRecord(block);
        return size;
      }
      if (size >= most) {
        throw tooLong(block);
      }
    }
  }

  private void finishLastRecord(Block block) {
    block.cutShort = true;
    ByteBuilder data = block.data;
    if (data.array()[data.size() - 1] != '\n') {
      data.add('\n');
    }
    block.end = block.cutter.wholeLengthAtEnd(data.array(), data.size());
    if (block.end == 0) {
      block.unclosed = true;
      block.end = Search.indexOf(data.array(), 0, data.size(), '\n') + 1;
    }
  }

  private void fill(ByteBuilder data, int target) {
    while (!drained && data.size() < target) {
      int wanted = target - data.size();
      int count = source.read(in, data.reserve(wanted), data.size(), wanted);
      drained = count < 0;
      data.resize(data.size() + Math.max(count, 0));
    }
  }

  private Failure tooLong(Block block) {
    // The block before may still be having its lines counted.
    numbering.lock();
    block.firstLine = nextLine;
    numbering.unlock();
    String limit =
        Sizes.describe(longestRecord)
            + (longestRecord < LONGEST_RECORD ? " that this --memory allows; raise it" : "");
    String hint =
        block.layout.quotesLineEnds()
            ? "look for an unclosed quote"
            : block.layout.format().joinsLines()
                ? "a line that starts with no time continues the one above it"
                : block.layout.spansLines()
                    ? "look for a partial line that is never finished"
                    : "a list on one line takes --each";
    String advice =
        block.layout.format() instanceof JsonFormat json ? json.advice() : " (" + hint + ")";
    return failure(block, line(block, 0), "a record is longer than the limit of " + limit + advice);
  }

  /** Counts a block with an unclosed quote as bad, or stops the run; true if it was one. */
  public boolean skipsUnclosed(Block block, KeySpec spec, Totals totals) {
    if (block.unclosed && !spec.tolerance().skipBad()) {
      throw badValue(
          block, 0, Utf8.quote(block.bytes(), 0, block.end - 1) + " has an unclosed quote", null);
    }
    totals.add(Totals.Outcome.BAD, block.unclosed ? 1 : 0);
    return block.unclosed;
  }

  /** Without other advice, the way out is to mend the value or to skip it. */
  Failure badValue(Block block, int at, String problem, String advice) {
    long line = line(block, at);
    boolean mayBeHeader = line == 1 && !block.layout.format().hasMembers();
    String usual =
        "mend it, or use " + (mayBeHeader ? "--header if it is one, or " : "") + "--skip-bad";
    return failure(block, line, problem + "; " + (advice == null ? usual : advice));
  }

  private long line(Block block, int at) {
    long before = block.firstLine > 0 ? block.firstLine : 1 + source.newlines(0, offsetOf(block));
    return before + block.cutter.linesBefore(block.bytes(), at);
  }

  private Failure failure(Block block, long line, String problem) {
    boolean isDocument = block.layout.format() instanceof JsonFormat json && json.isDocument();
    String place = isDocument ? source.placeOfRecord(line) : "line " + line;
    return new BadInput(source.name() + ", " + place + ": " + problem);
  }

  long offsetOf(Block block) {
    return offset + block.bytesBefore;
  }
}
