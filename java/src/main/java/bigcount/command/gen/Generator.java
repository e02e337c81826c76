package bigcount.command.gen;

import bigcount.base.ByteBuilder;
import bigcount.io.output.Output;

/**
 * Writes test data in constant memory. The same kind, seed and amount give the same bytes.
 *
 * @param range the lowest and the highest value of ages and ints
 */
public record Generator(Kind kind, long seed, long[] range) {
  private static final int BLOCK = 1 << 17;

  /**
   * Stops after so many records, or at the first record end at or past the size. Each age is a
   * record, and a CSV's header is none.
   */
  public void write(long mostRecords, long size, Output out) {
    // Only URLs and logs depend on the amount to come.
    int length = kind == Kind.LOG ? AccessLog.TYPICAL_LENGTH : Urls.LINE_LENGTH;
    Shape shape = shape(Math.min(mostRecords, (size - 1) / length + 1));
    ByteBuilder block = new ByteBuilder(2 * BLOCK).add(kind == Kind.CSV ? Orders.HEADER : "");
    for (long records = 0, bytes = 0; records < mostRecords && bytes < size; out.drain(block)) {
      int wanted = (int) Math.min(mostRecords - records, BLOCK);
      records += shape.addRecords(block, wanted, (int) Math.min(size - bytes, BLOCK));
      bytes += block.size();
    }
    shape.end(block);
    out.drain(block);
  }

  private Shape shape(long expectedRecords) {
    Dice dice = new Dice(seed);
    return switch (kind) {
      case AGES -> new Ages(dice, range[0], range[1]);
      case INTS -> out -> out.addInteger(dice.between(range[0], range[1])).add('\n');
      case PHONES -> new Phones(dice);
      case QUERIES -> new SearchQueries(dice, Vocabulary.words(1 << 13));
      case URLS -> new Urls(dice, expectedRecords);
      case LOG -> new AccessLog(dice, expectedRecords);
      case JSON -> new JsonLog(dice);
      case CSV -> new Orders(dice);
    };
  }
}
