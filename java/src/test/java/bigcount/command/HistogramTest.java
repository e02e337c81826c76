package bigcount.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.job.run.InProcess;
import bigcount.support.Choices;
import bigcount.support.Shell;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The bars on a report's page, and those of stats. */
class HistogramTest {
  private static final Pattern BAR = Pattern.compile("<title>(\\S+): ([\\d,]+)</title></rect>");

  private static final Pattern TEXT_BAR = Pattern.compile("(?m)^ *(\\d+) +[\\d.]+% .* (\\S+)$");

  @Property(tries = 40)
  void statsSpreadsSkewedNumbersOverManyBarsAndCountsEachRightly(@ForAll long seed) {
    Choices luck = new Choices(seed);
    int places = luck.below(2) * luck.below(12);
    boolean signed = luck.oneIn(3);
    List<BigDecimal> values =
        luck.list(
            2000,
            () ->
                BigDecimal.valueOf(
                    (signed && luck.oneIn(2) ? -1L : 1L) * (luck.size(10_000) - 1), places));
    values.add(BigDecimal.valueOf(1000L * luck.size(1_000_000) + 1_000_000, places));
    try (InProcess bigcount = new InProcess().limit(2, 32_000)) {
      String file =
          bigcount.writeLines(
              "values", values.stream().map(value -> "g " + value.toPlainString()).toList());
      String chart = bigcount.output("stats --chart -f 2" + luck.pick("", " --by 1"), file);
      TreeMap<BigDecimal, Long> shown = new TreeMap<>();
      TreeMap<BigDecimal, Long> expected = new TreeMap<>();
      for (Matcher bar = TEXT_BAR.matcher(chart); bar.find(); ) {
        shown.put(new BigDecimal(bar.group(2)), Long.valueOf(bar.group(1)));
        expected.put(new BigDecimal(bar.group(2)), 0L);
      }
      values.forEach(value -> expected.merge(expected.floorKey(value), 1L, Long::sum));
      assertEquals(expected, shown);
      assertTrue(Collections.max(shown.values()) < values.size() / 2, chart);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"AROUND_ZERO", "EXTREMES", "DECIMALS", "DECIMALS_AMONG_INTEGERS"})
  void eachBarCountsTheKeysFromItsLabelUp(KeyDistribution shape, @TempDir Path folder) {
    try (Trial trial = new Trial(shape, 1, 5000, true)) {
      String page =
          new Shell(folder)
              .output(
                  "bigcount report -N -o out '" + trial.file + "' >answer; cat out/report.html");
      TreeMap<BigDecimal, Long> shown = new TreeMap<>();
      TreeMap<BigDecimal, Long> expected = new TreeMap<>();
      for (Matcher bar = BAR.matcher(page); bar.find(); ) {
        shown.put(new BigDecimal(bar.group(1)), Long.valueOf(bar.group(2).replace(",", "")));
        expected.put(new BigDecimal(bar.group(1)), 0L);
      }
      trial.keys.forEach(key -> expected.merge(expected.floorKey(trial.value(key)), 1L, Long::sum));
      assertEquals(expected, shown);
    }
  }
}
