package bigcount.command;

import bigcount.support.Choices;
import bigcount.support.Plain;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** describe against plain collections, on a table and on the same records as JSON. */
class DescribeTest {
  private static final String HEADER =
      "field\ttype\tfilled\tmissing\tdistinct\tmin\tmax\ttop\ttop_count";
  private static final String NUMBER = "[-+]?\\d+(\\.\\d+)?(e\\d)?";

  private static String value(Choices luck, int kind, int different) {
    int number = luck.size(different);
    return switch (kind) {
      case 0 -> Integer.toString(number);
      case 1 -> luck.pick("", "-", "+") + number % 100 + luck.pick("", ".0", "e1");
      case 2 -> luck.pick("", "-") + number / 100 + "." + luck.digits(2);
      case 3 ->
          number % 50
              + "."
              + luck.pick("5", "50", "1", "10000000000000001", "25" + luck.digits(20));
      case 4 ->
          Instant.ofEpochSecond(1_700_000_000 + 3600L * number)
              .atOffset(ZoneOffset.ofHours(luck.below(3)))
              .toString();
      case 5 -> "10.0." + number / 256 % 256 + "." + number % 256;
      case 6 -> "";
      default -> "word" + number;
    };
  }

  /**
   * Of one kind, but for some missing values or one stray word. NA is missing only in a field whose
   * type the first rows show, and only there is the most frequent number shortened.
   */
  private static List<String> column(Choices luck, int count, boolean shown) {
    int kind = luck.below(8);
    boolean oddlySpelled = kind >= 1 && kind <= 3;
    int different = luck.size(4 * count);
    String gap = shown && luck.oneIn(3) ? "NA" : "";
    int gaps = luck.oneIn(2) ? Integer.MAX_VALUE : 1 + luck.size(10);
    List<String> cells =
        luck.list(count, () -> luck.oneIn(gaps) ? gap : value(luck, kind, different));
    cells.set(0, value(luck, kind, different));
    if (oddlySpelled && !shown) {
      cells.replaceAll(cell -> cell.isEmpty() ? cell : shortest(cell));
    }
    if (gap.isEmpty() && !oddlySpelled && luck.oneIn(5)) {
      cells.set(luck.below(count), "stray");
    }
    return cells;
  }

  private static String shortest(String number) {
    return new BigDecimal(number).stripTrailingZeros().toPlainString();
  }

  private static long address(String dotted) {
    return Stream.of(dotted.split("\\."))
        .mapToLong(Long::parseLong)
        .reduce(0, (high, low) -> 256 * high + low);
  }

  private static String describe(String name, List<String> cells) {
    List<String> filled = cells.stream().filter(cell -> !cell.isEmpty()).toList();
    List<String> unmarked = filled.stream().filter(cell -> !cell.equals("NA")).toList();
    if (filled.isEmpty()) {
      return name + "\tempty\t0\t" + cells.size() + "\t0\t\t\t\t";
    }
    if (!unmarked.isEmpty() && unmarked.stream().allMatch(cell -> cell.matches(NUMBER))) {
      boolean fractions = unmarked.stream().anyMatch(cell -> shortest(cell).contains("."));
      return row(
          name,
          fractions ? "decimal" : "integer",
          unmarked,
          cells.size(),
          Comparator.comparing(BigDecimal::new));
    }
    if (!unmarked.isEmpty() && unmarked.stream().allMatch(cell -> cell.contains("T"))) {
      Comparator<String> byMoment =
          Comparator.comparing(time -> OffsetDateTime.parse(time).toInstant());
      return row(name, "time", unmarked, cells.size(), byMoment);
    }
    return !unmarked.isEmpty()
            && unmarked.stream().allMatch(cell -> cell.matches("10\\.0\\.\\d+\\.\\d+"))
        ? row(name, "address", unmarked, cells.size(), Comparator.comparing(DescribeTest::address))
        : row(name, "text", filled, cells.size(), Comparator.naturalOrder());
  }

