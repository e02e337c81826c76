package bigcount.query.step;

import bigcount.base.Search;
import bigcount.base.Utf8;
import bigcount.format.Records;
import java.text.Normalizer;
import java.util.function.UnaryOperator;

/** The text in Unicode's composed form, NFC. */
final class Composed extends ValueStep {
  /** No character below U+0300, which starts with this byte, composes or changes. */
  private static final int FIRST_MARK = 0xCC;

  Composed(StepInput input) {
    super(input);
  }

  @Override
  void convert(Records records, int row, int from, int to) {
    int at = Search.isAscii(records.bytes, from, to) ? to : from;
    while (at < to && (records.bytes[at] & 0xFF) < FIRST_MARK) {
      at++;
    }
    int start = records.block.size();
    if (at < to) {
      UnaryOperator<String> compose = text -> Normalizer.normalize(text, Normalizer.Form.NFC);
      Utf8.rewrite(records.bytes, from, to, compose, records.block);
    }
    result.set(row, at < to ? start : from, at < to ? records.block.size() : to);
  }
}
