package bigcount.input;

import bigcount.base.Search;
import bigcount.base.Totals;

/** Records that end at each newline. */
final class LineCutter extends Cutter {
  @Override
  int wholeLength(byte[] bytes, int size) {
    return Search.lastIndexOf(bytes, 0, size, '\n') + 1;
  }

  @Override
  void scan(byte[] bytes, int from, int to, Totals totals) {
    ends.mark(bytes, from, to, '\n');
  }
}
