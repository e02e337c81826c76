package bigcount.command.gen;

import bigcount.base.ByteBuilder;

/** Search queries of up to 255 bytes: a few are very popular and most are rare. */
record SearchQueries(Dice dice, byte[][] words) implements Shape {
  private static final int MAX_LENGTH = 255;

  /** Makes about 7.8 million different queries in 30 million. */
  private static final double OCTAVES = 27.1;

  @Override
  public void addRecord(ByteBuilder out) {
    Dice spelling = new Dice(dice.rank(OCTAVES));
    int limit = out.size() + MAX_LENGTH;
    int more = spelling.below(200) == 0 ? 8 + spelling.below(32) : 1 + spelling.below(6);
    out.add(spelling.pick(words));
    for (; more > 0; more--) {
      byte[] word = spelling.pick(words);
      if (out.size() + 1 + word.length <= limit) {
        out.add(' ').add(word);
      }
    }
    out.add('\n');
  }
}
