package bigcount.command;

import bigcount.run.InProcess;
import bigcount.support.Choices;
import bigcount.support.Plain;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Leading rows that do not fit in a heap. */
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
}
