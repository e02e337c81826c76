package bigcount.command;

import bigcount.support.Choices;
import bigcount.support.Plain;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** group against plain collections: any list of columns, any cut and any budget. */
class GroupTableTest {
  private static final List<String> FIELDS =
      List.of("shop", "town", "item", "price", "weight", "time");
  private static final int ITEM = 2;
  private static final int PRICE = 3;
  private static final int TIME = 5;

  /**
   * @param order how two of its filled cells compare
   * @param cell works it out from a group's records
   */
  private record Wanted(
      String option,
      String name,
      Comparator<String> order,
      Function<List<List<String>>, String> cell) {}

  private static final Comparator<String> NUMBERS = Comparator.comparing(BigDecimal::new);
  private static final Comparator<String> TIMES =
      Comparator.comparing(time -> OffsetDateTime.parse(time).toInstant());
  private static final Comparator<String> BYTES = Comparator.naturalOrder();

  /** Names that begin one another, with the bytes that end and escape a tuple's fields. */
  private static String name(Choices luck, int different) {
    int number = luck.size(different);
    return "k" + number / 5 + List.of("", " ", "\0", "\1", "x".repeat(40)).get(number % 5);
  }

  private static String number(Choices luck, int kind) {
    return switch (kind) {
      case 0 -> Integer.toString(luck.below(5) - 2);
      case 1 -> luck.pick("", "-") + luck.size(100_000) + "." + luck.digits(1 + luck.below(3));
      case 2 -> luck.pick("", "-") + "922337203685477580" + luck.below(3);
      case 3 ->
          luck.pick("", "-")
              + luck.digits(luck.size(30))
              + "."
              + luck.digits(luck.size(25))
              + luck.pick("", "e-7");
      case 4 -> Integer.toString(luck.size(1_000_000_000));
      case 5 -> luck.pick("", "NA", "7");
      default ->
          number(luck, luck.oneIn(20) ? 2 + luck.below(2) : List.of(0, 1, 4, 5).get(luck.below(4)));
    };
  }

  private static List<List<String>> sales(Choices luck) {
    int count = luck.oneIn(4) ? luck.size(50) : 1 + luck.below(6000);
    int shops = luck.oneIn(3) ? 1 : luck.size(4 * count);
    int items = luck.size(count);
    int prices = luck.below(8);
    int weights = luck.below(8);
    return luck.list(
        count,
        () ->
            List.of(
                name(luck, shops),
                luck.pick("a", "ab", ""),
                luck.oneIn(5) ? "" : name(luck, items),
                number(luck, prices),
                number(luck, weights),
                luck.oneIn(4)
                    ? ""
                    : Instant.ofEpochSecond(1_700_000_000 + luck.below(100_000))
                        .atOffset(ZoneOffset.ofHours(luck.below(5) - 2))
                        .toString()));
  }

  private static Stream<String> filled(List<List<String>> rows, int field) {
    return rows.stream().map(row -> row.get(field)).filter(cell -> !cell.isEmpty());
  }

  private static List<BigDecimal> numbers(List<List<String>> rows, int field) {
    return filled(rows, field)
        .filter(cell -> !cell.equals("NA"))
        .map(BigDecimal::new)
        .sorted()
        .toList();
  }

  private static String plain(BigDecimal value) {
    return value.stripTrailingZeros().toPlainString();
  }

  /** The fewest digits that read back as the double nearest to the quotient. */
  private static String mean(BigDecimal sum, int count) {
    double value =
        Double.parseDouble(sum.divide(BigDecimal.valueOf(count), new MathContext(200)).toString());
    for (int digits = 1; ; digits++) {
      BigDecimal rounded =
          new BigDecimal(value).round(new MathContext(digits, RoundingMode.HALF_EVEN));
      if (Double.parseDouble(rounded.toString()) == value) {
        return plain(rounded);
      }
    }
  }

  /** From the distances to the mean, and not from the sum of squares. */
  private static String deviation(List<BigDecimal> values) {
    if (values.size() == 1) {
      return "";
    }
    MathContext fine = new MathContext(120);
    BigDecimal middle = sum(values).divide(BigDecimal.valueOf(values.size()), fine);
    BigDecimal squares = sum(values.stream().map(value -> value.subtract(middle).pow(2)).toList());
    return mean(squares.divide(BigDecimal.valueOf(values.size() - 1), fine).sqrt(fine), 1);
  }

