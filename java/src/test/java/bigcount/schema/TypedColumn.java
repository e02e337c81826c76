package bigcount.schema;

import bigcount.base.Sizes;
import bigcount.support.Choices;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** A column of one kind, written in one of the ways that people and programs have for it. */
final class TypedColumn {
  enum Kind {
    NUMBER,
    DATE,
    DURATION,
    CODE,
    ADDRESS,
    TEXT
  }

  /** {@code worth} puts it in order; it is null for text, and for a value that is missing. */
  record Cell(String text, BigDecimal worth) {}

  final String name;
  final Kind kind;
  final List<Cell> cells = new ArrayList<>();

  private final Choices luck;
  private final boolean decimalComma;
  private final boolean marksThousands;
  private final int places;
  private final String unit;
  private final DateTimeFormatter dates;
  private final int days;
  private final boolean isClock;

  TypedColumn(String name, int rows, boolean decimalComma, boolean dayFirst, Choices luck) {
    this.name = name;
    this.luck = luck;
    this.decimalComma = decimalComma;
    kind = luck.oneIn(2) ? Kind.NUMBER : Kind.values()[luck.below(Kind.values().length)];
    marksThousands = luck.oneIn(2);
    places = luck.below(4);
    unit = luck.pick("", "", "", "$");
    String slashes = dayFirst ? "d/M/" : "M/d/";
    String pattern =
        luck.pick("uuuu-MM-dd", "d MMM uuuu", slashes + "uuuu", slashes + "uuuu", slashes + "uu");
    dates = DateTimeFormatter.ofPattern(pattern, Locale.US);
    days = luck.oneIn(2) ? 12 : 28;
    isClock = luck.oneIn(2);
    String missing = kind == Kind.TEXT || kind == Kind.CODE ? "" : luck.pick("", "NA", "null");
    boolean hasGaps = luck.oneIn(3);
    while (cells.size() < rows) {
      boolean isMissing = hasGaps && !cells.isEmpty() && luck.oneIn(4);
      cells.add(isMissing ? new Cell(missing, null) : next());
    }
  }

  private Cell next() {
    int size = luck.size(3_000_000);
    return switch (kind) {
      case NUMBER -> number(BigDecimal.valueOf(size, places));
      case DATE -> {
        LocalDate day =
            LocalDate.of(2019 + luck.below(3), 1 + luck.below(12), 1 + luck.below(days));
        yield new Cell(dates.format(day), BigDecimal.valueOf(day.toEpochDay()));
      }
      case DURATION -> duration(size % 86_400);
      case CODE ->
          new Cell(cells.isEmpty() ? "0" + luck.digits(4) : luck.digits(1 + luck.below(5)), null);
      case ADDRESS ->
          new Cell(
              "10.0." + size / 256 % 256 + "." + size % 256, BigDecimal.valueOf(size % 65_536));
      case TEXT -> new Cell(luck.pick("elm", "oak", "red fir", "Yew", "ash, white"), null);
    };
  }

  private Cell number(BigDecimal value) {
    String digits = marksThousands ? Sizes.grouped(value.toPlainString()) : value.toPlainString();
    String swapped = digits.replace(',', '_').replace('.', ',').replace('_', '.');
    return new Cell(unit + (decimalComma ? swapped : digits), value);
  }

  private Cell duration(int size) {
    if (isClock) {
      String clock =
          String.format(Locale.ROOT, "%d:%02d:%02d", size / 3600, size / 60 % 60, size % 60);
      return new Cell(clock, BigDecimal.valueOf(size));
    }
    // No two spellings have the same worth, so that each extreme has one text.
    return size % 1000 == 0 || luck.oneIn(2)
        ? new Cell(size + "s", BigDecimal.valueOf(size))
        : new Cell(size + "ms", BigDecimal.valueOf(size, 3));
  }

  /** Those that have a value, from the least. */
  List<Cell> sorted() {
    boolean isText = kind == Kind.TEXT || kind == Kind.CODE;
    return cells.stream()
        .filter(cell -> isText ? !cell.text().isEmpty() : cell.worth() != null)
        .sorted(isText ? Comparator.comparing(Cell::text) : Comparator.comparing(Cell::worth))
        .toList();
  }

  /** As min and max print it. */
  String printed(Cell cell) {
    return kind == Kind.NUMBER ? cell.worth().stripTrailingZeros().toPlainString() : cell.text();
  }
}