  /** Values are told apart as they are written, and only the extremes go by the type. */
  private static String row(
      String name, String type, List<String> values, int records, Comparator<String> order) {
    TreeMap<String, Long> counts = Plain.counts(values, Comparator.naturalOrder());
    List<String> sorted = counts.keySet().stream().sorted(order).toList();
    UnaryOperator<String> printed =
        type.matches("integer|decimal") ? DescribeTest::shortest : UnaryOperator.identity();
    String[] top = Plain.byCount(counts).get(0).split("\t");
    return Stream.of(
            name,
            type,
            values.size(),
            records - values.size(),
            counts.size(),
            printed.apply(sorted.get(0)),
            printed.apply(sorted.get(sorted.size() - 1)),
            printed.apply(top[1]),
            top[0])
        .map(String::valueOf)
        .collect(Collectors.joining("\t"));
  }

  @Property(tries = 60)
  void aTable(@ForAll long seed) {
    Choices luck = new Choices(seed);
    int count = luck.oneIn(4) ? luck.size(20) : 1 + luck.below(3000);
    List<List<String>> columns = luck.list(luck.size(20), () -> column(luck, count, true));
    columns.add(0, Collections.nCopies(count, "never blank"));
    List<String> names = new ArrayList<>();
    List<String> expected = new ArrayList<>(List.of(HEADER));
    for (List<String> column : columns) {
      // Some names come twice.
      names.add("c" + names.size() % 15);
      expected.add(describe(names.get(names.size() - 1), column));
    }
    List<String> lines = new ArrayList<>();
    while (lines.size() < count) {
      lines.add(
          columns.stream()
              .map(column -> column.get(lines.size()))
              .collect(Collectors.joining(",")));
    }
    try (TableRun run = new TableRun(luck, ".csv", List.of(String.join(",", names)), lines)) {
      run.assertPrints(expected, "describe --csv -d , --header --decimal . --skip-lines 0");
    }
  }

  @Property(tries = 60)
  void jsonPathsInTheOrderFirstSeen(@ForAll long seed) {
    Choices luck = new Choices(seed);
    int count = luck.oneIn(4) ? luck.size(20) : 1 + luck.below(2000);
    List<List<String>> columns = luck.list(luck.size(12), () -> column(luck, count, false));
    List<Integer> rarities = luck.list(columns.size(), () -> luck.size(count));
    Map<String, List<String>> byPath = new LinkedHashMap<>();
    List<String> lines = new ArrayList<>();
    for (int row = 0; row < count; row++) {
      List<String> members = new ArrayList<>();
      for (int step = 0, first = luck.below(columns.size()); step < columns.size(); step++) {
        int column = (first + step) % columns.size();
        if (luck.oneIn(rarities.get(column))) {
          String cell = columns.get(column).get(row);
          String written =
              cell.isEmpty()
                  ? luck.pick("null", "\"\"")
                  : cell.matches("[1-9]\\d*") ? cell : '"' + cell.replace("w", "\\u0077") + '"';
          String member =
              List.of("\"m%d\":%s", "\"m%d\" : {\"e\":{}, \"in\": %s}", "\"m%d\":[%s]")
                  .get(column % 3);
          members.addAll(
              luck.oneIn(50) ? List.of(member.formatted(column, "\"replaced\"")) : List.of());
          members.add(member.formatted(column, written));
          String path = "m" + column + List.of("", ".in", ".0").get(column % 3);
          byPath
              .computeIfAbsent(path, name -> new ArrayList<>(Collections.nCopies(count, "")))
              .set(row, cell);
        }
      }
      lines.add("{" + String.join(",", members) + "}");
    }
    List<String> expected = new ArrayList<>(byPath.isEmpty() ? List.of() : List.of(HEADER));
    byPath.forEach((path, cells) -> expected.add(describe(path, cells)));
    try (TableRun run = new TableRun(luck, ".jsonl", List.of(), lines)) {
      run.assertPrints(expected, "describe");
    }
  }
}
