package bigcount.format.table;

import bigcount.base.Ascii;
import bigcount.base.Words;
import bigcount.format.Records;

/** Cells between runs of blanks, as in awk. Only the bytes up to the field are looked at. */
public final class BlankCells extends Cells {
  @Override
  public int width(Records records, int row) {
    int words = 0;
    int end = records.to[row];
    for (int at = Ascii.skipBlanks(records.bytes, records.from[row], end); at < end; words++) {
      at = Ascii.skipBlanks(records.bytes, Ascii.wordEnd(records.bytes, at, end), end);
    }
    return words;
  }

  @Override
  public boolean locate(Records records, int row, int column) {
    byte[] bytes = records.bytes;
    int end = records.to[row];
    if (column < 0) {
      return locateFromEnd(bytes, records.from[row], end, -column);
    }
    from = fieldStart(bytes, records.from[row], end, column);
    to = Ascii.wordEnd(bytes, from, end);
    return from < end;
  }

  private static int fieldStart(byte[] bytes, int from, int to, int column) {
    int left = column;
    long afterBlank = 0x80;
    for (int at = from; at < to; at += 8) {
      long blanks = Ascii.blanks(Words.get(bytes, at));
      long starts = (blanks << 8 | afterBlank) & ~blanks;
      int here = (int) ((starts >>> 7) * Words.ONES >>> 56);
      if (here >= left) {
        for (; left > 1; left--) {
          starts &= starts - 1;
        }
        return at + Words.first(starts);
      }
      left -= here;
      afterBlank = blanks >>> 56;
    }
    return to;
  }

  private boolean locateFromEnd(byte[] bytes, int from, int to, int back) {
    int at = to;
    for (int left = back; left > 0; left--) {
      at = Ascii.trimEnd(bytes, from, at);
      if (at == from) {
        return false;
      }
      this.to = at;
      while (at > from && !Ascii.isBlank(bytes[at - 1])) {
        at--;
      }
    }
    this.from = at;
    return true;
  }
}
