package bigcount.value.number;

import bigcount.base.Ascii;
import bigcount.base.ByteBuilder;
import bigcount.base.Utf8;
import java.util.Currency;

/** Takes the sign, the brackets and the unit off a number such as -$4.50, (5.00) or 12%. */
final class Amount {

  private static final int MINUS_SIGN = 0x2212;
  private static final int CODE_LENGTH = 3;

  /** Where the digits and their marks lie. */
  int from;

  int to;
  boolean negative;

  /** The currency or percent sign; empty for none. */
  String unit;

  private final ByteBuilder unitBytes = new ByteBuilder(0);
  private String lastValidUnit = "%";
  private int signs;
  private int openBrackets;

  /** False if what surrounds the digits is more than a sign and a unit. */
  boolean read(byte[] bytes, int start, int end) {
    from = start;
    while (from < end && !Ascii.isDigit(bytes[from]) && bytes[from] != '.' && bytes[from] != ',') {
      from++;
    }
    to = end;
    while (to > from && !Ascii.isDigit(bytes[to - 1]) && bytes[to - 1] != '.') {
      to--;
    }
    negative = false;
    signs = 0;
    openBrackets = 0;
    unitBytes.resize(0);
    readAffix(bytes, start, from, true);
    int inFront = unitBytes.size();
    readAffix(bytes, to, end, false);
    if (from == to || signs > 1 || openBrackets != 0) {
      return false;
    }
    unit = unitBytes.size() == 0 ? "" : unitBytes.toString();
    if (unit.isEmpty()) {
      // A dash and a blank start an item of a list.
      return from == start || bytes[from - 1] != ' ' || end > to;
    }
    if (!unit.equals(lastValidUnit) && !isUnit(unit)) {
      return false;
    }
    lastValidUnit = unit;
    return inFront == 0 || inFront == unitBytes.size() && !unit.equals("%");
  }

  private void readAffix(byte[] bytes, int start, int end, boolean inFront) {
    for (int at = start; at < end; ) {
      int point = Utf8.codePointAt(bytes, at, end);
      int next = at + Utf8.length(point);
      if (inFront && (point == '-' || point == '+' || point == MINUS_SIGN || point == '(')) {
        negative = point != '+';
        signs++;
        openBrackets += point == '(' ? 1 : 0;
      } else if (!inFront && point == ')') {
        openBrackets--;
      } else if (!Character.isSpaceChar(point)) {
        unitBytes.add(bytes, at, next);
      }
      at = next;
    }
  }

  /** A percent sign, a currency's symbol such as $ or R$, or its code. */
  private static boolean isUnit(String text) {
    int capitals = 0;
    while (capitals < text.length()
        && text.charAt(capitals) >= 'A'
        && text.charAt(capitals) <= 'Z') {
      capitals++;
    }
    String symbol = text.substring(capitals);
    if (symbol.isEmpty()) {
      return capitals == CODE_LENGTH && isCode(text);
    }
    boolean alone = capitals <= CODE_LENGTH && symbol.codePointCount(0, symbol.length()) == 1;
    return text.equals("%")
        || alone && Character.getType(symbol.codePointAt(0)) == Character.CURRENCY_SYMBOL;
  }

  /** Loading the codes takes milliseconds, which a name such as id1 should not cost. */
  private static boolean isCode(String text) {
    try {
      return Currency.getInstance(text) != null;
    } catch (IllegalArgumentException noCode) {
      return false;
    }
  }
}
