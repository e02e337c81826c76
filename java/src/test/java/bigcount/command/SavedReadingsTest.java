package bigcount.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.Failure;
import bigcount.job.run.InProcess;
import bigcount.support.Choices;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Counts that are added up in several runs are those of one run over the same records, or refused.
 */
class SavedReadingsTest {
  private static final String EURO = "\u00E2\u0082\u00AC";

  @AutoClose private final InProcess bigcount = new InProcess();

  private static String table(InProcess runs, String name, String values) {
    StringBuilder text = new StringBuilder("k\tv\n");
    for (String value : values.replace("EUR", EURO).split(" ")) {
      text.append(name).append('\t').append(value).append('\n');
    }
    return runs.write(name + ".tsv", text.toString());
  }

  /** Each way to add the second file to the counts of the first. The last reads it by itself. */
  private static List<Supplier<String>> ways(
      InProcess runs, String options, String first, String second) {
    String count = "count " + options;
    String saved = runs.path("saved");
    String total = runs.path("total.gz");
    runs.run(count + " --save", saved, first);
    runs.run(count + " --add-to", total, first);
    return List.of(
        () -> {
          runs.run(count + " --add-to", total, second);
          return runs.output("count", total);
        },
        () -> runs.output(count, saved, second),
        () -> runs.output(count, second, saved),
        () -> runs.output(count, second, runs.pipe(runs.read("saved"))),
        () -> {
          runs.run(count + " --save", runs.path("other"), second);
          return runs.output("count", saved, runs.path("other"));
        });
  }

  private List<Supplier<String>> ways(String options, String first, String second) {
    return ways(bigcount, options, table(bigcount, "a", first), table(bigcount, "b", second));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -f k --sum v        | 1.200,50  | 1.200    | 1200.5 a;1200 b;
          -f k --sum v        | 1,200.50  | 1,200    | 1200.5 a;1200 b;
          -f k --sum v        | 7         | 2,5      | 7 a;2.5 b;
          -f k --sum v        | $7        | 3        | 7 a;3 b;
          -f v:month          | 3/21/2024 | 3/7/2024 | 2 2024-03;
          -f v:month          | 21/3/2024 | 7/3/2024 | 2 2024-03;
          -f k --where v=7    | 7 abc     | 7.0      | 1 a;
          -f k --where v>1000 | 1.200,5   | 1.200    | 1 a;1 b;
          -f v                | 2,5       | 2.5      | 1 2,5;1 2.5;
          --by v -f k         | 10        | 9        | 9 1 b;10 1 a;
          """)
  void whatIsRememberedSettlesALaterInput(
      String options, String first, String second, String rows) {
    for (Supplier<String> way : ways(options, first, second).subList(0, 3)) {
      assertEquals(rows.replace(' ', '\t').replace(';', '\n'), way.get());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -f k --sum v     | 1.200     | 1.200,50  | --decimal
          -f k --sum v     | 2,5       | 2.5       | --decimal
          -N -f v          | 2.5       | 2,5       | --decimal
          -f k --sum v     | $5        | EUR7      | amounts in both
          -f v:month       | 3/21/2024 | 21/3/2024 | --date-order
          -f k --where v=7 | 7.0       | 7.0 abc   | --type
          """)
  void aContradictionIsRefused(String options, String first, String second, String cause) {
    List<Supplier<String>> ways = ways(options, first, second);
    String before = bigcount.read("total.gz");
    for (Supplier<String> way : ways) {
      String message = assertThrows(Failure.class, way::get).getMessage();
      assertTrue(message.contains(cause), message);
    }
    assertEquals(before, bigcount.read("total.gz"));
  }

  @Test
  void aPointFarBelowTheFirstRowsIsRemembered() {
    for (Supplier<String> way : ways("-f k --sum v", "1 ".repeat(100_000) + "1.200", "2,5")) {
      assertTrue(assertThrows(Failure.class, way::get).getMessage().contains("--decimal"));
    }
  }

  @Test
  void inputsMayDifferIfTheUserSaysSo() {
    String add = "count -f k --sum v --add-to " + bigcount.path("total");
    bigcount.run(add, table(bigcount, "a", "2.5"));
    bigcount.run(add, "--decimal", ",", table(bigcount, "b", "1.200"));
    bigcount.run(add, table(bigcount, "c", "1,5"));
    assertEquals("1200\tb\n2.5\ta\n1.5\tc\n", bigcount.output("count", bigcount.path("total")));
    assertThrows(Failure.class, () -> bigcount.run(add, table(bigcount, "d", "1.200")));
  }

