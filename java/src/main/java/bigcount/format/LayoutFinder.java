package bigcount.format;

import bigcount.key.KeySpec;
import bigcount.source.Head;
import java.util.List;

/** Knows every format, and finds out which one a file has. */
public final class LayoutFinder {

  /** The first that claims a file reads it. */
  private static final List<RecordFormat> FORMATS =
      List.of(
          new ListFormat(),
          new TableFormat(),
          new W3cFormat(),
          new LogFormat(),
          new JsonFormat(),
          new LineFormat(),
          new CsvFormat(),
          new DelimitedFormat(),
          new BlankFormat());

  private LayoutFinder() {}

  public static Layout find(KeySpec spec, String name, Head head) {
    FileStart file = new FileStart(spec, name, head);
    for (RecordFormat format : FORMATS) {
      if (format.claims(file)) {
        return NumberStyles.settle(format.layout(file), file);
      }
    }
    throw new IllegalStateException("no format claims " + name);
  }
}
