package bigcount.format;

import bigcount.base.Ascii;
import bigcount.base.Batch;
import bigcount.base.Digits;
import bigcount.base.Slices;
import bigcount.base.Totals.Outcome;
import java.util.List;

/** Rows of COUNT, a tab and a key, or the padded rows of uniq -c. The key is the record. */
public record CountsFormat() implements RecordFormat, FieldFinder {

  @Override
  public FieldFinder newFinder(Preamble preamble, Cutter cutter, List<Column> columns) {
    return this;
  }

  @Override
  public void find(Records records, Slices[] found) {
    byte[] bytes = records.bytes;
    for (int row = 0; row < records.size; row++) {
      records.count[row] = 1;
      if (records.kind[row] == Batch.NONE) {
        continue;
      }
      int end = records.to[row];
      int start = records.from[row];
      while (start < end && bytes[start] == ' ') {
        start++;
      }
      int gap = Ascii.wordEnd(bytes, start, end);
      long count =
          gap > start && gap - start < Digits.MAX_LENGTH
              ? Digits.parse(bytes, start, gap - start)
              : -1;
      if (count < 0 || gap == end) {
        records.reject(row, "is no row of COUNT<TAB>KEY or of uniq -c");
      } else if (count == 0) {
        records.drop(row, Outcome.BLANK);
      } else {
        records.from[row] = gap + 1;
        records.count[row] = count;
      }
    }
    records.weighted = true;
  }
}
