package bigcount.read;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.run.InProcess;
import bigcount.support.Choices;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Lines are built from known fields, so the reference needs no parser. */
class LogFuzzTest {
  private static final String[] FIELDS = {
    "ip", "time", "day", "hour", "method", "path", "status", "bytes", "referer", "agent"
  };

  private record Line(String text, Map<String, String> fields) {}

  private static Line line(Choices luck, boolean complete) {
    Map<String, String> fields = new HashMap<>();
    fields.put("ip", luck.pick("192.0.2." + luck.below(9), "2001:db8::1", "::1", "a.example.org"));
    String day = luck.pick("09", "11");
    boolean may = complete || luck.oneIn(2);
    fields.put("day", (may ? "2022-05-" : "2022-12-") + day);
    fields.put("hour", "1" + luck.below(10));
    fields.put(
        "time", day + (may ? "/May" : "/Dec") + "/2022:" + fields.get("hour") + ":05:09 -0700");
    String request = luck.pick("-", "", "\\x16\\x03\\x01", "\\\"");
    if (complete || !luck.oneIn(6)) {
      fields.put("method", luck.pick("GET", "POST", "M-SEARCH"));
      // Cut behind a blank of its own, a path would look whole.
      String blank = complete ? "%20" : " x";
      fields.put("path", "/" + luck.soup(3, "a", "?q=[1]", "\\\"", "\\\\", blank));
      request = fields.get("method") + " " + fields.get("path") + luck.pick(" HTTP/1.1", "");
    }
    fields.put("status", luck.pick("200", "404"));
    fields.put("bytes", luck.pick("-", "0", "12345"));
    String text =
        luck.pick("", "", "", "www.example.org:443 ")
            + fields.get("ip")
            + luck.pick(" - - [", " - - [", " - ann [", " - Ann Lee [", " - \"\" [")
            + "%s] \"%s\" %s %s"
                .formatted(fields.get("time"), request, fields.get("status"), fields.get("bytes"));
    if (complete || !luck.oneIn(6)) {
      fields.put("referer", luck.pick("-", "", "https://example.org/\\\" \\\""));
      fields.put("agent", luck.soup(3, "curl/8", " (X11; [en])", "\\\"", "\\\\", "\u00E9"));
      text += " \"%s\" \"%s\"".formatted(fields.get("referer"), fields.get("agent"));
      text += luck.pick("", "", " \"203.0.113.9\" 0.004");
    }
    return new Line(text, fields);
  }

  @Property(tries = 100, seed = "1")
  void everyFieldIsFound(@ForAll long seed) {
    Choices luck = new Choices(seed);
    String field = luck.pick(FIELDS);
    List<Line> lines = luck.list(luck.size(2000), () -> line(luck, false));
    lines.add(line(luck, true));
    String day = luck.oneIn(2) ? lines.get(lines.size() - 1).fields.get("day") : null;
    Expected expected = new Expected();
    StringBuilder input = new StringBuilder();
    for (Line line : lines) {
      input.append(line.text).append(luck.pick("\n", "\r\n"));
      if (day != null && !day.equals(line.fields.get("day"))) {
        expected.filtered++;
      } else if (line.fields.containsKey(field)) {
        expected.keys.add(line.fields.get(field));
      } else {
        expected.missing++;
      }
      if (luck.oneIn(30)) {
        input.append(luck.pick("oops\n", "[error] client denied\n", "PHP Warning: in a [b] c\n"));
        expected.bad++;
      }
    }
    expected.assertCounted(
        input.toString(),
        luck,
        "--log --skip-bad -f " + field + (day == null ? "" : " --day " + day));
  }

  @Property(tries = 150, seed = "2")
  void aLineCutShortGivesItsWholeFieldOrNone(@ForAll long seed) {
    Choices luck = new Choices(seed);
    Line line = line(luck, true);
    // A size that is cut short looks like a smaller one at the end of a common log's line.
    String field = luck.pick(FIELDS).replace("bytes", "ip");
    StringBuilder input = new StringBuilder();
    for (int length = 1; length <= line.text.length(); length++) {
      input.append(line.text, 0, length).append('\n');
    }
    try (InProcess bigcount = new InProcess()) {
      String file = bigcount.write("log", input.toString());
      assertEquals(
          line.fields.get(field) + "\n",
          bigcount.output("uniq --log --skip-bad -f " + field, file),
          field + " of " + line.text);
    }
  }

  @Property(tries = 60, seed = "3")
  void mangledLinesAreAllAccountedFor(@ForAll long seed) {
    Choices luck = new Choices(seed);
    List<String> lines = luck.list(500, () -> mangle(line(luck, false).text, luck));
    try (InProcess bigcount = new InProcess()) {
      String file = bigcount.writeLines("log", lines);
      List<String> notices =
          bigcount.run("count --log --skip-bad --stats -f " + luck.pick(FIELDS), file).notices();
      assertTrue(
          notices.stream().anyMatch(line -> line.startsWith("records: 500 read")),
          notices::toString);
    }
  }

  private static String mangle(String text, Choices luck) {
    int from = luck.below(text.length());
    int to = Math.min(text.length(), from + luck.size(200) - 1);
    return text.substring(0, from)
        + luck.soup(2, " ", "\"", "[", "]", "\\", "-")
        + text.substring(to);
  }
}
