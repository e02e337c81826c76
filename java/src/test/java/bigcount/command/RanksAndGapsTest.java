package bigcount.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.Failure;
import bigcount.job.run.InProcess;
import bigcount.support.Choices;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** median, quantile and missing against sorting in memory, with and without --buckets. */
class RanksAndGapsTest {
  @Provide
  Arbitrary<KeyDistribution> numbers() {
    return Arbitraries.of(
        Stream.of(KeyDistribution.values()).filter(shape -> shape.numbers).toList());
  }

  private static String quantile(List<BigDecimal> sorted, String fraction, boolean discrete) {
    BigDecimal share = new BigDecimal(fraction);
    BigDecimal value;
    if (discrete) {
      BigDecimal rank = share.multiply(BigDecimal.valueOf(sorted.size()));
      value = sorted.get(Math.max(1, rank.setScale(0, RoundingMode.CEILING).intValue()) - 1);
    } else {
      BigDecimal place = share.multiply(BigDecimal.valueOf(sorted.size() - 1));
      BigDecimal lower = sorted.get(place.intValue());
      BigDecimal upper = sorted.get(Math.min(place.intValue() + 1, sorted.size() - 1));
      value = lower.add(upper.subtract(lower).multiply(place.remainder(BigDecimal.ONE)));
    }
    return value.stripTrailingZeros().toPlainString();
  }

  private static void assertQuantiles(Trial trial, String buckets, String file) {
    List<BigDecimal> sorted = trial.keys.stream().map(trial::value).sorted().toList();
    Choices luck = trial.luck;
    List<String> fractions =
        luck.list(1 + luck.below(3), () -> luck.pick("0", "1", "0.5", "0." + luck.digits(2) + "1"));
    boolean discrete = luck.oneIn(2);
    trial.assertPrints(
        fractions.stream().map(share -> share + "\t" + quantile(sorted, share, discrete)),
        "quantile -q " + String.join(",", fractions) + (discrete ? " --discrete" : "") + buckets,
        file);
    if (luck.oneIn(2)) {
      trial.assertPrints(Stream.of(quantile(sorted, "0.5", false)), "median" + buckets, file);
    }
  }

  @Property(tries = 80)
  void quantilesAreExact(@ForAll("numbers") KeyDistribution shape, @ForAll long seed) {
    try (Trial trial = new Trial(shape, seed, 12_000, true)) {
      assertQuantiles(trial, "", trial.file);
    }
  }

  @Property(tries = 96)
  void anyNumberOfBucketsGivesTheSameQuantiles(
      @ForAll("numbers") KeyDistribution shape, @ForAll long seed) {
    try (Trial trial = new Trial(shape, seed, 600, true)) {
      if (trial.keys.stream()
          .anyMatch(key -> key.matches("-?89014103211118510721|9223372036854775808"))) {
        String refusal =
            assertThrows(Failure.class, () -> trial.run("median --buckets 9")).getMessage();
        assertTrue(refusal.contains("leave --buckets out"), refusal);
        return;
      }
      // Saved counts weigh their rows, and cost each of the many passes only one task.
      String saved = trial.bigcount.path("saved");
      trial.run("count --save " + saved);
      int buckets = 1 + trial.luck.size(trial.luck.oneIn(2) ? 8 : 5000);
      assertQuantiles(trial, " --buckets " + buckets, buckets < 100 ? saved : trial.file);
    }
  }

  @Property(tries = 64)
  void missingListsTheGapsInOrder(@ForAll("numbers") KeyDistribution shape, @ForAll long seed) {
    try (Trial trial = new Trial(shape, seed, 12_000, true)) {
      long near = trial.value(trial.keys.get(0)).longValue();
      long low = near - Math.min(trial.luck.size(9000), Math.max(0, near - Long.MIN_VALUE >>> 1));
      long high = near + Math.min(trial.luck.size(9000), Long.MAX_VALUE - near >>> 1);
      List<Long> absent =
          LongStream.rangeClosed(low, high)
              .filter(number -> !trial.counts.containsKey(Long.toString(number)))
              .boxed()
              .toList();
      String command = "missing --range " + low + ".." + high;
      trial.assertPrints(absent.stream(), command + " --all");
      trial.assertPrints(absent.stream().limit(3), command + " -n 3");
      assertEquals(!absent.isEmpty(), trial.run(command).found());
    }
  }

  @Property(tries = 150)
  void bucketsFindAGapEvenWhenRepeatsFillEveryBucket(@ForAll long seed) {
    Choices luck = new Choices(seed);
    int size = luck.size(1500);
    long[] starts = {0, -size / 2, Long.MIN_VALUE, Long.MAX_VALUE - size + 1};
    long low = starts[luck.below(starts.length)];
    long high = low + size - 1;
    List<Long> absent = luck.list(luck.below(3), () -> low + luck.below(size));
    List<Long> numbers = new ArrayList<>(List.of(low - 1, high + 1));
    for (int copies = 1 + luck.below(2); copies > 0; copies--) {
      LongStream.rangeClosed(low, high).filter(n -> !absent.contains(n)).forEach(numbers::add);
    }
    try (InProcess bigcount = new InProcess()) {
      String file = bigcount.writeLines("numbers", numbers);
      String command =
          "missing --range %d..%d --buckets %d".formatted(low, high, 1 + luck.size(40));
      InProcess.Run run = bigcount.run(command + " --chunk-size " + (9 + size * 8), file);
      assertEquals(!absent.isEmpty(), run.found(), command);
      assertTrue(
          absent.isEmpty() ? run.out().isEmpty() : absent.contains(Long.valueOf(run.out().strip())),
          command + " printed " + run.out() + " for " + absent);
      String everything =
          command.replace(low + ".." + high, Long.MIN_VALUE + ".." + Long.MAX_VALUE);
      assertFalse(numbers.contains(Long.valueOf(bigcount.output(everything, file).strip())));
    }
  }

  @Example
  void clusteredValuesTakeFewPasses() {
    try (InProcess bigcount = new InProcess()) {
      List<Long> times =
          LongStream.rangeClosed(0, 50_000).map(n -> 1_600_000_000 + n).boxed().toList();
      InProcess.Run run = bigcount.run("median --buckets 384", bigcount.writeLines("times", times));
      assertEquals("1600025000\n", run.out());
      assertTrue(run.passes() <= 3, run.passes() + " passes");
    }
  }
}
