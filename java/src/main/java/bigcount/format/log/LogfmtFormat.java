package bigcount.format.log;

import bigcount.base.Search;
import bigcount.format.Column;
import bigcount.format.Cutter;
import bigcount.format.FieldFinder;
import bigcount.format.Preamble;
import bigcount.format.RecordFormat;
import bigcount.format.Records;
import bigcount.io.source.Head;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Lines of key=value pairs, as Go's loggers and Heroku write them. */
public record LogfmtFormat() implements RecordFormat {
  /**
   * How many of the first so many lines are pairs and nothing else, and no list such as a=1,b=2.
   */
  public static int plainLines(Records rows, int count) {
    LogfmtLine line = new LogfmtLine();
    int lines = 0;
    for (int row = 0; row < count; row++) {
      line.start(rows, row);
      int pairs = 0;
      int listed = 0;
      boolean nested = false;
      boolean named = true;
      for (; line.next(); pairs++) {
        named &= isKey(rows.bytes, line.keyFrom, line.keyTo);
        if (!line.isQuoted) {
          listed += ",;".indexOf(rows.bytes[line.valueTo - 1]) >= 0 ? 1 : 0;
          nested |= Search.indexOf(rows.bytes, line.valueFrom, line.valueTo, '=') < line.valueTo;
        }
      }
      boolean separate = pairs == 1 ? !nested : listed < pairs - 1;
      lines += separate && named && !line.hasBareWord && !line.isMalformed ? 1 : 0;
    }
    return lines;
  }

  /** A row of a table or a URL may hold an equals sign too. */
  private static boolean isKey(byte[] bytes, int from, int to) {
    for (int at = from; at < to; at++) {
      if (",;|?{\"".indexOf(bytes[at]) >= 0) {
        return false;
      }
    }
    return true;
  }

  /** The keys in the first lines, in the order in which they come. */
  public static List<String> firstNames(Head head, int start) {
    Records rows = Records.sample(head, start, new Cutter());
    Set<String> names = new LinkedHashSet<>();
    LogfmtLine line = new LogfmtLine();
    for (int row = 0; row < rows.size; row++) {
      line.start(rows, row);
      while (line.next()) {
        int length = line.keyTo - line.keyFrom;
        names.add(new String(rows.bytes, line.keyFrom, length, StandardCharsets.UTF_8));
      }
    }
    return List.copyOf(names);
  }

  @Override
  public FieldFinder newFinder(Preamble preamble, Cutter cutter, List<Column> columns) {
    return new LogfmtFields(columns);
  }

  @Override
  public boolean hasMembers() {
    return true;
  }
}
