package bigcount.query.step;

import bigcount.base.ByteBuilder;
import bigcount.base.Search;
import bigcount.format.Records;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The decoded value of the first parameter of a name in a URL's query, or in a bare query. */
final class UrlParameter extends ValueStep {
  private final byte[] name;
  private final ByteBuilder decoded = new ByteBuilder(0);

  UrlParameter(StepInput input) {
    super(input);
    name = input.word().substring(input.word().indexOf('.') + 1).getBytes(StandardCharsets.UTF_8);
  }

  @Override
  void convert(Records records, int row, int from, int last) {
    byte[] bytes = records.bytes;
    int to = Search.indexOf(bytes, from, last, '#');
    int at = Search.indexOf(bytes, from, to, '?') + 1;
    if (at > to) {
      int equals = Search.indexOf(bytes, from, to, '=');
      at = equals < to && Search.indexOf(bytes, from, equals, '/') == equals ? from : to;
    }
    result.setAbsent(row);
    while (at < to) {
      int end = Search.indexOf(bytes, at, to, '&');
      int equals = Search.indexOf(bytes, at, end, '=');
      if (isName(bytes, at, equals)) {
        int start = records.block.size();
        Urls.decode(bytes, equals + 1, end, records.block);
        result.set(row, start, records.block.size());
        return;
      }
      at = end + 1;
    }
  }

  private boolean isName(byte[] bytes, int from, int to) {
    if (to - from < name.length) {
      return false;
    }
    Urls.decode(bytes, from, to, decoded.clear());
    return Arrays.equals(decoded.array(), 0, decoded.size(), name, 0, name.length);
  }
}
