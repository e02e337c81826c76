package bigcount;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.Ascii;
import bigcount.base.Failure;
import bigcount.job.run.InProcess;
import bigcount.support.Plain;
import bigcount.support.Shell;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The count files in test-data/formats/third-release were written by that release, from the inputs
 * beside them. They must never be written again: they stand for what users keep.
 */
class ThirdReleaseFilesTest {
  /** A count file, what it was made from, and its rows, with a bar for each line end. */
  record Saved(String name, String input, String options, String rows) {}

  private static final String TOTAL =
      "2001000\told\n1195950\tjob0\n1111530\tjob1\n500500\trotated\n15\tlive\n3\tcut\n3\tsaved\n";

  @AutoClose private final InProcess bigcount = new InProcess();

  static List<Saved> files() {
    return List.of(
        new Saved(
            "steps",
            "orders.csv",
            "-f Placed:month,Url:param.id,Shop:lower",
            "1\t2024-03\t7\tnorth|1\t2024-03\t7\tnorth |1\t2024-03\t9\tsouth|"),
        new Saved(
            "capture",
            "orders.csv",
            "--capture Note~(?<kind>[AB])-(?<number>[0-9]+) -f kind --sum number",
            "20\tA|2\tB|"),
        new Saved(
            "zone",
            "orders.csv",
            "--tz Europe/Berlin -f Placed:day",
            "2\t2024-03-06|2\t2024-04-01|"),
        new Saved(
            "groups",
            "orders.csv",
            "--by Shop,Placed:month -f Url:page --sum Amount",
            "North\t2024-03\t12.5\t/cart|South\t2024-03\t-0.25\t/help|"
                + "South\t2024-04\t1000000\t/|north \t2024-03\t7\t/cart|"),
        new Saved("folded", "orders.csv", "-i --trim -f Shop", "2\tnorth|2\tsouth|"),
        new Saved("extract", "orders.csv", "-f Note --extract [AB]-([0-9]+)", "1\t17|1\t2|1\t3|"),
        new Saved(
            "tests",
            "orders.csv",
            "-f Shop --where Amount>=7 --where Placed<2024-04-01 --grep order --vgrep open",
            "1\tNorth|"),
        new Saved(
            "days",
            "access.log",
            "--log --day 12/May/2022 --day 2022-05-11",
            "1\t192.0.2.7|1\t192.0.2.9|1\t198.51.100.1|"),
        new Saved(
            "log",
            "access.log",
            "--log -i --by day -f page --sum bytes",
            "2022-05-11\t512\t/a|2022-05-11\t0\t/b|2022-05-12\t64\t/a|2022-05-13\t9\t/a|"),
        new Saved(
            "lines",
            "access.log",
            "-i --extract [A-Z]+./[a-zA-Z]",
            "2\tget /a|1\tget /b|1\tpost /a|"),
        new Saved("json", "events.jsonl", "-f ID,tags:each", "2\tx\ta|1\tx\tb|"));
  }

  private static String stored(String name) {
    return Shell.ROOT.resolve("test-data/formats/third-release").resolve(name).toString();
  }

  private String copyOf(String name) throws IOException {
    return Files.copy(Path.of(stored(name)), Path.of(bigcount.path(name))).toString();
  }

  @ParameterizedTest
  @MethodSource("files")
  void savedCountsOpenWholeAndAddUpWithRawInput(Saved saved) throws IOException {
    String counts = copyOf(saved.name + ".counts");
    assertEquals(saved.rows.replace('|', '\n'), bigcount.output("count", counts));

    String count = "count " + saved.options;
    String raw = stored(saved.input);
    String twice = bigcount.output(count, raw, raw);
    assertEquals(twice, bigcount.output(count, counts, raw));

    bigcount.run(count + " --save", bigcount.path("today"), raw);
    assertEquals(twice, bigcount.output("count", counts, bigcount.path("today")));
    assertEquals(twice, bigcount.output("count", bigcount.path("today"), counts));

    bigcount.run(count + " --add-to", counts, raw);
    assertEquals(twice, bigcount.output("count", counts));
  }