  private static BigDecimal sum(List<BigDecimal> values) {
    return values.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  private static Wanted ofNumbers(Choices luck) {
    int field = PRICE + luck.below(2);
    String name = FIELDS.get(field);
    String word = luck.pick("sum", "mean", "stddev", "min", "max", "median", "p99.9", "p25");
    String quantile = word.equals("median") ? "0.5" : word.equals("p25") ? "0.25" : "0.999";
    Function<List<BigDecimal>, String> cell =
        switch (word) {
          case "sum" -> values -> plain(sum(values));
          case "mean" -> values -> mean(sum(values), values.size());
          case "stddev" -> GroupTableTest::deviation;
          case "min" -> values -> plain(values.get(0));
          case "max" -> values -> plain(values.get(values.size() - 1));
          default -> values -> plain(GroupsTest.quantile(values, quantile));
        };
    return new Wanted(
        word.startsWith("p") ? "--quantile " + quantile + ":" + name : "--" + word + " " + name,
        word + "(" + name + ")",
        NUMBERS,
        rows -> numbers(rows, field).isEmpty() ? "" : cell.apply(numbers(rows, field)));
  }

  private static Wanted ofText(Choices luck) {
    int field = luck.oneIn(2) ? ITEM : TIME;
    String word = luck.pick("distinct", "mode", "first", "last", "min", "max");
    Comparator<String> order = field == TIME ? TIMES : BYTES;
    Function<Stream<String>, Optional<String>> cell =
        switch (word) {
          case "distinct" -> values -> Optional.of(Long.toString(values.distinct().count()));
          case "mode" ->
              values ->
                  Plain.byCount(Plain.counts(values.toList(), BYTES)).stream()
                      .map(row -> row.split("\t")[1])
                      .findFirst();
          case "first" -> Stream::findFirst;
          case "last" -> values -> values.reduce((earlier, later) -> later);
          case "min" -> values -> values.min(order.thenComparing(BYTES));
          default -> values -> values.max(order.thenComparing(BYTES));
        };
    String name = FIELDS.get(field);
    return new Wanted(
        "--" + word + " " + name,
        word + "(" + name + ")",
        word.equals("distinct") ? NUMBERS : order,
        rows -> cell.apply(filled(rows, field)).orElse(""));
  }

  private static long above(List<List<String>> rows) {
    return numbers(rows, PRICE).stream()
        .filter(price -> price.compareTo(BigDecimal.ONE) > 0)
        .count();
  }

  private static Wanted anyColumn(Choices luck) {
    return switch (luck.below(10)) {
      case 0 -> new Wanted("--count", "count", NUMBERS, rows -> Integer.toString(rows.size()));
      case 1 ->
          new Wanted(
              "--count-if price>1", "count(price>1)", NUMBERS, rows -> Long.toString(above(rows)));
      case 2 ->
          new Wanted(
              "--share price>1",
              "share(price>1)",
              NUMBERS,
              rows -> mean(BigDecimal.valueOf(above(rows)), rows.size()));
      case 3, 4, 5 -> ofText(luck);
      default -> ofNumbers(luck);
    };
  }

  @Property(tries = 250)
  void anyColumnsInAnyOrder(@ForAll long seed) {
    Choices luck = new Choices(seed);
    List<List<String>> sales = sales(luck);
    int groups = luck.below(3);
    List<Wanted> columns = luck.list(luck.size(8), () -> anyColumn(luck));
    StringBuilder command = new StringBuilder("group --csv --encoding UTF-8 --header");
    command.append(groups == 0 ? "" : " --by " + String.join(",", FIELDS.subList(0, groups)));
    List<String> names = new ArrayList<>(FIELDS.subList(0, groups));
    for (Wanted column : columns) {
      command.append(' ').append(column.option);
      names.add(column.name);
    }
    List<List<String>> rows = table(sales, groups, columns);
    int chosen = luck.below(columns.size());
    Wanted column = columns.get(chosen);
    if (column.order == NUMBERS && luck.oneIn(3)) {
      command.append(" --having ").append(column.name).append(">=1");
      rows.removeIf(
          row ->
              row.get(groups + chosen).isEmpty()
                  || NUMBERS.compare(row.get(groups + chosen), "1") < 0);
    }
    if (luck.oneIn(2)) {
      boolean lowest = luck.oneIn(2);
      command
          .append(" --order ")
          .append(luck.oneIn(2) ? column.name : groups + chosen + 1)
          .append(lowest ? " -r" : "");
      Comparator<String> order =
          Comparator.nullsLast(lowest ? column.order : column.order.reversed());
      rows.sort(
          Comparator.comparing(
              row -> row.get(groups + chosen).isEmpty() ? null : row.get(groups + chosen), order));
    }
    int limit = luck.oneIn(2) ? luck.size(2000) - 1 : Integer.MAX_VALUE;
    command.append(limit == Integer.MAX_VALUE ? "" : " -n " + limit);
    List<String> expected =
        Stream.concat(Stream.of(names), rows.stream().limit(limit))
            .map(row -> String.join("\t", row))
            .toList();
    List<String> lines = sales.stream().map(sale -> String.join(",", sale)).toList();
    try (TableRun run = new TableRun(luck, ".csv", List.of(String.join(",", FIELDS)), lines)) {
      run.assertPrints(expected, command.toString());
    }
  }

  /** In the order of the groups. */
  private static List<List<String>> table(
      List<List<String>> sales, int groups, List<Wanted> columns) {
    Map<List<String>, List<List<String>>> byGroup =
        new TreeMap<>((a, b) -> Arrays.compare(a.toArray(new String[0]), b.toArray(new String[0])));
    sales.forEach(
        sale ->
            byGroup.computeIfAbsent(sale.subList(0, groups), group -> new ArrayList<>()).add(sale));
    List<List<String>> rows = new ArrayList<>();
    byGroup.forEach(
        (group, some) ->
            rows.add(
                Stream.concat(
                        group.stream(), columns.stream().map(column -> column.cell.apply(some)))
                    .toList()));
    return rows;
  }
}
