package bigcount.command;

import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.Sizes;
import bigcount.job.run.InProcess;
import bigcount.support.Choices;
import bigcount.support.Plain;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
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
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Whole rows against awk's logic and a stable sort in memory, for any cut and small budgets. */
class RowsTest {
  /** A record with its line end. The key is null if it has none. */
  private record Row(String text, String key) {}

  private enum Form {
    LINES(""),
    BLANKS(" -f 2"),
    CSV(" -f key"),
    TSV(" -f key"),
    JSON(" -f key"),
    LOG(" --log -f path");

    final String options;

    Form(String options) {
      this.options = options;
    }
  }

  /** Rows in one form, in some files, read with a random cut, number of threads and budget. */
  private static final class Table implements AutoCloseable {
    final Choices luck;
    final InProcess bigcount = new InProcess();
    final Form form;
    final boolean numeric;
    final String header;
    final List<Row> rows;
    final String options;
    private final int different;
    private final String start;
    private int made;

    Table(long seed) {
      luck = new Choices(seed);
      form = Form.values()[luck.below(Form.values().length)];
      numeric = form != Form.LOG && luck.oneIn(4);
      header = form == Form.CSV ? "id,key,note\r\n" : form == Form.TSV ? "id\tkey\tnote\n" : "";
      int count = luck.oneIn(4) ? luck.size(50) : 1 + luck.below(luck.oneIn(4) ? 20_000 : 3000);
      different = luck.size(50 * count);
      start = luck.pick("", "k", "https://example.org/a/long/path/");
      rows = someRows(count);
      bigcount.limit(1 + luck.below(3), luck.oneIn(5) ? 32 * Sizes.MB : 32_000L << luck.below(5));
      bigcount.spreadOver(luck.size(100));
      long bytes = rows.stream().mapToLong(row -> row.text.length()).sum();
      String cut = luck.oneIn(3) ? "" : " --chunk-size " + (100 + bytes / luck.size(20));
      options = form.options + (numeric ? " -N" : "") + cut + " --stats";
    }

    /** The first has a key, so that the field is found and no row passes for a title. */
    List<Row> someRows(int count) {
      List<Row> some = luck.list(count, () -> luck.oneIn(40) ? keyless() : keyed());
      some.set(0, keyed());
      return some;
    }

    private Row keyed() {
      int number = luck.size(different);
      String key = numeric ? Integer.toString(number % 2 == 0 ? number : -number) : start + number;
      String spelled = numeric ? key + luck.pick("", "", ".0") : key;
      String note = "n".repeat(luck.oneIn(300) ? luck.size(3000) : luck.below(9));
      int id = made++;
      return new Row(
          switch (form) {
            case LINES -> spelled + luck.pick("\n", "\n", "\r\n");
            case BLANKS -> id + "  " + spelled + " " + note + "\n";
            case CSV ->
                id
                    + ","
                    + luck.pick(spelled, '"' + spelled + '"')
                    + ","
                    + luck.pick(note, "\"a\r\n\"\"b\"\",\n\u00FF\"")
                    + "\r\n";
            case TSV -> id + "\t" + spelled + "\t" + note + "\n";
            case JSON ->
                "{\"id\":" + id + ", \"key\":\"" + spelled + "\",\"n\":\"" + note + "\"}\n";
            case LOG ->
                "10.0.0.1 - - [11/May/2022:22:30:00 +0000] \"GET /"
                    + key
                    + " HTTP/1.1\" 200 "
                    + id
                    + "\n";
          },
          key);
    }

    private Row keyless() {
      return switch (form) {
        case BLANKS, CSV, TSV -> new Row(made++ + "\n", null);
        case JSON -> new Row("{\"id\":" + made++ + ",\"key\":null}\n", null);
        default -> keyed();
      };
    }

    /** The last line may lack its newline, and the file may be compressed. */
    String write(String name, List<Row> some) throws IOException {
      String text = header + text(some.stream());
      // In a file with no newline at all, a carriage return would be the line end.
      text = luck.oneIn(3) && some.size() > 1 ? text.substring(0, text.length() - 1) : text;
      if (luck.oneIn(4)) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
          out.write(text.getBytes(StandardCharsets.ISO_8859_1));
        }
        text = packed.toString(StandardCharsets.ISO_8859_1);
      }
      return bigcount.write(name, text);
    }

    String[] files() throws IOException {
      int cut = luck.below(rows.size());
      return luck.oneIn(2) || rows.get(cut).key == null
          ? new String[] {write("a", rows)}
          : new String[] {
            write("a", rows.subList(0, cut)), write("b", rows.subList(cut, rows.size()))
          };
    }

    void assertPrints(Stream<Row> expected, String command, String... files) {
      List<Row> kept = expected.toList();
      InProcess.Run run = bigcount.run(command + " --rows" + options, files);
      Plain.assertSameText(
          header + text(kept.stream()), run.out(), command + options + " on " + form);
      String account =
          "rows: " + kept.size() + " written, " + (rows.size() - kept.size()) + " dropped";
      assertTrue(run.notices().stream().anyMatch(line -> line.startsWith(account)), account);
    }

    @Override
    public void close() {
      bigcount.close();
    }
  }

  private static String text(Stream<Row> rows) {
    return rows.map(Row::text).collect(Collectors.joining());
  }

  @Property(tries = 40)
  void uniqKeepsWhatAwkKeeps(@ForAll long seed) throws IOException {
    try (Table table = new Table(seed)) {
      String[] files = table.files();
      Map<String, List<Row>> byKey = new HashMap<>();
      table.rows.forEach(row -> byKey.computeIfAbsent(row.key, key -> new ArrayList<>()).add(row));
      Function<Row, List<Row>> alike = row -> row.key == null ? List.of(row) : byKey.get(row.key);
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
    try (Table table = new Table(seed)) {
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
          table.rows.stream().filter(row -> inB.contains(row.key)), "common" + fieldB, a, b);
      table.assertPrints(
          table.rows.stream().filter(row -> !inB.contains(row.key)), "diff" + fieldB, a, b);
    }
  }

  @Property(tries = 60)
  void sortIsStableBothWays(@ForAll long seed) throws IOException {
    try (Table table = new Table(seed)) {
      String[] files = table.files();
      Comparator<String> keys =
          table.numeric ? Comparator.comparing(Integer::valueOf) : Comparator.naturalOrder();
      Comparator<Row> order = Comparator.comparing(Row::key, Comparator.nullsFirst(keys));
      table.assertPrints(table.rows.stream().sorted(order), "sort", files);
      table.assertPrints(table.rows.stream().sorted(order.reversed()), "sort -r", files);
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
