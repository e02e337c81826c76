package bigcount.command.gen;

import bigcount.base.ByteBuilder;
import bigcount.base.Words;

/** Integers, each followed by a comma, a million to a line. */
final class Ages implements Shape {

  private static final int PER_LINE = 1_000_000;
  private static final int SMALL_LIMIT = 1000;

  private final Dice dice;
  private final long low;
  private final long high;

  /** For a small range, each value's text with its length in the top byte; else empty. */
  private final long[] texts;

  private int onLine;

  Ages(Dice dice, long low, long high) {
    this.dice = dice;
    this.low = low;
    this.high = high;
    texts = new long[low >= 0 && high < SMALL_LIMIT ? (int) (high - low + 1) : 0];
    for (int i = 0; i < texts.length; i++) {
      ByteBuilder text = new ByteBuilder(32).addInteger(low + i).add(',');
      long word = Words.get(text.array(), 0) & Words.firstBytes(text.size());
      texts[i] = word | (long) text.size() << 56;
    }
  }

  @Override
  public void addRecord(ByteBuilder out) {
    out.addInteger(dice.between(low, high)).add(',');
  }

  @Override
  public int addRecords(ByteBuilder out, int records, int size) {
    int wanted = Math.min(records, PER_LINE - onLine);
    int added =
        texts.length == 0 ? Shape.super.addRecords(out, wanted, size) : addTexts(out, wanted, size);
    onLine += added;
    if (onLine == PER_LINE) {
      end(out);
    }
    return added;
  }

  private int addTexts(ByteBuilder out, int records, int size) {
    byte[] bytes = out.reserve(size);
    int at = out.size();
    int added = 0;
    for (; added < records && at < size; added++) {
      long text = texts[dice.below(texts.length)];
      Words.put(bytes, at, text);
      at += (int) (text >>> 56);
    }
    out.resize(at);
    return added;
  }

  @Override
  public void end(ByteBuilder out) {
    if (onLine > 0) {
      out.add('\n');
      onLine = 0;
    }
  }
}
