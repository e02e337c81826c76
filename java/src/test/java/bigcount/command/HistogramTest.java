package bigcount.command;

import static org.junit.jupiter.api.Assertions.assertEquals;

import bigcount.support.Shell;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The bars on a report's page. */
class HistogramTest {
  private static final Pattern BAR = Pattern.compile("<title>(\\S+): ([\\d,]+)</title></rect>");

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
