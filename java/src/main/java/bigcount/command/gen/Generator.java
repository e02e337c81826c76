package bigcount.command.gen;

import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import java.io.IOException;
import java.io.OutputStream;

/** Writes test data in constant memory. The same kind, seed and amount give the same bytes. */
public record Generator(Kind kind, long seed, Range range) {
  private static final int BLOCK = 1 << 17;

  public Generator(Kind kind, long seed) {
    this(kind, seed, kind == Kind.AGES ? Ages.USUAL : Ints.USUAL);
  }

  /** A generator of values from low to high, ends included. */
  public Generator withRange(long low, long high) {
    if (kind != Kind.AGES && kind != Kind.INTS) {
      throw new Failure("--range fits only ages and ints; leave it out");
    }
    if (low > high) {
      throw new Failure("the range " + low + ".." + high + " is empty; put the lower end first");
    }
    return new Generator(kind, seed, new Range(low, high));
  }

  /** Returns the number of records written. Each age is a record, and a CSV's header is none. */
  public long writeRecords(long records, OutputStream out) throws IOException {
    return write(shape(records), records, Long.MAX_VALUE, out);
  }

  /** Stops at the first record end at or past the size, and returns the number of records. */
  public long writeSize(long bytes, OutputStream out) throws IOException {
    // Only URLs and logs depend on the amount to come.
    int length = kind == Kind.LOG ? AccessLog.TYPICAL_LENGTH : Urls.LINE_LENGTH;
    return write(shape((bytes - 1) / length + 1), Long.MAX_VALUE, bytes, out);
  }

  private Shape shape(long expectedRecords) {
    Dice dice = new Dice(seed);
    return switch (kind) {
      case AGES -> new Ages(dice, range);
      case INTS -> new Ints(dice, range);
      case PHONES -> new Phones(dice);
      case QUERIES -> new SearchQueries(dice);
      case URLS -> new Urls(dice, expectedRecords);
      case LOG -> new AccessLog(dice, expectedRecords);
      case JSON -> new JsonLog(dice);
      case CSV -> new Orders(dice);
    };
  }

  private static long write(Shape shape, long maxRecords, long maxBytes, OutputStream out)
      throws IOException {
    ByteBuilder block = new ByteBuilder(2 * BLOCK);
    long records = 0;
    long bytes = 0;
    shape.begin(block);
    while (records < maxRecords && bytes < maxBytes) {
      int wanted = (int) Math.min(maxRecords - records, BLOCK);
      records += shape.addRecords(block, wanted, (int) Math.min(maxBytes - bytes, BLOCK));
      bytes += block.size();
      block.drainTo(out);
    }
    shape.end(block);
    block.drainTo(out);
    return records;
  }
}
