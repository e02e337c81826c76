package bigcount.query.scan;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.Failure;
import bigcount.job.run.InProcess;
import bigcount.support.Choices;
import bigcount.support.Plain;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Whole lines, and their fields where there is no quoting. */
class LineFuzzTest {
  private static final String[] PIECES = {
    "\n",
    "\n",
    "\r\n",
    "\r",
    " ",
    "  ",
    "\t",
    ":",
    "::",
    "a",
    "B",
    "0",
    "7",
    "-",
    "\"",
    "\0",
    "\u00A0",
    "\u008A",
    "9223372036854775807",
    "a-word-that-is-longer-than-a-word-of-eight-bytes"
  };

  private static String text(Choices luck) {
    // The first line has every field, since it is an error if none does.
    return "a:a:a:a:a a a a a\n" + luck.soup(luck.size(40_000), PIECES);
  }

  @Property(tries = 60)
  void linesAreTheirOwnBytes(@ForAll long seed) {
    Choices luck = new Choices(seed);
    String input = text(luck);
    boolean keepEmpty = luck.oneIn(2);
    boolean tidy = luck.oneIn(2);
    Expected expected = new Expected();
    for (String line : Expected.lines(input)) {
      String key = tidy ? line.replaceAll("^[ \t\r]+|[ \t\r]+\\z", "").replace('B', 'b') : line;
      if (key.isEmpty() && !keepEmpty) {
        expected.blank++;
      } else {
        expected.keys.add(key);
      }
    }
    expected.assertCounted(
        input, luck, (keepEmpty ? "--keep-empty " : "") + (tidy ? "-i --trim" : ""));
  }

  @Property(tries = 40)
  void filtersSeeWholeLines(@ForAll long seed) {
    Choices luck = new Choices(seed);
    String input = text(luck);
    Expected expected = new Expected();
    for (String line : Expected.lines(input)) {
      if (line.isEmpty()) {
        expected.blank++;
      } else if (line.contains("a") && !line.endsWith("7")) {
        expected.keys.add(line);
      } else {
        expected.filtered++;
      }
    }
    expected.assertCounted(input, luck, "--grep a --vgrep 7$");
  }

  @Property(tries = 120)
  void fieldsAreWhatSplitGives(@ForAll long seed) {
    Choices luck = new Choices(seed);
    String input = text(luck);
    boolean delimited = luck.oneIn(2);
    List<String> columns =
        luck.list(1 + luck.below(2), () -> luck.pick("1", "2", "3", "5", "-1", "-2", "-4"));
    Pattern blank = Pattern.compile(delimited ? "[ \t\r:]*" : "[ \t\r]*");
    Expected expected = new Expected();
    for (String line : Expected.lines(input)) {
      List<String> cells = new ArrayList<>(List.of(line.split(delimited ? ":" : "[ \t]", -1)));
      cells.removeIf(cell -> !delimited && cell.isEmpty());
      List<String> chosen = choose(cells, columns);
      boolean lacking = chosen.size() < columns.size();
      if (blank.matcher(line).matches() && (lacking || chosen.contains(""))) {
        expected.blank++;
      } else if (lacking) {
        expected.missing++;
      } else {
        expected.addFields(
            chosen, field -> columns.size() > 1 ? field.replace("\t", "\\t") : field);
      }
    }
    expected.assertCounted(
        input, luck, (delimited ? "-d : " : "--blanks ") + "-f " + String.join(",", columns));
  }

  @Example
  void trimAppliesToEachJoinedField() {
    Expected expected = new Expected();
    expected.keys.addAll(List.of("a\tb", "a\tb", "\tx", "x\t"));
    expected.assertCounted(" a , b \na,b\n,x\nx,\n", new Choices(1), "-d , -f 1,2 --trim");
  }

  /** Leaves out the columns that the row lacks. */
  static List<String> choose(List<String> cells, List<String> columns) {
    return columns.stream()
        .map(Integer::parseInt)
        .map(column -> column > 0 ? column - 1 : cells.size() + column)
        .filter(index -> index >= 0 && index < cells.size())
        .map(cells::get)
        .toList();
  }

  @Property(tries = 60)
  void numbersAreCountedMissingOrBad(@ForAll long seed) {
    Choices luck = new Choices(seed);
    Expected expected = new Expected();
    expected.header = 1;
    expected.keys.add("1");
    StringBuilder input = new StringBuilder("age\n1\n");
    for (int left = luck.size(20_000); left > 0; left--) {
      String value = luck.pick("", "+", "-", "00") + luck.below(50) + luck.pick("", "", ".0", ".5");
      switch (luck.below(12)) {
        case 0 -> {
          value = luck.pick("-", "?", "NA", "n/a", "Null", "NaN", "None", "#N/A", "\\N");
          expected.missing++;
        }
        case 1 -> {
          value = luck.pick("x", "1 2", "1,5", "--1", ".", "1e", "0x10", "1e999", "Infinity", "1d");
          expected.bad++;
        }
        case 2 -> {
          value = "";
          expected.blank++;
        }
        default -> expected.keys.add(Plain.number(value));
      }
      input.append(luck.pick("", "", " ")).append(value).append(luck.pick("\n", "\r\n", "\t\n"));
    }
    expected.assertCounted(input.toString(), luck, "-N --skip-bad");
  }

  @Property(tries = 30)
  void aBadValueIsFoundOnItsLineWhateverTheCut(@ForAll long seed) {
    Choices luck = new Choices(seed);
    List<String> lines = luck.list(1 + luck.size(100_000), () -> luck.digits(2));
    int index = 1 + luck.below(lines.size() - 1);
    lines.set(index, "4x");
    try (InProcess bigcount = new InProcess()) {
      String file = bigcount.writeLines("ages", lines);
      String words = "count -N " + luck.pick("", "-e") + " --chunk-size " + lines.size() / 2;
      String message = assertThrows(Failure.class, () -> bigcount.run(words, file)).getMessage();
      assertTrue(message.startsWith(file + ", line " + (index + 1) + ": '4x'"), message);
    }
  }
}
