package bigcount.key;

import bigcount.base.ByteBuilder;
import bigcount.base.Digits;
import bigcount.base.NumberParser;
import bigcount.base.Search;
import java.util.Arrays;

/** What points and commas mean in the numbers of one field. */
public enum NumberStyle {
  /** A decimal point and nothing else, as on a line that could also be a list. */
  BARE,
  /** A decimal point; a comma could mean either, and is bad. */
  PLAIN,
  /** A decimal point, and commas between thousands. */
  POINT,
  /** A decimal comma, and points between thousands. */
  COMMA,
  /** As PLAIN, but 1.200 too could mean either. */
  UNSURE;

  /**
   * Marks between thousands that are never decimal marks: blanks of three widths, and apostrophes.
   */
  private static final byte[][] NEUTRAL_MARKS = {
    {' '},
    {'\''},
    {(byte) 0xC2, (byte) 0xA0},
    {(byte) 0xE2, (byte) 0x80, (byte) 0xAF},
    {(byte) 0xE2, (byte) 0x80, (byte) 0x99}
  };

  /** Whether a number that Java would read means the same in this style. */
  public boolean readsPointAsDecimal() {
    return this != COMMA && this != UNSURE;
  }

  /**
   * Appends the value with a decimal point and no thousands marks. False if its marks do not fit
   * the style; whether the rest is a number is for a parser to say.
   */
  public boolean normalise(byte[] bytes, int from, int to, ByteBuilder out) {
    if (this == BARE) {
      out.add(bytes, from, to);
      return true;
    }
    if (this == UNSURE) {
      boolean either =
          Search.indexOf(bytes, from, to, '.') < to
              && COMMA.normalise(bytes, from, to, new ByteBuilder(0));
      return !either && PLAIN.normalise(bytes, from, to, out);
    }
    int first = from < to && (bytes[from] == '-' || bytes[from] == '+') ? from + 1 : from;
    int at = Digits.skip(bytes, first, to);
    out.add(bytes, from, at);
    int group = at - first;
    boolean grouped = false;
    for (int mark = markLength(bytes, at, to); mark > 0; mark = markLength(bytes, at, to)) {
      // Indian numbers have groups of two before the last.
      if (group == 0
          || group > 3
          || bytes[first] == '0'
          || grouped && group < (this == POINT ? 2 : 3)) {
        return false;
      }
      int end = Digits.skip(bytes, at + mark, to);
      out.add(bytes, at + mark, end);
      group = end - at - mark;
      grouped = true;
      at = end;
    }
    if (at < to && bytes[at] == (this == COMMA ? ',' : '.')) {
      out.add('.');
      at++;
    }
    out.add(bytes, at, to);
    return !grouped || group == 3;
  }

  private int markLength(byte[] bytes, int at, int to) {
    if (at < to && (this == POINT && bytes[at] == ',' || this == COMMA && bytes[at] == '.')) {
      return 1;
    }
    for (byte[] mark : NEUTRAL_MARKS) {
      if (at + mark.length <= to
          && Arrays.equals(bytes, at, at + mark.length, mark, 0, mark.length)) {
        return mark.length;
      }
    }
    return 0;
  }

  public boolean reads(byte[] bytes, int from, int to) {
    ByteBuilder plain = new ByteBuilder(to - from);
    return normalise(bytes, from, to, plain)
        && new NumberParser().scan(plain.array(), 0, plain.size());
  }
}
