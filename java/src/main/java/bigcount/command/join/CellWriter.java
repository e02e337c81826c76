package bigcount.command.join;

import bigcount.base.ByteBuilder;
import bigcount.base.Escapes;
import bigcount.base.Words;
import bigcount.format.table.Dialect;
import bigcount.print.Quoting;

/** Appends values as cells of a table, each behind a separator. */
record CellWriter(Dialect dialect) {
  /** What a value was cut from. */
  enum Origin {
    /** A cell that can hold no line end. */
    PLAIN_CELL(false, true),
    QUOTED_CELL(true, true),
    /** A field of a log, or some other part of a line. */
    PLAIN_TEXT(false, false),
    /** A string of JSON, or what a step has decoded. */
    DECODED_TEXT(true, false);

    final boolean mayHoldLineEnds;

    /** A cell is copied as it is, since a spreadsheet would do no more with it than before. */
    final boolean isCell;

    Origin(boolean mayHoldLineEnds, boolean isCell) {
      this.mayHoldLineEnds = mayHoldLineEnds;
      this.isCell = isCell;
    }
  }

  private static final long QUOTES = Words.repeat('"');
  private static final long BACKSLASHES = Words.repeat('\\');

  void startCell(ByteBuilder out) {
    out.add(dialect.separator());
    if (dialect.padded()) {
      out.add(' ');
    }
  }

  void append(byte[] bytes, int from, int to, Origin origin, ByteBuilder out) {
    startCell(out);
    boolean tabs = dialect.separator() == '\t';
    boolean formula = !origin.isCell && !tabs && Quoting.isFormula(bytes, from, to);
    if (!formula && isPlain(bytes, from, to)) {
      out.addShort(bytes, from, to);
    } else if (!tabs || dialect.quoted()) {
      appendWithQuotes(bytes, from, to, formula, out);
    } else if (origin.mayHoldLineEnds) {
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
