package bigcount.print.records;

import bigcount.base.ByteBuilder;
import bigcount.base.Escapes;
import bigcount.base.Search;
import bigcount.format.table.Dialect;
import bigcount.print.Quoting;
import java.util.List;

/**
 * Appends values as cells of a table, each behind a separator.
 *
 * @param wasCell whether the values are whole cells of a table. Those are copied as they are, since
 *     a spreadsheet would do no more with them than before.
 * @param mayHoldLineEnds whether they were quoted or have been decoded
 */
public record CellWriter(Dialect dialect, boolean wasCell, boolean mayHoldLineEnds) {
  public static final Dialect TABS = new Dialect('\t', false, false, false);

  /** For CSV of one column, which shows no separator. */
  public static final Dialect COMMAS = new Dialect(',', true, false, false);

  /** Appends the cells of a header. */
  public static ByteBuilder appendNames(Dialect dialect, List<String> names, ByteBuilder out) {
    for (String name : names) {
      ByteBuilder text = new ByteBuilder(0).add(name);
      new CellWriter(dialect, true, true).append(text.array(), 0, text.size(), out);
    }
    return out;
  }

  /** Appends so many separators. */
  public static void startCells(Dialect dialect, int count, ByteBuilder out) {
    for (int left = count; left > 0; left--) {
      out.add(dialect.separator());
      if (dialect.padded()) {
        out.add(' ');
      }
    }
  }

  public void append(byte[] bytes, int from, int to, ByteBuilder out) {
    startCells(dialect, 1, out);
    if (from == to) {
      return;
    }
    if (dialect.separator() != '\t' || dialect.quoted()) {
      appendWithQuotes(bytes, from, to, out);
    } else if (mayHoldLineEnds) {
      Escapes.escape(bytes, from, to, out);
    } else {
      Escapes.escapeTabs(bytes, from, to, out);
    }
  }

  /** Where A quotes nothing, only a value that could not be read otherwise gets quotes. */
  private void appendWithQuotes(byte[] bytes, int from, int to, ByteBuilder out) {
    boolean formula = !wasCell && dialect.separator() != '\t' && Quoting.isFormula(bytes, from, to);
    boolean quoted =
        bytes[from] == '"'
            || Search.indexOf(bytes, from, to, dialect.separator()) < to
            || Search.indexOf(bytes, from, to, '\n') < to
            || Search.indexOf(bytes, from, to, '\r') < to
            || dialect.quoted() && Search.indexOf(bytes, from, to, '"') < to;
    if (!quoted && !formula && !dialect.escapes()) {
      out.addShort(bytes, from, to);
      return;
    }
    out.add(quoted ? "\"" : "").add(formula ? "'" : "");
    for (int at = from; at < to; at++) {
      if (bytes[at] == '"' && quoted || bytes[at] == '\\' && dialect.escapes()) {
        out.add(bytes[at]);
      }
      out.add(bytes[at]);
    }
    out.add(quoted ? "\"" : "");
  }
}
