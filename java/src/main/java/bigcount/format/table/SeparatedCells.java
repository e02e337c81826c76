package bigcount.format.table;

import bigcount.base.ByteBuilder;
import bigcount.base.Mask;
import bigcount.base.Search;
import bigcount.format.Records;

/** Cells between the marks of a separator mask: -d, TSV and CSV. */
public final class SeparatedCells extends Cells {
  private final Mask separators;
  private final boolean quoted;

  private final CellCutter cutter;

  private final Dialect dialect;

  public SeparatedCells(Dialect dialect, CellCutter cutter) {
    this.dialect = dialect;
    separators = cutter.separators;
    quoted = dialect.quoted();
    this.cutter = cutter;
  }

  @Override
  public int width(Records records, int row) {
    return separators.count(records.from[row], records.to[row]) + 1;
  }

  @Override
  public int filledWidth(Records records, int row) {
    int end = records.to[row];
    while (end > records.from[row] && isFiller(records.bytes, records.from[row], end - 1)) {
      end--;
    }
    return end == records.from[row] ? 0 : separators.count(records.from[row], end) + 1;
  }

  private boolean isFiller(byte[] bytes, int start, int at) {
    boolean quote = quoted && bytes[at] == '"';
    boolean emptyQuotes = quote && (bytes[at + 1] == '"' || at > start && bytes[at - 1] == '"');
    return emptyQuotes || bytes[at] == ' ' || bytes[at] == dialect.separator();
  }

  /** Whether the row has several cells, and a blank behind each separator. */
  public boolean isPadded(Records records, int row) {
    int end = records.to[row];
    int first = separators.next(records.from[row], end);
    for (int at = first; at < end; at = separators.next(at + 1, end)) {
      if (records.bytes[at + 1] != ' ') {
        return false;
      }
    }
    return first < end && dialect.separator() != ' ';
  }

  /** Whether anything but blanks follows the closing quote of one of the row's cells. */
  public boolean hasTextAfterQuote(Records records, int row) {
    int end = records.to[row];
    int first = cutter.nextAfterQuote(records.from[row], end);
    for (int at = first; at < end; at = cutter.nextAfterQuote(at + 1, end)) {
      int cellEnd = separators.next(at, end);
      if (records.bytes[at] != '"' && records.trimStart(at, cellEnd) < cellEnd) {
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean locate(Records records, int row, int column) {
    if (!locateAsWritten(records, row, column)) {
      return false;
    }
    boolean inQuotes = quoted && records.bytes[from] == '"';
    boolean escaped = dialect.escapes() && Search.indexOf(records.bytes, from, to, '\\') < to;
    if (inQuotes && !escaped && Search.indexOf(records.bytes, from + 1, to, '"') == to - 1) {
      from++;
      to--;
    } else if (inQuotes || escaped) {
      rewrite(records, inQuotes);
    }
    return true;
  }

  /** As {@link #locate}, but the cell keeps its quotes. */
  public boolean locateAsWritten(Records records, int row, int column) {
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

    return true;
  }

  /** Undoes doubled quotes and escapes. Only blanks can follow the closing quote of a good row. */
  private void rewrite(Records records, boolean inQuotes) {
    byte[] bytes = records.bytes;
    ByteBuilder block = records.block;
    int start = block.size();
    int plain = inQuotes ? from + 1 : from;
    int at = plain;
    for (; at < to; at++) {
      boolean quote = inQuotes && bytes[at] == '"';
      boolean escape =
          quote ? bytes[at + 1] == '"' : bytes[at] == '\\' && isEscapable(bytes[at + 1]);
      if (escape) {
        block.add(bytes, plain, at);
        plain = ++at;
      } else if (quote) {
        break;
      }
    }
    block.add(bytes, plain, Math.min(at, to));
    records.bytes = block.array();
    from = start;
    to = block.size();
  }

  private boolean isEscapable(byte value) {
    return dialect.escapes() && (value == dialect.separator() || "\"\\\n".indexOf(value) >= 0);
  }
}