  @Test
  void aCurrencyIsRememberedThroughRunsThatShowNone() {
    String add = "count -f k --add-to " + bigcount.path("total");
    bigcount.run(add, "--sum", "v", table(bigcount, "a", "$5"));
    bigcount.run(add, "--sum", "V", table(bigcount, "b", "6"));
    String euros = table(bigcount, "c", "EUR7");
    assertThrows(Failure.class, () -> bigcount.run(add, "--sum", "v", euros));
  }

  @Test
  void laterRecordsMayAllLackATestedField() {
    String add = "count -f k --where k=a --add-to " + bigcount.path("total");
    bigcount.run(add, bigcount.write("log", "{\"k\":\"a\"}\n"));
    bigcount.run(add, bigcount.write("log", "{\"k\":\"a\"}\n{\"z\":1}\n"));
    bigcount.run(add, bigcount.write("log", "{\"z\":2}\n"));
    assertEquals("1\ta\n", bigcount.output("count", bigcount.path("total")));
  }

  @ParameterizedTest
  @CsvSource({
    "url:param.ID, URL:Param.ID, url:param.id",
    "ID, ID, id",
  })
  void letterCaseCountsWhereItChoosesAnotherField(String field, String same, String other) {
    String input =
        bigcount.write("f.csv", (field.equals("ID") ? "ID,id" : "a,b") + ",url\n1,2,/?ID=1&id=2\n");
    String saved = bigcount.path("saved");
    bigcount.run("count -f " + field + " --save", saved, input);
    assertEquals("2\t1\n", bigcount.output("count -f " + same, saved, input));
    assertThrows(Failure.class, () -> bigcount.run("count -f " + other, saved));
    assertThrows(Failure.class, () -> bigcount.run("compare -f " + other, saved, input));
  }

  @Test
  void pipedCountsNeedTheFiltersOfTheRecordsBesideThem() {
    String input = bigcount.write("words", "a\nb\n");
    bigcount.run("count --grep a --save", bigcount.path("saved"), input);
    String piped = bigcount.pipe(bigcount.read("saved"));
    assertTrue(
        assertThrows(Failure.class, () -> bigcount.run("count", input, piped))
            .getMessage()
            .contains("--grep a"));
  }

  @Property(tries = 60)
  void severalRunsNeverGiveAnotherAnswerThanOne(@ForAll long seed) {
    Choices luck = new Choices(seed);
    boolean dates = luck.oneIn(3);
    String options =
        dates
            ? luck.pick("-f v:month", "-f k --where v>2024-05-01", "--by v -f k")
            : luck.pick(
                "-f k --sum v",
                "-N -f v",
                "-f v:bin100",
                "-f k --where v>100",
                "-f k --where v=7",
                "--by v -f k");
    Supplier<String> value =
        () ->
            dates
                ? luck.pick("3/7/2024", "3/21/2024", "21/3/2024", "2024-06-01", "5/5/2024")
                : luck.pick(
                    "7", "7", "7.0", "1.200", "1,200", "2.5", "2,5", "1.200,5", "1,200.5", "$7",
                    "EUR7", "007");
    try (InProcess runs = new InProcess()) {
      List<String> values = new ArrayList<>();
      for (int file = 0; file < 2; file++) {
        values.add(String.join(" ", luck.list(1 + luck.below(2), value)));
      }
      String first = table(runs, "a", values.get(0));
      String second = table(runs, "b", values.get(1));
      String once = answer(() -> runs.output("count " + options, first, second));
      if (answer(() -> runs.output("count " + options, first)) == null) {
        return;
      }
      for (Supplier<String> way : ways(runs, options, first, second)) {
        String inSteps = answer(way);
        assertTrue(
            inSteps == null || inSteps.equals(once),
            options + " on " + values + ": " + inSteps + " and " + once);
      }
    }
  }

  /** The rows sorted, since groups that mix two marks have no one order; null for a refusal. */
  private static String answer(Supplier<String> run) {
    try {
      return run.get().lines().sorted().toList().toString();
    } catch (Failure refusal) {
      return null;
    }
  }
}
