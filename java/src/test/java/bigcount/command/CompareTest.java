package bigcount.command;

import static org.junit.jupiter.api.Assertions.assertEquals;

import bigcount.base.Sizes;
import bigcount.job.run.InProcess;
import bigcount.support.Choices;
import bigcount.support.Plain;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** compare against the plain answer, under budgets that force spills and splits. */
class CompareTest {
  private static List<String> changes(
      Map<String, BigDecimal> a, Map<String, BigDecimal> b, Comparator<String> order) {
    Set<String> keys = new TreeSet<>(order);
    keys.addAll(a.keySet());
    keys.addAll(b.keySet());
    Function<String, BigDecimal> inA = key -> a.getOrDefault(key, BigDecimal.ZERO);
    Function<String, BigDecimal> inB = key -> b.getOrDefault(key, BigDecimal.ZERO);
    Function<String, BigDecimal> change = key -> inB.apply(key).subtract(inA.apply(key));

    return keys.stream()
        .sorted(Comparator.comparing(key -> change.apply(key).abs().negate()))
        .map(
            key ->
                String.join(
                    "\t",
                    plain(change.apply(key)),
                    plain(inA.apply(key)),
                    plain(inB.apply(key)),
                    key))
        .toList();
  }

  private static String plain(BigDecimal number) {
    return number.stripTrailingZeros().toPlainString();
  }

  private static Map<String, BigDecimal> counts(List<String> keys) {
    Map<String, BigDecimal> counts = new HashMap<>();
    keys.forEach(key -> counts.merge(key, BigDecimal.ONE, BigDecimal::add));
    return counts;
  }

  @Property(tries = 72)
  void byCount(@ForAll KeyDistribution shape, @ForAll long seed) {
    try (Trial trial = Trial.of(shape, seed, 12_000)) {
      List<String> lines = trial.otherLines().subList(0, trial.luck.below(trial.lines.size() + 1));
      String other = trial.bigcount.writeLines("other", lines);
      Map<String, BigDecimal> inFile = counts(trial.keys);
      Map<String, BigDecimal> inOther = counts(trial.keysOf(lines));
      List<String> table = changes(inFile, inOther, trial.order());
      trial.assertPrints(table.stream(), "compare", trial.file, other);
      int limit = trial.luck.size(2 * table.size());
      trial.assertPrints(table.stream().limit(limit), "compare -n " + limit, trial.file, other);

      String saved = trial.bigcount.path("saved");
      trial.run("count --save " + saved, other);
      int few = trial.luck.size(8) - 1;
      Stream<String> reversed = changes(inOther, inFile, trial.order()).stream().limit(few);
      trial.assertPrints(reversed, "compare -n " + few, saved, trial.file);
    }
  }

  /** Many partitions of keys that are mostly rare, so that later ones are sieved by the leaders. */
  @Property(tries = 6)
  void rareKeysCannotHideALeader(@ForAll long seed) {
    Choices luck = new Choices(seed);
    try (InProcess bigcount = new InProcess().limit(2, 8 * Sizes.MB)) {
      bigcount.spreadOver(40);
      List<String> a = luck.list(60_000, () -> "key" + luck.below(100_000));
      List<String> b = luck.list(60_000, () -> "key" + luck.below(100_000));
      assertEquals(
          Plain.lines(changes(counts(a), counts(b), Comparator.naturalOrder()).stream().limit(5)),
          bigcount.output(
              "compare -n 5", bigcount.writeLines("a", a), bigcount.writeLines("b", b)));
    }
  }

  @Property(tries = 30)
  void bySum(@ForAll long seed) {
    Choices luck = new Choices(seed);
    try (InProcess bigcount = new InProcess().limit(1 + luck.below(3), 32_000L << luck.below(8))) {
      bigcount.spreadOver(luck.size(30));
      List<Map<String, BigDecimal>> sums = List.of(new HashMap<>(), new HashMap<>());
      int keys = luck.size(2000);
      int digits = luck.oneIn(2) ? 2 : 30;
      for (int side = 0; side < 2; side++) {
        List<String> lines = new ArrayList<>();
        for (int left = luck.size(4000); left > 0; left--) {
          String key = luck.pick("", "k") + luck.below(keys);
          String value =
              luck.pick("", "", "-")
                  + luck.digits(luck.size(digits))
                  + "."
                  + luck.digits(luck.size(digits));
          sums.get(side).merge(key, new BigDecimal(value), BigDecimal::add);
          lines.add(key + " " + value);
        }
        bigcount.writeLines("side" + side, lines);
      }

      List<String> table = changes(sums.get(0), sums.get(1), Comparator.naturalOrder());
      String command = "compare -f 1 --sum 2 --blanks --no-header --decimal . --chunk-size 9000";
      String[] files = {bigcount.path("side0"), bigcount.path("side1")};
      Plain.assertSameText(Plain.lines(table.stream()), bigcount.output(command, files), "all");
      int limit = luck.size(30);
      assertEquals(
          Plain.lines(table.stream().limit(limit)),
          bigcount.output(command + " -n " + limit, files));
    }
  }

  @Test
  void countsBeyondPackedDecimalsStayExact() {
    try (InProcess bigcount = new InProcess()) {
      bigcount.run(
          "merge --save",
          bigcount.path("a"),
          bigcount.write("table", "4000000000000000001\tx\n4000000000000000000\t7\n"));
      assertEquals(
          "-4000000000000000000\t4000000000000000001\t1\tx\n-3999999999999999999\t4000000000000000000\t1\t7\n",
          bigcount.output("compare", bigcount.path("a"), bigcount.write("b", "x\n7\n")));
    }
  }
}
