package bigcount.format;

import bigcount.base.ByteBuilder;
import bigcount.base.Mask;
import bigcount.base.Search;

/** Cells between the marks of a separator mask: -d, TSV and CSV. */
final class SeparatedCells extends Cells {
  private final Mask separators;
  private final boolean quoted;
  private final Dialect dialect;

  SeparatedCells(Dialect dialect, CellCutter cutter) {
    this.dialect = dialect;
    separators = cutter.separators;
    quoted = cutter instanceof CsvCutter;
  }

  int width(Records records, int row) {
    return separators.count(records.from[row], records.to[row]) + 1;
  }

  /** The number of the last cell that holds more than blanks. */
  int filledWidth(Records records, int row) {
    int end = records.to[row];
    while (end > records.from[row] && isFiller(records.bytes, records.from[row], end - 1)) {
      end--;
    }
    return end == records.from[row] ? 0 : separators.count(records.from[row], end) + 1;
  }

  private boolean isFiller(byte[] bytes, int start, int at) {
    return bytes[at] == ' '
        || bytes[at] == dialect.separator()
        || quoted
            && bytes[at] == '"'
            && (bytes[at + 1] == '"' || at > start && bytes[at - 1] == '"');
  }

  @Override
  boolean locate(Records records, int row, int column) {
    int start = records.from[row];
    int end = records.to[row];
    int before = column > 0 ? column - 1 : separators.count(start, end) + 1 + column;
    if (before > 0) {
      start = separators.nth(start, end, before) + 1;
      start += dialect.padded() && start < end && records.bytes[start] == ' ' ? 1 : 0;
    }
    if (before < 0 || start > end) {
      return false;
    }
    from = start;
    to = separators.next(start, end);
    if (quoted && records.bytes[start] == '"') {
      unquote(records);
    }
    return true;
  }

  private void unquote(Records records) {
    boolean escapes = dialect.escapes() && Search.indexOf(records.bytes, from, to, '\\') < to;
    if (!escapes && Search.indexOf(records.bytes, from + 1, to, '"') == to - 1) {
      from++;
      to--;
    } else {
      rewriteQuoted(records);
    }
  }

  /** Undoes doubled quotes and escapes. Only blanks can follow the closing quote of a good row. */
  private void rewriteQuoted(Records records) {
    byte[] bytes = records.bytes;
    ByteBuilder block = records.block;
    int start = block.size();
    int plain = from + 1;
    int at = plain;
    for (; at < to; at++) {
      boolean escape =
          bytes[at] == '"'
              ? bytes[at + 1] == '"'
              : bytes[at] == '\\' && dialect.escapes() && "\"\\\n".indexOf(bytes[at + 1]) >= 0;
      if (escape) {
        block.add(bytes, plain, at);
        plain = ++at;
      } else if (bytes[at] == '"') {
        break;
      }
    }
    block.add(bytes, plain, Math.min(at, to));
    records.bytes = block.array();
    from = start;
    to = block.size();
  }
}
