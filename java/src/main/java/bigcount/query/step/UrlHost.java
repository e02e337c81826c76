package bigcount.query.step;

import bigcount.base.Ascii;
import bigcount.base.Search;
import bigcount.format.Records;

/** A URL's host in lower case, with no user, port or brackets. */
final class UrlHost extends ValueStep {
  UrlHost(StepInput input) {
    super(input);
  }

  @Override
  void convert(Records records, int row, int start, int end) {
    byte[] bytes = records.bytes;
    int first = records.trimStart(start, end);
    int last = records.trimEnd(first, end);
    // A link may leave its scheme to the page that holds it.
    first += Ascii.has(bytes, first, last, "//") ? 2 : 0;
    int from = Urls.authorityStart(bytes, first, last);
    int to = from == Urls.NONE ? from : Urls.authorityEnd(bytes, from, last);
    if (from < to) {
      from = Math.max(from, Search.lastIndexOf(bytes, from, to, '@') + 1);
      boolean bracketed = from < to && bytes[from] == '[';
      from += bracketed ? 1 : 0;
      to = Search.indexOf(bytes, from, to, bracketed ? ']' : ':');
    }
    if (from == to) {
      dismiss(records, row, "is no URL with a host");
    } else {
      int lower = records.block.size();
      LowerCase.append(from, to, records.block);
      result.set(row, lower, records.block.size());
    }
  }
}
