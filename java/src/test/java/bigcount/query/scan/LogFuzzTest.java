package bigcount.query.scan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.Failure;
import bigcount.job.run.InProcess;
import bigcount.support.Choices;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Lines are built from known fields, so the reference needs no parser. */
class LogFuzzTest {
  private static final String[] FIELDS = {
    "ip", "time", "day", "hour", "method", "path", "status", "bytes", "referer", "agent", "page",
    "vhost", "user"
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
      String inner = complete ? "%20" : " x";
      fields.put("path", "/" + luck.soup(3, "a", "?q=[1]", "\\\"", "\\\\", inner));
      fields.put("page", fields.get("path").replaceFirst("\\?.*", ""));
      request = fields.get("method") + " " + fields.get("path") + luck.pick(" HTTP/1.1", "");
    }
    fields.put("status", luck.pick("200", "404"));
    String size = luck.pick("-", "0", "12345", "123456789012");
    fields.put("bytes", size.replace('-', '0'));
    String blank = luck.oneIn(8) ? "  " : " ";
    String text =
        String.join(
            blank,
            start(luck, fields, complete),
            "[" + fields.get("time") + "]",
            '"' + request + '"',
            fields.get("status"),
            size);
    if (complete || !luck.oneIn(6)) {
      fields.put("referer", luck.pick("-", "", "https://example.org/\\\" \\\""));
      fields.put("agent", luck.soup(3, "curl/8", " (X11; [en])", "\\\"", "\\\\", "\u00E9"));
      text += " \"%s\" \"%s\"".formatted(fields.get("referer"), fields.get("agent"));
      text += luck.pick("", "", " \"203.0.113.9\" 0.004");
    }
    return new Line(text, fields);
  }

  /** The line up to its user. */
  private static String start(Choices luck, Map<String, String> fields, boolean complete) {
    String client = fields.get("ip");
    fields.put("user", "-");
    if (!complete && luck.oneIn(2)) {
      return client + " - -";
    }
    if (luck.oneIn(4)) {
      client =
          (client.contains(":") ? "[" + client + "]" : client) + ":" + luck.pick("80", "50001");
    } else if (luck.oneIn(4) && !client.endsWith("org")) {
      client += luck.pick(", 10.0.0.1", ",10.0.0.1, ::2");
    }
    if (complete || luck.oneIn(3)) {
      fields.put("vhost", "www.example.org");
      client = "www.example.org" + luck.pick(" ", ":443 ") + client;
    }
    fields.put("user", luck.pick("-", "ann", "Ann Lee", "\"\"", "a [b] c"));
    String prefix =
        luck.pick(
            "",
            "",
            "\0\0\0",
            "May  9 10:00:00 web1 nginx: ",
            "<190>May 11 10:00:00 192.0.2.99 httpd[71]: ",
            "2022-05-11T10:00:00.5+02:00 web1 nginx[7]: ",
            "<190>1 2022-05-11T10:00:00Z web1 nginx 7 - [meta n=\"1\"] ");
    return prefix + client + " - " + fields.get("user");
  }

  @Property(tries = 60)
  void everyFieldIsFound(@ForAll long seed) {
    Choices luck = new Choices(seed);
    String field = luck.pick(FIELDS);
    List<Line> lines = luck.list(luck.size(2000), () -> line(luck, false));
    lines.add(line(luck, true));
    String day = luck.oneIn(2) ? lines.get(lines.size() - 1).fields.get("day") : null;
    Expected expected = new Expected();
    String wrapper = luck.pick("", "", "2022-05-11T10:00:00.5Z stdout F ", "web-1  | ");
    StringBuilder input = new StringBuilder();
    for (Line line : lines) {
      input.append(wrapper).append(line.text).append(luck.pick("\n", "\r\n"));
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

  @Property(tries = 150)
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
          bigcount.output("uniq --log-format combined --skip-bad -f " + field, file),
          field + " of " + line.text);
    }
  }

  @Property(tries = 40)
  void mangledLinesAreAllAccountedFor(@ForAll long seed) {
    Choices luck = new Choices(seed);
    assertAccountedFor(
        luck.list(500, () -> line(luck, false).text),
        luck,
        "--log-format combined -f " + luck.pick(FIELDS));
  }

  /**
   * Mangles the lines, each of which must then be counted or skipped. A colour code keeps a line
   * off the quick lane, and must change nothing.
   */
  static void assertAccountedFor(List<String> lines, Choices luck, String options) {
    List<String> mangled = lines.stream().map(line -> mangle(line, luck)).toList();
    List<String> coloured = mangled.stream().map(line -> "\033[0m" + line).toList();
    try (InProcess bigcount = new InProcess()) {
      String file = bigcount.writeLines("log", mangled);
      List<String> notices = bigcount.run("count --skip-bad --stats " + options, file).notices();
      String read = "records: " + lines.size() + " read";
      assertTrue(notices.stream().anyMatch(line -> line.startsWith(read)), notices::toString);
      String command = "count --skip-bad --wrapper none " + options;
      assertEquals(
          bigcount.output(command, bigcount.writeLines("coloured", coloured)),
          bigcount.output(command, file),
          options);
    }
  }

  @Property(tries = 100)
  void aColumnTooManyOrTooFewNeverGivesOneFieldForAnother(@ForAll long seed) {
    Choices luck = new Choices(seed);
    List<String> names =
        List.of("ip", "", "", "time", "path", "status", "bytes", "referer", "agent");
    List<String> values =
        List.of(
            "192.0.2.1",
            "",
            "",
            "11/May/2022:10:05:09 +0000",
            "/a",
            "404",
            "512",
            "http://a.example/",
            "curl/8");
    List<String> columns =
        new ArrayList<>(
            List.of(
                "192.0.2.1",
                "-",
                "-",
                "[" + values.get(3) + "]",
                "\"GET /a HTTP/1.1\"",
                "404",
                "512",
                "\"http://a.example/\"",
                "\"curl/8\""));
    int place = luck.below(columns.size());
    if (luck.oneIn(3)) {
      columns.remove(Math.max(1, place));
    } else {
      columns.add(place, luck.pick("10.0.0.1", "200", "0.004", "-", "\"-\"", "\"b.example\""));
    }
    String line = String.join(" ", columns);
    String field = luck.pick("ip", "time", "path", "status", "bytes", "referer", "agent");
    try (InProcess bigcount = new InProcess()) {
      String file = bigcount.write("log", line + "\n");
      assertEquals(
          values.get(names.indexOf(field)) + "\n",
          bigcount.output("uniq --log -f " + field, file),
          line);
    } catch (Failure refusal) {
      assertTrue(
          refusal.getMessage().contains("--log-format") || field.equals("agent"),
          refusal::getMessage);
    }
  }

  @Property(tries = 60)
  void aServersFormatGivesEachValueBack(@ForAll long seed) {
    Choices luck = new Choices(seed);
    // The field, nginx's words, Apache's words, and pairs of what is written and what it means.
    String[][] kinds = {
      {"ip", "$remote_addr", "%a", "192.0.2.1", "192.0.2.1", "[::1]:80", "::1"},
      {"day", "[$time_local]", "%t", "[11/May/2022:10:05:09 +0000]", "2022-05-11"},
      {
        "page",
        "\"$request\"",
        "\"%r\"",
        "\"GET /a?b HTTP/1.1\"",
        "/a",
        "\"GET /\\\" |\"",
        "/\\\" |"
      },
      {"status", "${status}", "%>s", "200", "200", "404", "404"},
      {"bytes", "$body_bytes_sent", "%b", "-", "0", "512", "512"},
      {"vhost", "$host", "%v", "a.example", "a.example", "b.example:80", "b.example"},
      {"agent", "\"$http_user_agent\"", "\"%400{User-Agent}i\"", "\"a | b\"", "a | b", "\"-\"", "-"}
    };
    List<String[]> order = new ArrayList<>(List.of(kinds));
    Collections.shuffle(order, new Random(seed));
    String[] wanted = order.get(luck.below(order.size()));
    String separator = luck.pick(" ", "|", "\t", " - ");
    int server = 1 + luck.below(2);
    String format = String.join(separator, order.stream().map(kind -> kind[server]).toList());
    Expected expected = new Expected();
    StringBuilder input = new StringBuilder();
    for (int left = luck.size(300); left > 0; left--) {
      List<String> written = new ArrayList<>();
      for (String[] kind : order) {
        int pair = 3 + 2 * luck.below((kind.length - 3) / 2);
        written.add(kind[pair]);
        if (kind == wanted) {
          expected.keys.add(kind[pair + 1]);
        }
      }
      input.append(String.join(separator, written)).append('\n');
    }
    String pasted =
        server == 1
            ? "log_format main '" + format + "';"
            : "LogFormat \"" + format.replace("\"", "\\\"").replace("\t", "\\t") + "\" main";
    expected.assertCounted(
        input.toString(), luck, "-f " + wanted[0], "--log-format", luck.pick(format, pasted));
  }

  @Property(tries = 40)
  void aW3cLogIsReadByItsFieldsLine(@ForAll long seed) {
    Choices luck = new Choices(seed);
    List<String> names = new ArrayList<>(List.of("date", "time", "c-ip", "cs(User-Agent)", "x-a"));
    Collections.shuffle(names, new Random(seed));
    String separator = luck.pick(" ", "\t");
    String directives = "#Version: 1.0\n#Fields: " + String.join(" ", names) + "\r\n";
    String field = luck.pick("ip", "C-IP", "hour", "agent");
    Expected expected = new Expected();
    StringBuilder input = new StringBuilder();
    for (int left = luck.size(1000); left > 0; left--) {
      if (input.isEmpty() || luck.oneIn(20)) {
        input.append(directives);
        expected.header += 2;
      }
      String hour = "1" + luck.below(10);
      String ip = "192.0.2." + luck.below(5);
      String agent = luck.pick("-", "curl/8", "a \"b\" c");
      String written = agent.contains(" ") ? '"' + agent.replace("\"", "\"\"") + '"' : agent;
      Map<String, String> cells =
          Map.of(
              "date",
              "2022-05-11",
              "time",
              hour + ":00:09",
              "c-ip",
              ip,
              "cs(User-Agent)",
              written,
              "x-a",
              luck.pick("7", "\"x y\""));
      input.append(String.join(separator, names.stream().map(cells::get).toList())).append('\n');
      expected.keys.add(field.equals("hour") ? hour : field.equals("agent") ? agent : ip);
    }
    expected.assertCounted(input.toString(), luck, luck.pick("", "--log ") + "-f " + field);
  }

  private static String mangle(String text, Choices luck) {
    int from = luck.below(text.length());
    int to = Math.min(text.length(), from + luck.size(200) - 1);
    return text.substring(0, from)
        + luck.soup(2, " ", "\"", "[", "]", "\\", "-")
        + text.substring(to);
  }
}
