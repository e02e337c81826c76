package bigcount.print.report;

import static org.junit.jupiter.api.Assertions.assertEquals;

import bigcount.support.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The lines of the leading keys on a report's page. */
class LeadingKeysTest {
  private static final Pattern LINE =
      Pattern.compile("<path class=k(\\d) d=\"([^\"]*)\"><title>(.*)</title>");
  private static final Pattern POINT = Pattern.compile("([ML])[\\d.]+ ([\\d.]+)");
  private static final List<Integer> DAYS = List.of(10, 11, 12, 15, 16);

  /** Key 0 is the rarest. On some days a key has no record. */
  private static int count(int key, int day) {
    return (key + day) % 7 == 0 ? 0 : 20 * key + day * key % 5 + 1;
  }

  @Test
  void eachLineFollowsItsKeyAndBreaksWhereDaysAreMissing(@TempDir Path folder) throws IOException {
    StringBuilder records = new StringBuilder();
    Map<String, List<Integer>> counts = new HashMap<>();
    for (int key = 0; key < 9; key++) {
      for (int day : DAYS) {
        records.append(("2024-03-" + day + " <b>" + key + "\n").repeat(count(key, day)));
        counts.computeIfAbsent("&lt;b&gt;" + key, name -> new ArrayList<>()).add(count(key, day));
      }
    }
    Path input = Files.writeString(folder.resolve("input"), records);
    String page =
        new Shell(folder)
            .output(
                "bigcount report -f 2 --by 1 -o out '" + input + "' >answer; cat out/report.html");
    Map<String, String> drawn = new TreeMap<>();
    for (Matcher line = LINE.matcher(page); line.find(); ) {
      StringBuilder pens = new StringBuilder();
      List<Integer> values = new ArrayList<>();
      for (Matcher point = POINT.matcher(line.group(2)); point.find(); ) {
        pens.append(point.group(1));
        // The axis ends at 200, and places on it are percentages from the top.
        values.add((int) Math.round(200 - 2 * Double.parseDouble(point.group(2))));
      }
      assertEquals("MLLML", pens.toString());
      assertEquals(counts.get(line.group(3)), values);
      drawn.put(line.group(1), line.group(3));
    }
    List<String> leading = new ArrayList<>(counts.keySet());
    leading.sort(
        Comparator.comparing(key -> -counts.get(key).stream().mapToInt(count -> count).sum()));
    assertEquals(leading.subList(0, 6), new ArrayList<>(drawn.values()));
  }
}
