package bigcount.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.Sizes;
import bigcount.job.run.InProcess;
import bigcount.support.Choices;
import bigcount.support.Plain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** top and mode on long lines that seldom repeat, of which workers send only hashes. */
class HashedTopTest {
  /** Enough for the planner to choose hashes. */
  private static final int LINES = 70_000;

  private static String line(long number) {
    return "https://example.org/"
        + "folder/".repeat(8)
        + Long.toHexString(number * 0x9E3779B97F4A7C15L);
  }

  /** The first lines, which the planner sees, are all different. */
  private static List<String> linesWith(List<String> repeats, Choices luck) {
    List<String> lines =
        new ArrayList<>(IntStream.range(0, LINES).mapToObj(HashedTopTest::line).toList());
    lines.addAll(repeats);
    Collections.shuffle(lines.subList(5000, lines.size()), new Random(luck.anyLong()));
    return lines;
  }

  private static String expected(List<String> lines, String command) {
    List<Map.Entry<String, Long>> table =
        new ArrayList<>(Plain.counts(lines, Comparator.<String>naturalOrder()).entrySet());
    table.sort(Map.Entry.<String, Long>comparingByValue().reversed());
    long highest = table.get(0).getValue();
    long limit =
        command.equals("mode")
            ? table.stream().filter(row -> row.getValue() == highest).count()
            : Long.parseLong(command.substring("top -n ".length()));
    return Plain.lines(
        table.stream().limit(limit).map(row -> row.getValue() + "\t" + row.getKey()));
  }

  @Property(tries = 25)
  void leadersAndTiesAreThoseOfCountingEveryLine(@ForAll long seed) {
    Choices luck = new Choices(seed);
    int pool = luck.size(LINES);
    List<String> repeats =
        luck.list(
            luck.size(3000) - 1,
            () -> luck.oneIn(20) ? luck.pick("7", "~", "a") : line(luck.below(pool)));
    List<String> lines = linesWith(repeats, luck);
    String command = luck.oneIn(4) ? "mode" : "top -n " + luck.size(60);
    try (InProcess bigcount = new InProcess().limit(1 + luck.below(3), 16L * Sizes.MB)) {
      bigcount.spreadOver(luck.size(50));
      int cut = 5000 + luck.below(LINES - 5000);
      String first = bigcount.writeLines("first", lines.subList(0, cut));
      String second =
          bigcount.write(
              "second", String.join(luck.pick("\n", "\r\n"), lines.subList(cut, lines.size())));
      String options = " --split ranges --chunk-size " + 6_000_000 / luck.size(400);
      Plain.assertSameText(
          expected(lines, command),
          bigcount.output(command + options, first, bigcount.write("empty", ""), second),
          command + options);
    }
  }

  private static int passesFor(List<String> repeats) {
    List<String> lines = linesWith(repeats, new Choices(1));
    try (InProcess bigcount = new InProcess()) {
      InProcess.Run run = bigcount.run("top -n 10", bigcount.writeLines("lines", lines));
      assertEquals(expected(lines, "top -n 10"), run.out());
      return run.passes();
    }
  }

  @Test
  void manyTiesNeedNoSecondPass() {
    assertEquals(1, passesFor(List.of()));
    assertEquals(1, passesFor(IntStream.range(0, LINES).mapToObj(HashedTopTest::line).toList()));
  }

  @Test
  void aLeaderTooFrequentToFetchIsCountedInAnotherPass() {
    assertTrue(passesFor(Collections.nCopies(5000, "~")) > 1);
  }
}
