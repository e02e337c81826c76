package bigcount.command.join;

import bigcount.base.ByteBuilder;
import bigcount.base.Escapes;
import bigcount.base.Words;
import bigcount.format.table.Dialect;
import bigcount.print.Quoting;

/**
 * Appends values as cells of a table, each behind a separator.
 *
 * @param wasCell whether the values are whole cells of a table. Those are copied as they are, since
 *     a spreadsheet would do no more with them than before.
 * @param mayHoldLineEnds whether they were quoted or have been decoded
 */
record CellWriter(Dialect dialect, boolean wasCell, boolean mayHoldLineEnds) {

  private static final long QUOTES = Words.repeat('"');
  private static final long BACKSLASHES = Words.repeat('\\');

  /** Appends so many separators. */
  static void startCells(Dialect dialect, int count, ByteBuilder out) {
    for (int left = count; left > 0; left--) {
      out.add(dialect.separator());
      if (dialect.padded()) {
        out.add(' ');
      }
    }
  }

  void append(byte[] bytes, int from, int to, ByteBuilder out) {
    startCells(dialect, 1, out);
    if (from == to) {
      return;
    }
    boolean tabs = dialect.separator() == '\t';
    boolean formula = !wasCell && !tabs && Quoting.isFormula(bytes, from, to);
    if (!formula && isPlain(bytes, from, to)) {
      out.addShort(bytes, from, to);
    } else if (!tabs || dialect.quoted()) {
      appendWithQuotes(bytes, from, to, formula, out);
    } else if (mayHoldLineEnds) {
      Escapes.escape(bytes, from, to, out);
    } else {
      Escapes.escapeTabs(bytes, from, to, out);
    }
  }

  /** True for most values: they hold nothing that any dialect must quote or escape. */
  private boolean isPlain(byte[] bytes, int from, int to) {
    long separators = Words.repeat(dialect.separator());
    long found = 0;
    for (int at = from; at < to; at += Long.BYTES) {
      long word = Words.get(bytes, at);
      long special =
          Words.below(word, '\r' + 1)
              | Words.equal(word, separators)
              | Words.equal(word, QUOTES)
              | Words.equal(word, BACKSLASHES);
      found |= special & Words.lowMask(Math.min(Long.BYTES, to - at));
    }
    return found == 0;
  }

  /** Where A quotes nothing, only a value that could not be read otherwise gets quotes. */
  private void appendWithQuotes(byte[] bytes, int from, int to, boolean formula, ByteBuilder out) {
    boolean quoted = bytes[from] == '"';
    for (int at = from; at < to; at++) {
      byte next = bytes[at];
      quoted |= next == dialect.separator() || next == '\n' || next == '\r';
      quoted |= next == '"' && dialect.quoted();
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
