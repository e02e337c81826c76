package bigcount.query.step;

import bigcount.base.Search;
import bigcount.base.Utf8;
import bigcount.format.Records;

/** The number of characters. A byte that is no part of one counts as one. */
final class Length extends ValueStep {
  Length(StepInput input) {
    super(input);
  }

  @Override
  void convert(Records records, int row, int from, int to) {
    int length = 0;
    for (int at = from; at < to; ) {
      int plain = Search.asciiEnd(records.bytes, at, to);
      length += plain - at + (plain < to ? 1 : 0);
      at = plain < to ? plain + Utf8.length(Utf8.codePointAt(records.bytes, plain, to)) : to;
    }
    int start = records.block.size();
    result.set(row, start, records.block.addInteger(length).size());
  }
}
