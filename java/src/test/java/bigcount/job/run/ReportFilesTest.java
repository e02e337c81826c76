package bigcount.job.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.cli.CommandLines;
import bigcount.command.Command;
import bigcount.command.report.Report;
import bigcount.engine.merge.MergeInput;
import bigcount.format.Layout;
import bigcount.io.source.Source;
import bigcount.job.plan.Request;
import bigcount.query.Query;
import bigcount.support.Choices;
import bigcount.support.Plain;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A report's files against BigDecimal in memory, under budgets that force spills. */
class ReportFilesTest {
  private static final Pattern BAR =
      Pattern.compile(
          "<rect[^>]* x=([\\d.]+)% width=([\\d.]+)%[^>]*>"
              + "<title>(?:[^<]* from )?(\\S+): ([-\\d,.]+)</title>");

  private record Sale(String group, String item, BigDecimal weight) {}

  /** report without its screen, which would be this JVM's own. */
  private record FilesOnly(Report report) implements Command {
    @Override
    public Query query() {
      return report.query();
    }

    @Override
    public void check(List<Source> inputs) {
      report.check(inputs);
    }

    @Override
    public Result answer(MergeInput mergeInput, List<Layout> layouts) {
      report.writeFiles(mergeInput);
      return Result.DONE;
    }
  }

  /** Leaves the report in "out", after a random cut, number of threads and memory budget. */
  private static void report(InProcess folder, List<Sale> sales, String options, Choices luck)
      throws IOException {
    String file =
        folder.writeLines(
            "sales",
            sales.stream().map(s -> s.group + "," + s.item + "," + plain(s.weight)).toList());
    Path work = Files.createDirectory(Path.of(folder.path("work")));
    String cut = " -d , --chunk-size " + (1 + 20 * sales.size() / luck.size(20));
    List<String> words = new ArrayList<>(List.of(("report -f 2" + options + cut).split(" ")));
    words.addAll(List.of("-o", folder.path("out"), "-T", work.toString(), file));
    Request asked = CommandLines.request(words);
    TestEngine engine =
        new TestEngine(
            Optional.of(
                new TestEngine.Limits(1 + luck.below(3), 32_000L << luck.below(5), luck.size(100))),
            notice -> {});
    try {
      Coordinator.start(
          new Request(
              asked.keys(),
              List.of(),
              asked.readings(),
              asked.run(),
              new FilesOnly((Report) asked.command()),
              asked.signature(),
              asked.logs()),
          List.of(file),
          engine);
    } finally {
      engine.stop();
    }
  }

  private static String plain(BigDecimal value) {
    return value.stripTrailingZeros().toPlainString();
  }

  private static BigDecimal weight(Choices luck, int kind) {
    return switch (kind) {
      case 0 -> BigDecimal.ONE;
      case 1 -> BigDecimal.valueOf(luck.below(5) - 2);
      case 2 -> BigDecimal.valueOf(luck.below(200_000) - 90_000, luck.below(4));
      default -> new BigDecimal(luck.pick("", "-") + luck.digits(luck.size(30)) + "e-9");
    };
  }

