package bigcount.print;

import bigcount.base.ByteBuilder;
import bigcount.base.Escapes;
import bigcount.base.Utf8;
import bigcount.value.key.KeyShape;
import java.util.List;

/**
 * How the rows of a result look.
 *
 * @param chart null for none
 */
public record RowStyle(
    Format format, boolean withCounts, KeyShape keys, boolean terminal, Chart chart) {
  char separator() {
    return format == Format.CSV ? ',' : '\t';
  }

  /** Names may come from a file's header, so they are no safer than keys. */
  void appendNames(List<String> names, ByteBuilder out) {
    ByteBuilder line = new ByteBuilder(0);
    for (String name : names) {
      ByteBuilder text = new ByteBuilder(0).add(name);
      if (format == Format.CSV) {
        Quoting.csv(text.array(), 0, text.size(), line);
      } else {
        Escapes.escape(text.array(), 0, text.size(), line);
      }
      line.add(separator());
    }
    line.resize(line.size() - 1);
    appendLine(line, out);
  }

  public void appendLine(ByteBuilder line, ByteBuilder out) {
    if (terminal) {
      Utf8.appendVisible(line.array(), 0, line.size(), out);
    } else {
      out.add(line.array(), 0, line.size());
    }
    out.add('\n');
  }
}
