package bigcount.query.scan;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.Failure;
import bigcount.job.run.InProcess;
import bigcount.support.Choices;
import bigcount.support.Plain;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Lists, and the long runs of short numbers that are tallied straight from the bytes. */
class ListFuzzTest {
  /** Stretches of equal or mixed widths, with now and then a value that no tally can take. */
  private static String runs(Choices luck, String[] gaps, String... intruders) {
    StringBuilder text = new StringBuilder();
    for (int size = 20_000 + luck.size(300_000); text.length() < size; ) {
      String gap = luck.pick(gaps);
      int width = luck.below(5);
      for (int left = luck.size(20_000); left > 0; left--) {
        text.append(luck.digits(width > 0 ? width : 1 + luck.below(4)));
        text.append(width == 0 && luck.oneIn(9) ? luck.pick(gaps) : gap);
      }
      text.append(luck.oneIn(4) ? luck.pick(intruders) : "");
    }
    return text + luck.pick("", "7");
  }

  private static List<String> values(String line, String separators) {
    return Arrays.stream(line.split(separators)).filter(value -> !value.isEmpty()).toList();
  }

  @Property(tries = 40)
  void runsOfShortValuesKeepTheirSpelling(@ForAll long seed) {
    Choices luck = new Choices(seed);
    String mark = luck.pick(",", ";");
    String[] gaps = {mark, mark, mark + " ", " ", "\n", "\r\n", mark + "\r\n", mark + mark, "\t"};
    String input = runs(luck, gaps, "x", "12345", "-", ":", "/", "\u00B5", "\0", "1.");
    Expected expected = new Expected();
    expected.keys.addAll(values(input, "[,;\\s]"));
    expected.assertCounted(input, luck, "--each");
  }

  @Property(tries = 20)
  void runsOfShortValuesAreNumbers(@ForAll long seed) {
    Choices luck = new Choices(seed);
    String input = runs(luck, new String[] {",", ", ", ",\n", "\r\n"}, "-", "+", "12345", "0.");
    Expected expected = new Expected();
    for (String value : values(input, "[,\\s]")) {
      if (value.matches("[-+]")) {
        expected.missing += value.equals("-") ? 1 : 0;
        expected.bad += value.equals("+") ? 1 : 0;
      } else {
        expected.keys.add(Plain.number(value));
      }
    }
    expected.assertCounted(input, luck, "--each -N --skip-bad");
  }

  @Property(tries = 30)
  void aNamedSeparatorIsTheOnlyOne(@ForAll long seed) {
    Choices luck = new Choices(seed);
    String mark = luck.pick(";", " ", "5", "x");
    String[] gaps = {mark, mark, mark + mark, "\n", "\r\n", mark + "\r\n", "\r" + mark};
    String input = "1\n" + runs(luck, gaps, ",", " ", "\r", "\t");
    Expected expected = new Expected();
    Expected.lines(input).forEach(line -> expected.keys.addAll(values(line, mark)));
    expected.assertCounted(input, luck, "--each", "-d", mark);
  }

  @Property(tries = 30)
  void runsOfShortLinesKeepTheirBlankOnes(@ForAll long seed) {
    Choices luck = new Choices(seed);
    String input = runs(luck, new String[] {"\n", "\n", "\r\n", "\n\n"}, ",", " ", "\r", "99999");
    boolean keepEmpty = luck.oneIn(2);
    Expected expected = new Expected();
    for (String line : Expected.lines(input)) {
      if (line.isEmpty() && !keepEmpty) {
        expected.blank++;
      } else {
        expected.keys.add(line);
      }
    }
    expected.assertCounted(input, luck, keepEmpty ? "--keep-empty" : "");
  }

  @Property(tries = 40)
  void filtersDropWholeLinesOfAList(@ForAll long seed) {
    Choices luck = new Choices(seed);
    String input = luck.soup(luck.size(30_000), "1", "22", "x", ",", ",", " ", "\n", "\r\n");
    Expected expected = new Expected();
    for (String line : Expected.lines(input)) {
      if (line.contains("x")) {
        expected.filtered++;
      } else {
        expected.keys.addAll(values(line, "[, ]"));
      }
    }
    expected.assertCounted(input, luck, "--each --vgrep x");
  }

  @Property(tries = 30)
  void oneSemicolonAmongCommasIsRefusedWhateverTheCut(@ForAll long seed) {
    Choices luck = new Choices(seed);
    int width = 1 + luck.below(5);
    List<String> values = luck.list(2 + luck.size(90_000), () -> luck.digits(width) + ",");
    values.set(luck.below(values.size()), luck.digits(width) + ";");
    try (InProcess bigcount = new InProcess()) {
      String file = bigcount.write("list", String.join("", values));
      String words = "count --each --chunk-size " + values.size();
      String message = assertThrows(Failure.class, () -> bigcount.run(words, file)).getMessage();
      assertTrue(message.contains("-d"), message);
    }
  }
}
