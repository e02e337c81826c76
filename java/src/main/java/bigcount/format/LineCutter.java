package bigcount.format;

import bigcount.base.Search;
import bigcount.base.Totals;

/** Records that end at each newline. */
final class LineCutter extends Cutter {
  @Override
  public int wholeLength(byte[] bytes, int size) {
    return Search.lastIndexOf(bytes, 0, size, '\n') + 1;
  }

  @Override
  public void scan(byte[] bytes, int from, int to, Totals totals) {
    ends.mark(bytes, from, to, '\n');
  }
}
