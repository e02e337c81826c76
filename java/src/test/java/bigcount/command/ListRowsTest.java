package bigcount.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.command.RowTable.Form;
import bigcount.command.RowTable.Row;
import bigcount.job.run.InProcess;
import bigcount.support.Choices;
import bigcount.support.Plain;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** filter, shuffle, and sort's --limit and --desc, for any cut and small budgets. */
class ListRowsTest {
  private static String reading(RowTable table) {
    return (table.form == Form.LOG ? " --log" : table.form == Form.TSV ? " --tsv" : "")
        + (table.header.isEmpty() ? " --no-header" : " --header");
  }

  @Property(tries = 25)
  void filterKeepsWhatPassesInItsOrder(@ForAll long seed) throws IOException {
    try (RowTable table = new RowTable(seed)) {
      String[] files = table.files();
      List<Row> passing = table.rows.stream().filter(row -> row.text().contains("3")).toList();
      String command = "filter --grep 3" + reading(table) + table.cut;
      table.assertRows(passing.stream(), command + " --stats", files);
      int limit = table.luck.size(table.rows.size()) - 1;
      Plain.assertSameText(
          table.header + RowTable.text(passing.stream().limit(limit)),
          table.bigcount.output(command + " -n " + limit, files),
          command + " -n " + limit);
    }
  }

  @Property(tries = 25)
  void aSeedGivesOneOrderOfAllRecordsAndASampleIsItsStart(@ForAll long seed) throws IOException {
    try (RowTable table = new RowTable(seed);
        InProcess plain = new InProcess()) {
      String[] files = table.files();
      String command = "shuffle --seed " + seed + reading(table);
      String whole = plain.output(command, files);
      List<Row> shuffled = inOrderOf(whole.substring(table.header.length()), table.rows);
      command += table.cut + " --stats";
      table.assertRows(shuffled.stream(), command, files);
      int limit = table.luck.size(table.rows.size());
      table.assertRows(shuffled.stream().limit(limit), command + " -n " + limit, files);
      if (files.length == 1) {
        table.assertRows(shuffled.stream(), command, table.bigcount.pipe(table.bigcount.read("a")));
      }
    }
  }

  /** Fails unless the text is made of exactly these rows. */
  private static List<Row> inOrderOf(String text, List<Row> rows) {
    Map<String, List<Row>> left = rows.stream().collect(Collectors.groupingBy(Row::text));
    List<Row> found = new ArrayList<>();
    for (int start = 0, end = 0; end < text.length(); ) {
      end = text.indexOf('\n', end) + 1;
      List<Row> alike = left.getOrDefault(text.substring(start, end), List.of());
      if (!alike.isEmpty()) {
        found.add(alike.remove(alike.size() - 1));
        start = end;
      }
    }
    assertEquals(rows.size(), found.size());
    assertEquals(text, RowTable.text(found.stream()));
    return found;
  }

  @Property(tries = 10)
  void aSampleOfEachGroupHasItsSize(@ForAll long seed) {
    Choices luck = new Choices(seed);
    int groups = luck.size(2000);
    int each = luck.size(20);
    List<String> lines =
        IntStream.range(0, 5000).mapToObj(id -> "g" + luck.size(groups) + " " + id).toList();
    try (InProcess bigcount = new InProcess().limit(2, 64_000)) {
      String file = bigcount.writeLines("in", lines);
      String command = "shuffle --seed 1 --by 1 -n " + each;
      List<String> drawn = bigcount.output(command + " --chunk-size 9000", file).lines().toList();
      Map<String, Long> due = sizes(lines);
      due.replaceAll((group, size) -> Math.min(size, each));
      assertEquals(due, sizes(drawn));
      assertEquals(
          drawn.size(), drawn.stream().distinct().filter(new HashSet<>(lines)::contains).count());
      assertEquals(drawn, bigcount.output(command, file).lines().toList());
    }
  }

  private static Map<String, Long> sizes(List<String> lines) {
    return lines.stream()
        .collect(Collectors.groupingBy(line -> line.split(" ")[0], Collectors.counting()));
  }

