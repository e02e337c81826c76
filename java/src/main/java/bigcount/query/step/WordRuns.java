package bigcount.query.step;

import bigcount.base.ByteBuilder;
import bigcount.format.Records;

/** Each run of so many words, with one blank between them. */
final class WordRuns extends EachWord {
  /** The last words' starts and ends, in a ring. */
  private final int[] froms;

  private final int[] tos;
  private int oldest;
  private int seen;

  /** How many of the last words stand one blank apart already, so that they need no copy. */
  private int inLine;

  WordRuns(StepInput input) {
    super(input);
    froms = new int[Integer.parseInt(input.word().substring("ngrams".length()))];
    tos = new int[froms.length];
  }

  @Override
  public void start(Records records, int row) {
    super.start(records, row);
    seen = 0;
    inLine = 0;
  }

  @Override
  public boolean next(ByteBuilder block) {
    byte[] bytes = block.array();
    do {
      int lastEnd = at;
      if (!super.next(block)) {
        return false;
      }
      inLine = itemFrom == lastEnd + 1 && bytes[lastEnd] == ' ' ? inLine + 1 : 1;
      froms[oldest] = itemFrom;
      tos[oldest] = itemTo;
      oldest = oldest + 1 == froms.length ? 0 : oldest + 1;
    } while (++seen < froms.length);
    itemFrom = inLine < froms.length ? block.size() : froms[oldest];
    for (int word = oldest; inLine < froms.length && word < oldest + froms.length; word++) {
      itemTo = block.addShort(bytes, froms[word % froms.length], tos[word % tos.length]).size();
      block.add(' ');
    }
    return true;
  }
}
