package bigcount.schema;

import bigcount.base.Sizes;
import bigcount.support.Choices;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/**
 * A table of an id, a name, an amount and a note, as some program might have saved it: with its own
 * separator, quoting, numbers and line ends, and perhaps a title, a header and comments.
 */
final class SavedTable {
  static final List<String> NAMES = List.of("id", "name", "amount", "note");

  /** {@code text} is the row as it is saved, with its line end. */
  record Row(String name, BigDecimal amount, String text) {}

  final String separator;
  final boolean hasHeader;
  final boolean decimalComma;
  final boolean hasComments;

  /** All that stands above the data, and the header alone. */
  final String top;

  final String header;
  final List<Row> rows = new ArrayList<>();

  private final Choices luck;
  private final String lineEnd;
  private final boolean quotesAll;
  private final boolean marksThousands;
  private final String unit;

  SavedTable(Choices luck) {
    this.luck = luck;
    separator = luck.pick(",", ",", ";", "\t");
    lineEnd = luck.pick("\n", "\n", "\r\n");
    hasHeader = !luck.oneIn(4);
    hasComments = luck.oneIn(4);
    decimalComma = luck.oneIn(separator.equals(";") ? 2 : 6);
    quotesAll = luck.oneIn(6);
    marksThousands = luck.oneIn(3);
    unit = luck.pick("", "", "", "$", "%");
    header = hasHeader ? row(NAMES) : "";
    String title =
        luck.pick(
            "",
            "",
            "Sales" + lineEnd,
            "Sales in 2024" + lineEnd + lineEnd,
            "Sales" + separator.repeat(3) + lineEnd);
    String comment = hasComments && luck.oneIn(2) ? "# made in 2024" + lineEnd : "";
    top = (hasHeader ? title : "") + comment + header;
    for (int count = 1 + luck.size(120); rows.size() < count; ) {
      if (!rows.isEmpty() && luck.oneIn(8)) {
        rows.add(rows.get(luck.below(rows.size())));
      } else {
        addRow();
      }
    }
  }

  String extension() {
    return separator.equals("\t") ? ".tsv" : ".csv";
  }

  /** Some of the rows, with any comments between them. */
  String body(int from, int to, boolean commented) {
    StringBuilder text = new StringBuilder();
    for (int index = from; index < to; index++) {
      text.append(rows.get(index).text())
          .append(commented && hasComments && index % 5 == 1 ? "# checked" + lineEnd : "");
    }
    return text.toString();
  }

  private void addRow() {
    String name = luck.pick("Ann", "Bo", "Ann Lee", "Cy Roe", "Lee, Ann", "Di; Ed");
    // The first amount has two decimals, and so shows which mark is the decimal one.
    BigDecimal amount =
        rows.isEmpty() || luck.oneIn(2)
            ? BigDecimal.valueOf(luck.size(3_000_000), 2)
            : BigDecimal.valueOf(luck.size(3_000_000), luck.oneIn(2) ? 0 : 3);
    String note =
        luck.pick(
            "fine", "fine", "to be seen", "", "said \"no\"", "one\nsame\ntwo", "three\nsame\nfour");
    String id = Integer.toString(rows.size() + 1);
    rows.add(new Row(name, amount, row(List.of(id, name, written(amount), note))));
  }

  private String written(BigDecimal amount) {
    String digits = marksThousands ? Sizes.grouped(amount.toPlainString()) : amount.toPlainString();
    String number =
        decimalComma ? digits.replace(',', '_').replace('.', ',').replace('_', '.') : digits;
    return unit.equals("$") ? unit + number : number + unit;
  }

  /** A spreadsheet quotes a cell with a comma even between tabs. */
  private String row(List<String> cells) {
    List<String> saved = new ArrayList<>();
    for (String cell : cells) {
      boolean needed =
          cell.contains(separator)
              || cell.matches("(?s).*[\"\n].*")
              || separator.equals("\t") && cell.contains(",");
      saved.add(quotesAll || needed ? '"' + cell.replace("\"", "\"\"") + '"' : cell);
    }
    return String.join(separator, saved) + lineEnd;
  }
}