  private static BigDecimal sum(List<Sale> sales) {
    return sales.stream().map(Sale::weight).reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  private static List<Map.Entry<String, BigDecimal>> ranked(List<Sale> sales) {
    Map<String, BigDecimal> weights = new TreeMap<>();
    sales.forEach(sale -> weights.merge(sale.item, sale.weight, BigDecimal::add));
    return weights.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .toList();
  }

  /** Each value of a JSON text, under its path such as /top/0/key. */
  private static Map<String, String> values(String json) throws IOException {
    Map<String, String> values = new TreeMap<>();
    try (JsonParser parser = new JsonFactory().createParser(json.getBytes(ISO_8859_1))) {
      while (parser.nextToken() != null) {
        if (parser.currentToken().isScalarValue()) {
          values.put(parser.getParsingContext().pathAsPointer().toString(), parser.getText());
        }
      }
    }
    return values;
  }

  private static void expectHead(
      List<Sale> sales, boolean summed, int shown, String path, Map<String, String> expected) {
    List<Map.Entry<String, BigDecimal>> rows = ranked(sales);
    expected.put(path + "/total", "" + sales.size());
    expected.put(path + "/distinct", "" + rows.size());
    expected.put(path + "/sum", summed ? plain(sum(sales)) : null);
    for (int row = 0; row < Math.min(shown, rows.size()); row++) {
      String top = path + "/top/" + row;
      expected.put(top + "/key", rows.get(row).getKey());
      expected.put(top + (summed ? "/sum" : "/count"), plain(rows.get(row).getValue()));
    }
    expected.put(path + "/top/" + Math.min(shown, rows.size()) + "/key", null);
  }

  @Property(tries = 50)
  void countsAndSummary(@ForAll long seed) throws IOException {
    Choices luck = new Choices(seed);
    int kind = luck.below(4);
    boolean summed = kind > 0;
    boolean grouped = !luck.oneIn(3);
    int count = luck.oneIn(4) ? luck.size(50) : 1 + luck.below(5000);
    int groups = grouped ? luck.size(2 * count) : 1;
    int items = luck.size(count);
    int shown = luck.size(luck.oneIn(2) ? 10 : 1000);
    List<Sale> sales =
        luck.list(
            count,
            () ->
                new Sale(
                    "g" + luck.size(groups) + (grouped ? luck.pick("", "", "\0", "\1") : ""),
                    luck.pick("", "k") + luck.size(items) + luck.pick("", "", "\1"),
                    weight(luck, kind)));
    Map<String, List<Sale>> byGroup =
        sales.stream()
            .collect(
                Collectors.groupingBy(
                    sale -> grouped ? sale.group : "", TreeMap::new, Collectors.toList()));
    List<String> table = new ArrayList<>();
    byGroup.forEach(
        (group, some) -> {
          for (Map.Entry<String, BigDecimal> row : ranked(some)) {
            table.add((grouped ? group + "\t" : "") + plain(row.getValue()) + "\t" + row.getKey());
          }
        });
    Map<String, String> expected =
        grouped ? summaryOfGroups(byGroup, summed, shown) : summaryOfKeys(sales, summed, shown);
    expected.put("/total", "" + count);
    expected.put("/distinct", "" + table.size());
    expected.put("/sum", summed ? plain(sum(sales)) : null);
    try (InProcess folder = new InProcess()) {
      String options = " -n " + shown + (grouped ? " --by 1" : "") + (summed ? " --sum 3" : "");
      report(folder, sales, options, luck);
      Plain.assertSameText(Plain.lines(table.stream()), folder.read("out/counts.tsv"), options);
      Map<String, String> summary = values(folder.read("out/summary.json"));
      expected.forEach((path, value) -> assertEquals(value, summary.get(path), path + options));
    }
  }

  private static Map<String, String> summaryOfKeys(List<Sale> sales, boolean summed, int shown) {
    Map<String, String> expected = new TreeMap<>();
    expectHead(sales, summed, shown, "", expected);
    List<BigDecimal> weights = ranked(sales).stream().map(Map.Entry::getValue).toList();
    String name = summed ? "sum" : "count";
    expected.put("/highest_" + name, plain(weights.get(0)));
    expected.put(
        "/keys_with_highest_" + name,
        "" + weights.stream().filter(weight -> weight.compareTo(weights.get(0)) == 0).count());
    return expected;
  }

  private static Map<String, String> summaryOfGroups(
      Map<String, List<Sale>> byGroup, boolean summed, int shown) {
    Map<String, String> expected = new TreeMap<>();
    List<String> kept =
        byGroup.keySet().stream()
            .sorted(Comparator.comparing(group -> sum(byGroup.get(group)).abs().negate()))
            .limit(Math.min(500, 5000 / shown))
            .sorted()
            .toList();
    expected.put("/group_count", "" + byGroup.size());
    expected.put("/groups_left_out", "" + (byGroup.size() - kept.size()));
    for (int place = 0; place < kept.size(); place++) {
      expected.put("/groups/" + place + "/group", kept.get(place));
      expectHead(byGroup.get(kept.get(place)), summed, shown, "/groups/" + place, expected);
    }
    return expected;
  }

  private static LocalDateTime time(String start) {
    return LocalDateTime.parse(start + "0000-01-01T00:00".substring(start.length()));
  }

  @Property(tries = 40)
  void eachBarAddsUpTheTimesFromItsLabelOnAndStandsAtItsTime(@ForAll long seed) throws IOException {
    Choices luck = new Choices(seed);
    int length = 4 + 3 * luck.below(5);
    int minutes = luck.size(200_000_000);
    LocalDateTime first = time("1700").plusMinutes(luck.below(50_000_000));
    List<Sale> sales =
        luck.list(
            luck.size(1500),
            () ->
                new Sale(
                    first.plusMinutes(luck.below(minutes)).toString().substring(0, length),
                    "k",
                    weight(luck, 2)));
    TreeMap<LocalDateTime, BigDecimal> drawn = new TreeMap<>();
    TreeMap<LocalDateTime, Double> middles = new TreeMap<>();
    double widest = 0;
    try (InProcess folder = new InProcess()) {
      report(folder, sales, " --by 1 --sum 3", luck);
      for (Matcher bar = BAR.matcher(folder.read("out/report.html")); bar.find(); ) {
        double width = Double.parseDouble(bar.group(2));
        drawn.put(time(bar.group(3)), new BigDecimal(bar.group(4).replace(",", "")));
        middles.put(time(bar.group(3)), Double.parseDouble(bar.group(1)) + width / 2);
        widest = Math.max(widest, width);
      }
    }
    assertTrue(drawn.size() <= 400, drawn.size() + " bars");
    TreeMap<LocalDateTime, BigDecimal> expected = new TreeMap<>();
    sales.forEach(s -> expected.merge(drawn.floorKey(time(s.group)), s.weight, BigDecimal::add));
    expected.replaceAll((time, sum) -> new BigDecimal(plain(sum)));
    assertEquals(expected, drawn);

    double left = middles.firstEntry().getValue();
    double perMinute =
        (middles.lastEntry().getValue() - left)
            / Math.max(1, drawn.firstKey().until(drawn.lastKey(), ChronoUnit.MINUTES));
    for (LocalDateTime time : drawn.keySet()) {
      double place = left + perMinute * drawn.firstKey().until(time, ChronoUnit.MINUTES);
      // Months differ in length.
      assertEquals(place, middles.get(time), 0.05 + widest / 8, time.toString());
    }
  }
}
