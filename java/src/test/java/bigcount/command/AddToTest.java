package bigcount.command;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.Failure;
import bigcount.job.run.InProcess;
import bigcount.support.Choices;
import bigcount.support.LogLife;
import bigcount.support.Plain;
import bigcount.support.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** count --add-to counts each record once, whatever becomes of the files between the runs. */
class AddToTest {
  @AutoClose private final InProcess bigcount = new InProcess();

  @Property(tries = 25)
  void aLogIsCountedOnceThroughItsLife(@ForAll long seed) throws IOException {
    Choices luck = new Choices(seed);
    try (InProcess own = new InProcess().limit(1 + luck.below(3), 64_000L << luck.below(8))) {
      LogLife life = new LogLife(luck, Path.of(own.path("logs")));
      String total = own.path(luck.pick("all.counts", "all.counts", "all.counts.gz"));
      Runnable run =
          () -> {
            String way = luck.pick("", " --chunk-size 9000", " --chunk-size 9000 --engine slurm");
            own.run("count " + life.options() + way + " --add-to", total, own.path("logs"));
            Plain.assertSameText(life.noteRun(), own.output("count", total), "the total");
          };
      for (int step = 0; step < 50; step++) {
        life.step(run);
        if (luck.oneIn(3)) {
          run.run();
        }
      }
    }
  }

  private static String lines(String prefix, int from, int to) {
    return Plain.lines(IntStream.range(from, to).mapToObj(number -> prefix + number));
  }

  /** Returns what the run had to say. */
  private String add(String... contents) {
    List<String> words = new ArrayList<>(List.of(bigcount.path("total")));
    for (String content : contents) {
      words.add(bigcount.write("input" + words.size(), content));
    }
    return String.join(
        "\n", bigcount.run("count --add-to", words.toArray(String[]::new)).notices());
  }

  private void assertTotal(String... contents) {
    Plain.assertSameText(
        Plain.table(String.join("", contents).lines().toList()),
        bigcount.output("count", bigcount.path("total")),
        "the total");
  }

  @Test
  void aChangeAnywhereMakesAnotherInput() {
    // It spans two segments of the fingerprint, and the change lies on no sampled page.
    String first = ("x".repeat(999) + "\n").repeat(17_000);
    String second = first.substring(0, 9_000_500) + "y" + first.substring(9_000_501);
    add(first);
    assertTrue(add(second).contains("shares its first"));
    add(first + "more\n", second);
    assertTotal(first, second, "more\n");
  }

  @Test
  void aShorterInputWithAnotherEndIsNew() {
    String start = lines("line", 0, 20_000);
    add(start + "a long last line\n");
    add(start + "short\n");
    assertTotal(start, "a long last line\n", start, "short\n");
  }

  @Test
  void anOlderCopyIsKnownOrRefusedButNeverCounted() {
    String log = lines("line", 0, 20_000);
    add(log);
    assertTrue(add(lines("line", 0, 19_900), lines("line", 0, 3)).startsWith("added 0 records"));

    String half = lines("line", 0, 10_000);
    assertTrue(assertThrows(Failure.class, () -> add(half)).getMessage().contains("older copy"));
    add(half, log);
    add(half);
    assertTotal(log);

    String lookalike = lines("line", 0, 11_000) + "other\n";
    add(lookalike, log);
    assertTotal(log, lookalike);
  }

  @Test
  void aNewLogThatStartedLikeAnOldOneIsCountedWhole() {
    add("started\n");
    add("started\nmonday\n");
    add("started\n");
    add("started\ntuesday\n");
    assertTotal("started\nmonday\n", "started\ntuesday\n");
  }

  @Test
  void oldInputsStayKnownAmongManyLaterOnes() {
    String[] logs = new String[150];
    Arrays.setAll(logs, index -> "header\n" + lines(index + ":", 0, 7 * index));
    logs[0] = "header\nfirst\n";
    add(logs);
    Arrays.setAll(logs, index -> logs[index] + (index % 2 == 0 ? "grown\n" : ""));
    assertTrue(add(logs).startsWith("added 75 records"));
    assertTotal(logs);
  }

  @Test
  void savingATotalAgainKeepsWhatItRemembers() {
    add("a\n");
    bigcount.run(
        "count --save",
        bigcount.path("total"),
        bigcount.path("total"),
        bigcount.write("more", "b\n"));
    add("a\nc\n");
    assertTotal("a\nb\nc\n");
  }

  /** Users keep totals, so the fingerprints in this one must hold for ever. */
  @Test
  void aStoredTotalStillKnowsItsInputs() throws IOException {
    Files.copy(
        Shell.ROOT.resolve("test-data/formats/total-v2.counts"), Path.of(bigcount.path("total")));
    String large = ("x".repeat(99) + "\n").repeat(170_000);
    assertTrue(add("a\nb\nc\n", large).startsWith("added 1 record "));
    assertTotal("a\nb\nc\n", large);
  }
}
