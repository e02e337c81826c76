package bigcount.format;

import bigcount.base.ByteBuilder;
import bigcount.base.Mask;
import bigcount.base.Search;

/** Fields between the marks of a separator mask: -d, TSV and CSV. */
public final class DelimitedFields extends Fields {
  private final Mask separators;
  private final boolean quoted;

  public DelimitedFields(Layout layout, Mask separators, boolean escaped) {
    super(layout.columns(), layout.separator(), escaped);
    this.separators = separators;
    quoted = layout.dialect() == Dialect.CSV;
  }

  @Override
  boolean locate(Records records, int row, int column) {
    int start = records.from[row];
    int end = records.to[row];
    int before = column > 0 ? column - 1 : separators.count(start, end) + 1 + column;
    if (before > 0) {
      start = separators.nth(start, end, before) + 1;
    }
    if (before < 0 || start > end) {
      return false;
    }
    fieldFrom = start;
    fieldTo = separators.next(start, end);
    if (quoted && records.bytes[start] == '"') {
      unquote(records);
    }
    return true;
  }

  private void unquote(Records records) {
    int quote = Search.indexOf(records.bytes, fieldFrom + 1, fieldTo, '"');
    if (quote == fieldTo - 1) {
      fieldFrom++;
      fieldTo--;
    } else {
      rewriteQuoted(records, quote);
    }
  }

  /** Halves doubled quotes. Anything behind the closing quote stays, as spreadsheets keep it. */
  private void rewriteQuoted(Records records, int firstQuote) {
    byte[] bytes = records.bytes;
    ByteBuilder block = records.block;
    int start = block.size();
    int at = fieldFrom + 1;
    int quote = firstQuote;
    while (quote + 1 < fieldTo && bytes[quote + 1] == '"') {
      block.add(bytes, at, quote + 1);
      at = quote + 2;
      quote = Search.indexOf(bytes, at, fieldTo, '"');
    }
    block.add(bytes, at, quote).add(bytes, Math.min(quote + 1, fieldTo), fieldTo);
    records.bytes = block.array();
    fieldFrom = start;
    fieldTo = block.size();
  }
}