  /**
   * Chi-squared tests with 81 and 99 degrees of freedom, at about one in a thousand on each side.
   */
  @Example
  void theShuffleIsUniformAcrossChunks() {
    int count = 100_000;
    try (InProcess bigcount = new InProcess().limit(2, 1_000_000)) {
      bigcount.spreadOver(16);
      String file = bigcount.writeLines("in", IntStream.range(count, 2 * count).boxed().toList());
      String text = bigcount.output("shuffle --seed 7 --chunk-size 70000", file);
      int[] drawn = text.lines().mapToInt(line -> Integer.parseInt(line) - count).toArray();
      long[] chunkByPlace = new long[100];
      long[] chunkByNeighbour = new long[100];
      long[] lowDigits = new long[100];
      for (int place = 0; place < count; place++) {
        int next = drawn[(place + 1) % count];
        chunkByPlace[drawn[place] * 10 / count * 10 + place * 10 / count]++;
        chunkByNeighbour[drawn[place] * 10 / count * 10 + next * 10 / count]++;
        lowDigits[Math.floorMod(next - drawn[place], 100)]++;
      }
      for (long[] cells : List.of(chunkByPlace, chunkByNeighbour, lowDigits)) {
        double squares =
            Arrays.stream(cells)
                .mapToDouble(seen -> Math.pow(seen - count / 100, 2) / (count / 100))
                .sum();
        assertTrue(squares > 47 && squares < 149, "chi squared is " + squares);
      }
      assertNotEquals(text, bigcount.output("shuffle --seed 8", file));
    }
  }

  @Property(tries = 3)
  void aLimitGivesTheStartOfTheSort(@ForAll long seed) {
    for (KeyDistribution shape : KeyDistribution.values()) {
      try (Trial trial = Trial.of(shape, seed, 2000)) {
        String command =
            "sort" + trial.luck.pick("", " -r") + trial.luck.pick("", "", " --format csv");
        String all = trial.run(command).out();
        int limit = trial.luck.size(trial.lines.size());
        String first = trial.run(command + " --limit " + limit).out();
        assertTrue(all.startsWith(first), command + " on " + shape);
        if (!command.contains("csv")) {
          assertEquals(
              limit, first.chars().filter(at -> at == '\n').count(), command + " on " + shape);
        }
      }
    }
  }

  @Property(tries = 25)
  void someFieldsMayFall(@ForAll long seed) {
    Choices luck = new Choices(seed);
    boolean numeric = luck.oneIn(3);
    List<List<String>> rows =
        luck.list(
            luck.size(3000),
            () ->
                luck.list(
                    3,
                    () ->
                        numeric
                            ? "" + (luck.below(30) - 9)
                            : "a" + luck.soup(2, "a", "b", "\u0001", "\u00FF")));
    Comparator<String> values =
        numeric ? Comparator.comparing(Integer::valueOf) : Comparator.naturalOrder();
    Comparator<List<String>> order = (a, b) -> 0;
    List<String> falling = new ArrayList<>();
    for (int field = 0; field < 3; field++) {
      int index = field;
      boolean falls = luck.oneIn(2) || field == 2 && falling.isEmpty();
      order = order.thenComparing(row -> row.get(index), falls ? values.reversed() : values);
      falling.addAll(falls ? List.of("" + (field + 1)) : List.of());
    }
    boolean reverse = luck.oneIn(3);
    int limit = luck.oneIn(2) ? luck.size(rows.size()) : -1;
    String command =
        "sort -f 1,2,3 --tsv --no-header --encoding UTF-8 --chunk-size 3000 --desc "
            + String.join(",", falling)
            + (numeric ? " -n" : "")
            + (reverse ? " -r" : "")
            + (limit < 0 ? "" : " --limit " + limit);
    Stream<List<String>> sorted = rows.stream().sorted(reverse ? order.reversed() : order);
    String expected =
        Plain.lines(
            sorted.limit(limit < 0 ? rows.size() : limit).map(row -> String.join("\t", row)));
    try (InProcess bigcount = new InProcess().limit(2, 32_000L << luck.below(8))) {
      bigcount.spreadOver(luck.size(30));
      String file =
          bigcount.writeLines("in", rows.stream().map(row -> String.join("\t", row)).toList());
      Plain.assertSameText(expected, bigcount.output(command, file), command);
      Plain.assertSameText(
          expected, bigcount.output(command + " --rows", file), command + " --rows");
    }
  }
}