  @ParameterizedTest
  @MethodSource("files")
  void savedCountsRefuseOtherOptions(Saved saved) {
    String count = "count --vgrep zebra " + saved.options;
    Failure refusal =
        assertThrows(
            Failure.class,
            () -> bigcount.run(count, stored(saved.name + ".counts"), stored(saved.input)));
    assertTrue(refusal.getMessage().contains("was saved with"), refusal::getMessage);
  }

  /** That release kept the nearest double of a fraction. */
  @Test
  void longFractionsStayAsTheyWereStored() {
    String counts = stored("fractions.counts");
    assertEquals("2\t0.1\n1\t0.12345678901234568\n1\t7\n", bigcount.output("count", counts));
    String more = bigcount.write("more.csv", "Share\n0.10\n7.0\n0.12345678901234568\n");
    assertEquals(
        "3\t0.1\n2\t0.12345678901234568\n2\t7\n",
        bigcount.output("count -N -f Share", counts, more));
  }

  private static String table(String kind, int first, int last) {
    return "kind,n\n"
        + Plain.lines(IntStream.rangeClosed(first, last).mapToObj(n -> kind + "," + n));
  }

  private String packed(String name, String content) throws IOException {
    Path path = Path.of(bigcount.path(name));
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(path))) {
      out.write(Ascii.bytes(content));
    }
    return path.toString();
  }

  private String add(String total, List<String> inputs) {
    List<String> words = new ArrayList<>(List.of(total));
    words.addAll(inputs);
    bigcount.run("count -f kind --sum n --add-to", words.toArray(String[]::new));
    return bigcount.output("count", total);
  }

  /**
   * What the total was given, each file packed if it was plain then, and plain if it was packed.
   */
  private List<String> knownInputs() throws IOException {
    List<String> inputs = new ArrayList<>(List.of(stored("added.counts")));
    inputs.add(bigcount.write("app.log.3", table("old", 1, 2000)));
    inputs.add(packed("app.log.2.gz", table("rotated", 1, 1000)));
    inputs.add(packed("app.log.1.gz", table("live", 1, 5)));
    for (int job = 1; job <= 40; job++) {
      inputs.add(packed("job" + job + ".gz", table("job" + job % 2, 100 * job, 101 * job)));
    }
    return inputs;
  }

  @Test
  void aRunningTotalKnowsItsInputsUnderOtherNamesAndPackings() throws IOException {
    String total = copyOf("total.counts");
    assertEquals(TOTAL, bigcount.output("count", total));
    assertEquals(TOTAL, add(total, knownInputs()));

    // Written anew, it must still know them.
    String more = add(total, List.of(bigcount.write("app.log", table("new", 1, 1))));
    assertEquals(TOTAL + "1\tnew\n", more);
    assertEquals(more, add(total, knownInputs()));
  }

  @Test
  void aRunningTotalCountsOnlyWhatItsInputsHaveGained() throws IOException {
    List<String> grown =
        List.of(
            bigcount.write("app.log", table("live", 1, 6)),
            packed("app.log.1.gz", table("rotated", 1, 1001)),
            bigcount.write("job1", table("job1", 100, 102)),
            bigcount.write("cut", table("cut", 1, 3)));
    assertEquals(
        "2001000\told\n1195950\tjob0\n1111632\tjob1\n501501\trotated\n21\tlive\n6\tcut\n3\tsaved\n",
        add(copyOf("total.counts"), grown));
  }

  @Test
  void aRunningTotalKnowsACopyOfWhatAnInputOnceWas() throws IOException {
    String copy = bigcount.write("app.log.1", table("live", 1, 3));
    assertEquals(TOTAL, add(copyOf("total.counts"), List.of(copy)));
  }
}
