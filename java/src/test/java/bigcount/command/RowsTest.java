package bigcount.command;

import bigcount.command.RowTable.Form;
import bigcount.command.RowTable.Row;
import bigcount.support.Plain;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Whole rows against awk's logic and a stable sort in memory, for any cut and small budgets. */
class RowsTest {
  @Property(tries = 40)
  void uniqKeepsWhatAwkKeeps(@ForAll long seed) throws IOException {
    try (RowTable table = new RowTable(seed)) {
      String[] files = table.files();
      Map<String, List<Row>> byKey = new HashMap<>();
      table.rows.forEach(
          row -> byKey.computeIfAbsent(row.key(), key -> new ArrayList<>()).add(row));
      Function<Row, List<Row>> alike =
          row -> row.key() == null ? List.of(row) : byKey.get(row.key());
      int times = 1 + table.luck.below(4);
      Map<String, Predicate<Row>> tests =
          Map.of(
              "uniq",
              row -> alike.apply(row).get(0) == row,
              "uniq --last",
              row -> alike.apply(row).get(alike.apply(row).size() - 1) == row,
              "uniq --once",
              row -> alike.apply(row).size() == 1,
              "uniq --repeated",
              row -> alike.apply(row).size() > 1,
              "uniq --times " + times,
              row -> alike.apply(row).size() == times);
      new TreeMap<>(tests)
          .forEach(
              (command, test) ->
                  table.assertPrints(table.rows.stream().filter(test), command, files));
    }
  }

  @Property(tries = 60)
  void commonAndDiffShareOutTheRowsOfA(@ForAll long seed) throws IOException {
    try (RowTable table = new RowTable(seed)) {
      List<Row> others = table.someRows(table.luck.size(2 * table.rows.size()));
      List<String> keys = others.stream().map(Row::key).filter(Objects::nonNull).toList();
      String a = table.write("a", table.rows);
      String b = table.write("b", others);
      String fieldB = "";
      if (table.luck.oneIn(2)) {
        String slash = table.form == Form.LOG ? "/" : "";
        b = table.bigcount.writeLines("b", keys.stream().map(key -> slash + key).toList());
        fieldB = " --field-b 0";
      }
      if (table.luck.oneIn(3)) {
        String saved = table.bigcount.path("saved");
        table.bigcount.run(
            "count" + (fieldB.isEmpty() ? table.form.options : "") + (table.numeric ? " -N" : ""),
            "--save",
            saved,
            b);
        b = saved;
      }
      Set<String> inB = new HashSet<>(keys);
      if (!table.numeric && table.form != Form.LOG) {
        Plain.assertSameText(
            Plain.lines(
                table.rows.stream().map(Row::key).filter(inB::contains).distinct().sorted()),
            table.bigcount.output("common" + fieldB + table.options, a, b),
            "common" + fieldB + table.options);
      }
      table.assertPrints(
          table.rows.stream().filter(row -> inB.contains(row.key())), "common" + fieldB, a, b);
      table.assertPrints(
          table.rows.stream().filter(row -> !inB.contains(row.key())), "diff" + fieldB, a, b);
    }
  }

  @Property(tries = 40)
  void sortIsStableBothWays(@ForAll long seed) throws IOException {
    try (RowTable table = new RowTable(seed)) {
      String[] files = table.files();
      Comparator<String> keys =
          table.numeric ? Comparator.comparing(Integer::valueOf) : Comparator.naturalOrder();
      Comparator<Row> order = Comparator.comparing(Row::key, Comparator.nullsFirst(keys));
      table.assertPrints(table.rows.stream().sorted(order), "sort", files);
      table.assertPrints(table.rows.stream().sorted(order.reversed()), "sort -r", files);
      int limit = table.luck.size(2 * table.rows.size()) - 1;
      table.assertPrints(
          table.rows.stream().sorted(order).limit(limit), "sort --limit " + limit, files);
      table.assertPrints(
          table.rows.stream().sorted(order.reversed()).limit(limit),
          "sort -r --limit " + limit,
          files);
    }
  }

  @Property(tries = 3)
  void keysOfEveryShapeAreSortedAndKeptOnce(@ForAll long seed) {
    for (KeyDistribution shape : KeyDistribution.values()) {
      try (Trial trial = Trial.of(shape, seed, 2000)) {
        List<Integer> places = IntStream.range(0, trial.lines.size()).boxed().toList();
        Function<Integer, String> key =
            trial.numeric
                ? at -> new BigDecimal(trial.lines.get(at)).stripTrailingZeros().toString()
                : trial.lines::get;
        Set<String> seen = new HashSet<>();
        trial.assertPrints(
            places.stream().filter(at -> seen.add(key.apply(at))).map(trial.lines::get),
            "uniq --rows");
        trial.assertPrints(trial.lines.stream().sorted(trial.order()), "sort --rows");
      }
    }
  }
}
