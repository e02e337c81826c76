package bigcount.command;

import static org.junit.jupiter.api.Assertions.assertEquals;

import bigcount.base.Sizes;
import bigcount.job.run.InProcess;
import bigcount.support.Choices;
import bigcount.support.Plain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Leading rows that do not fit in a heap, and leaders among many rare keys. */
class TopTest {
  private record Entry(long count, String key) {
    @Override
    public String toString() {
      return count + "\t" + key;
    }
  }

  private static void assertFirstRows(List<Entry> table, int limit, long memory) {
    Comparator<Entry> order =
        Comparator.comparing(Entry::count).reversed().thenComparing(Entry::key);
    try (InProcess bigcount = new InProcess().limit(2, memory)) {
      Plain.assertSameText(
          Plain.lines(table.stream().sorted(order).limit(limit)),
          bigcount.output("merge -n " + limit, bigcount.writeLines("table", table)),
          "merge -n " + limit);
    }
  }

  @Property(tries = 25)
  void theTableIsCutInTheRightPlaceWhateverTheCounts(@ForAll long seed) {
    Choices luck = new Choices(seed);
    long base = 1 + (luck.anyLong() >>> 16 + luck.below(48));
    int spread = 16 + luck.below(48);
    List<Entry> table =
        IntStream.range(0, 3000)
            .mapToObj(n -> new Entry(base + (luck.anyLong() >>> spread), "k" + n))
            .toList();
    assertFirstRows(table, 500 + luck.below(3000), 200_000);
  }

  @Property(tries = 15)
  void longKeysLeadEvenIfTheyStartAlike(@ForAll long seed) {
    Choices luck = new Choices(seed);
    String start = "s".repeat(luck.below(3) * 3000);
    List<Entry> table =
        IntStream.range(0, 40)
            .mapToObj(
                n -> new Entry(1 + luck.below(2), start + luck.below(9) + "x".repeat(40_000) + n))
            .toList();
    assertFirstRows(table, 10 + luck.below(30), 1_500_000);
  }

  /** Every second line is one of a few keys, and the others are rare. */
  private static List<String> skewed(Choices luck, int count, String prefix) {
    return luck.list(
        count, () -> prefix + (luck.oneIn(2) ? luck.size(30) : 100 + luck.below(50_000)));
  }

  /** Returns how many passes it took. */
  private static int assertLeaders(List<String> lines, int limit, InProcess bigcount, String cut) {
    List<Entry> table =
        Plain.counts(lines, Comparator.naturalOrder()).entrySet().stream()
            .map(row -> new Entry(row.getValue(), row.getKey()))
            .sorted(Comparator.comparing(Entry::count).reversed())
            .toList();
    String file = bigcount.writeLines("lines", lines);
    Plain.assertSameText(
        Plain.lines(table.stream().filter(row -> row.count == table.get(0).count)),
        bigcount.output("mode" + cut, file),
        "mode" + cut);
    InProcess.Run top = bigcount.run("top -n " + limit + cut, file);
    Plain.assertSameText(
        Plain.lines(table.stream().limit(limit)), top.out(), "top -n " + limit + cut);
    return top.passes();
  }

  @Property(tries = 40)
  void keysThatAreFrequentOnlyInPlacesStillLead(@ForAll long seed) {
    Choices luck = new Choices(seed);
    List<String> lines = new ArrayList<>();
    for (int stretch = luck.size(4); stretch > 0; stretch--) {
      lines.addAll(skewed(luck, 2000 + luck.below(12_000), luck.pick("k", "k", "other", "1")));
      int burst = luck.size(3000);
      for (int tie = luck.below(3); tie > 0; tie--) {
        lines.addAll(Collections.nCopies(burst, "k" + luck.size(1000)));
      }
    }
    try (InProcess bigcount = new InProcess().limit(1 + luck.below(3), 40_000L << luck.below(4))) {
      bigcount.spreadOver(luck.size(50));
      assertLeaders(
          lines,
          luck.size(12),
          bigcount,
          " --split ranges --chunk-size " + lines.size() * 8 / luck.size(8));
    }
  }

  @Test
  void onlyALeaderThatTheTrialMissedCostsASecondPass() {
    List<String> lines = skewed(new Choices(1), 60_000, "k");
    try (InProcess bigcount = new InProcess().limit(1, Sizes.MB)) {
      assertEquals(1, assertLeaders(lines, 3, bigcount, ""));
      IntStream.range(0, 20)
          .forEach(late -> lines.addAll(Collections.nCopies(9000, "late" + late)));
      assertEquals(2, assertLeaders(lines, 3, bigcount, ""));
    }
  }
}
