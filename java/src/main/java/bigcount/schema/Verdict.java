package bigcount.schema;

import bigcount.base.Ascii;
import bigcount.base.NumberParser;
import bigcount.base.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Whether a row is a header, by its own cells and those below them. */
enum Verdict {
  /** It has text above a column of numbers or times. */
  HEADER,
  /** Nothing tells, as where all is text. */
  UNDECIDED,
  /** It has values, but of a kind that may be names, such as 2023, 01 or a rising series. */
  LIKELY_DATA,
  DATA;

  static Verdict of(FirstRows rows, int row) {
    List<String> cells = rows.cells(row);
    int below = rows.nextFilled(row + 1);
    if (!rows.isBetweenBlanks() && row == rows.nextPlain(0) && numbersTheColumns(cells)) {
      // A list of pairs may well start with 0,1.
      boolean pair =
          cells.size() == 2 && !cells.get(0).isEmpty() && CellKind.isDigits(rows.cell(below, 2));
      return pair ? UNDECIDED : HEADER;
    }
    List<String> values = new ArrayList<>();
    boolean yearAboveOther = false;
    boolean textAbove = false;
    boolean address = false;
    for (int column = 1; column <= cells.size(); column++) {
      String cell = cells.get(column - 1);
      CellKind kind = CellKind.of(cell);
      address |= kind == CellKind.ADDRESS;
      if (kind == CellKind.TEXT) {
        textAbove = textAbove || rows.hasValuesBelow(row, column);
      } else if (kind.isNumberOrTime()) {
        String next = rows.cell(below, column);
        if (CellKind.of(next) == kind || CellKind.of(next) == CellKind.MISSING) {
          values.add(cell);
          yearAboveOther |= isYear(cell) && !isYear(next);
        }
      }
    }
    if (values.isEmpty() && !address) {
      return textAbove ? HEADER : UNDECIDED;
    }
    if (!mayBeNames(values)) {
      return textAbove ? UNDECIDED : DATA;
    }
    if (textAbove && !address || yearAboveOther && areSuccessiveYears(values)) {
      return HEADER;
    }
    return textAbove || yearAboveOther ? UNDECIDED : LIKELY_DATA;
  }

  /** As pandas writes a table that has no names, perhaps behind the empty cell above its index. */
  private static boolean numbersTheColumns(List<String> cells) {
    int first = !cells.isEmpty() && cells.get(0).isEmpty() ? 1 : 0;
    for (int index = first; index < cells.size(); index++) {
      if (!cells.get(index).equals(Integer.toString(index - first))) {
        return false;
      }
    }
    return cells.size() > 1;
  }

  private static boolean isYear(String cell) {
    int year = cell.length() == 4 && CellKind.isDigits(cell) ? Integer.parseInt(cell) : 0;
    return year >= 1800 && year < 2200;
  }

  private static boolean areSuccessiveYears(List<String> values) {
    int last = 0;
    for (String value : values) {
      if (!isYear(value) || last > 0 && Math.abs(Integer.parseInt(value) - last) != 1) {
        return false;
      }
      last = Integer.parseInt(value);
    }
    return values.size() > 1;
  }

  private static boolean mayBeNames(List<String> values) {
    boolean labels = true;
    boolean rising = values.size() > 1;
    BigDecimal last = null;
    NumberParser parser = new NumberParser();
    for (String value : values) {
      labels &=
          isYear(value) || value.length() > 1 && value.startsWith("0") && CellKind.isDigits(value);
      rising = rising && parser.scan(Words.padded(Ascii.bytes(value)), 0, value.length());
      rising = rising && (last == null || parser.toBigDecimal().compareTo(last) > 0);
      last = rising ? parser.toBigDecimal() : null;
    }
    return labels || rising;
  }
}
