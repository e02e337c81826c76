package bigcount.value.number;

import bigcount.base.ByteBuilder;
import bigcount.base.Digits;
import bigcount.base.NumberParser;
import bigcount.base.Search;
import bigcount.base.Utf8;

/**
 * Reads numbers as people write them: with thousands marks, a decimal comma, a currency, a percent
 * sign or an accountant's brackets. It holds the last one read, for one thread.
 */
public final class WrittenNumber {
  /** Which decimal marks make a number of a value. */
  public enum Marks {
    /** It is no number. */
    NEITHER,
    /** It has no point or comma, as 1200. */
    ANY,
    /** As 2.5 or 1,200,000. */
    ONLY_POINT,
    /** As 2,5 or 1.200.000. */
    ONLY_COMMA,
    /** They make different numbers of it, as of 1.200. */
    BOTH
  }

  /** Holds the number after a successful {@link #read}. */
  public final NumberParser parser = new NumberParser();

  final Amount amount = new Amount();
  private final ByteBuilder plain = new ByteBuilder(0);
  private byte[] bytes;

  /** Whether the bytes are a number in the style, and in no doubt. */
  public boolean read(byte[] text, int from, int to, NumberStyle style) {
    bytes = text;
    if (!amount.read(text, from, to)) {
      return false;
    }
    // Without a unit, blanks and commas on a line may separate the values of a list.
    if (style == NumberStyle.BARE && amount.unit.isEmpty()) {
      startPlain().add(bytes, amount.from, amount.to);
      return parser.scan(plain.array(), 0, plain.size());
    }
    return readWith(style.decimalMark)
        && !(hasDoubtfulMark() && style.doubts(bytes[amount.to - 4]));
  }

  /** Afterwards, {@link #has} tells of the value. */
  public Marks marksOf(byte[] text, int from, int to) {
    bytes = text;
    if (!amount.read(text, from, to)) {
      return Marks.NEITHER;
    }
    boolean point = readWith('.');
    // An address such as 192.168.100.200 is not taken for billions.
    boolean address = Search.count(bytes, amount.from, amount.to, '.') == 3 && !has(',');
    boolean comma = !address && readWith(',');
    if (point && comma) {
      return has('.') || has(',') ? Marks.BOTH : Marks.ANY;
    }
    return point ? Marks.ONLY_POINT : comma ? Marks.ONLY_COMMA : Marks.NEITHER;
  }

  public boolean has(char mark) {
    return Search.indexOf(bytes, amount.from, amount.to, mark) < amount.to;
  }

  /** One to three digits, a point or a comma, and three more. */
  private boolean hasDoubtfulMark() {
    int mark = amount.to - 4;
    return mark > amount.from
        && mark <= amount.from + 3
        && bytes[amount.from] != '0'
        && (bytes[mark] == '.' || bytes[mark] == ',')
        && Digits.skip(bytes, amount.from, mark) == mark
        && Digits.skip(bytes, mark + 1, amount.to) == amount.to;
  }

  private ByteBuilder startPlain() {
    plain.resize(0);
    return amount.negative ? plain.add('-') : plain;
  }

  private boolean readWith(char decimalMark) {
    int first = amount.from;
    int to = amount.to;
    int at = Digits.skip(bytes, first, to);
    startPlain().add(bytes, first, at);
    int group = at - first;
    boolean grouped = false;
    int firstMark = at;
    for (int mark; (mark = thousandsMarkLength(at, decimalMark)) > 0; grouped = true) {
      // Indian numbers have groups of two before the last.
      int shortest = !grouped ? 1 : decimalMark == '.' ? 2 : 3;
      if (group < shortest || group > 3 || bytes[first] == '0' || bytes[at] != bytes[firstMark]) {
        return false;
      }
      int end = Digits.skip(bytes, at + mark, to);
      plain.add(bytes, at + mark, end);
      group = end - at - mark;
      at = end;
    }
    if (at < to && bytes[at] == decimalMark) {
      plain.add('.');
      at++;
    }
    plain.add(bytes, at, to);
    return (!grouped || group == 3) && parser.scan(plain.array(), 0, plain.size());
  }

  /** Blanks and apostrophes stand between thousands whatever the decimal mark is. */
  private int thousandsMarkLength(int at, char decimalMark) {
    if (at == amount.to) {
      return 0;
    }
    if (bytes[at] == (decimalMark == '.' ? ',' : '.') || bytes[at] == '\'') {
      return 1;
    }
    int point = Utf8.codePointAt(bytes, at, amount.to);
    return Character.isSpaceChar(point) || point == '\u2019' ? Utf8.length(point) : 0;
  }
}
