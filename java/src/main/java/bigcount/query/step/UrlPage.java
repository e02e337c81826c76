package bigcount.query.step;

import bigcount.base.Search;
import bigcount.format.Records;

/** A URL's path, with no query or fragment. */
final class UrlPage extends ValueStep {
  UrlPage(StepInput input) {
    super(input);
  }

  @Override
  void convert(Records records, int row, int start, int end) {
    byte[] bytes = records.bytes;
    int from = records.trimStart(start, end);
    int to = Urls.pathEnd(bytes, from, records.trimEnd(from, end));
    // A star is the path of a request about the whole server.
    if (from < to && (bytes[from] == '/' || bytes[from] == '*' && to == from + 1)) {
      result.set(row, from, to);
      return;
    }
    int authority = Urls.authorityStart(bytes, from, to);
    int path = authority == Urls.NONE ? to : Search.indexOf(bytes, authority, to, '/');
    if (path < to) {
      result.set(row, path, to);
    } else if (authority > from) {
      result.set(row, authority - 1, authority);
    } else {
      // With no scheme and no slash, a name may be that of a host or of a file.
      dismiss(records, row, "is no URL or path");
    }
  }
}
