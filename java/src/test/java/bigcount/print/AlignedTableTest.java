package bigcount.print;

import static org.junit.jupiter.api.Assertions.assertEquals;

import bigcount.base.Scratch;
import bigcount.support.Choices;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The layout of tables, whose cells here are of letters that take none, one or two columns. */
class AlignedTableTest {
  private static final Map<String, Integer> WIDTHS =
      Map.of("a", 1, "é", 1, "e\u0301", 1, "語", 2, "한", 2, "Ａ", 2, "🙂", 2);

  private static List<String> laidOut(List<String> lines, boolean terminal, Path folder) {
    Scratch scratch =
        new Scratch() {
          @Override
          public Path newFile() {
            return newFileIn(folder);
          }

          @Override
          public Path newFileIn(Path place) {
            return place.resolve("spool");
          }
        };
    AlignedTable table = new AlignedTable(scratch, terminal, AlignedTable.NO_CHART);
    for (String line : lines) {
      table.add(StandardCharsets.UTF_8.encode(line + "\n"));
    }
    StringBuilder text = new StringBuilder();
    table.finish(
        bytes -> {
          text.append(bytes);
          bytes.resize(0);
        });
    return text.toString().lines().toList();
  }

  @Test
  void theSecondColumnStartsInOnePlaceInATableLargerThanMemory(@TempDir Path folder) {
    Choices luck = new Choices(1);
    String[] letters = new TreeSet<>(WIDTHS.keySet()).toArray(new String[0]);
    List<String> lines = new ArrayList<>();
    List<String> expected = new ArrayList<>();
    for (int row = 0; row < 40_000; row++) {
      List<String> cell =
          row == 39_000
              ? Collections.nCopies(25, "語")
              : luck.list(luck.below(20), () -> luck.pick(letters));
      int width = cell.stream().mapToInt(WIDTHS::get).sum();
      lines.add(String.join("", cell) + "\trow " + row);
      expected.add(String.join("", cell) + " ".repeat(52 - width) + "row " + row);
    }
    assertEquals(expected, laidOut(lines, false, folder));
  }

  @Test
  void onlyATerminalCutsLongTextAndNothingCutsANumber(@TempDir Path folder) {
    String path = "/" + "語".repeat(100) + "/end";
    String number = "9".repeat(80);
    List<String> lines = List.of("path\tn", path + "\t" + number, "/\t1");
    assertEquals(path + "  " + number, laidOut(lines, false, folder).get(1));
    assertEquals(
        "/" + "語".repeat(19) + "…" + "語".repeat(7) + "/end    " + number,
        laidOut(lines, true, folder).get(1));
  }
}
