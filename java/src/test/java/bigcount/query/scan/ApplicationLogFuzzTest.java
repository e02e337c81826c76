package bigcount.query.scan;

import bigcount.base.Ascii;
import bigcount.base.Sizes;
import bigcount.job.run.InProcess;
import bigcount.support.Choices;
import bigcount.support.Plain;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Known records of several lines must come back whole, however they are cut and delivered. */
class ApplicationLogFuzzTest {
  private static final String STAMP = "2024-03-04T10:00:00.123456789Z";
  private static final String REQUEST =
      " - - [04/Mar/2024:10:00:00 +0000] \"GET /a HTTP/1.1\" 200 5";

  /** The starts of first lines, with an hour and a level to be filled in. */
  private static final String[] STARTS = {
    "2024-03-04 %s:05:09,120 %-5s ",
    "2024-03-04T%s:05:09.120+01:00 %5s ",
    "2024-03-04 %s:05:09.120 [error handler] %-5s ",
    "2024-03-04 %s:05:09,120 - shop.pay - %s - ",
    "2024/03/04 %s:05:09 [%s] ",
    "[2024-03-04 %s:05:09] [%s]: ",
    "[Mon Mar 04 %s:05:09.123456 2024] [core:%s] ",
    "2024-03-04 %s:05:09.120 CET [71] ann@shop %s:  ",
    "%2$-5s [main] 2024-03-04 %1$s:05:09,120 "
  };

  private static final String[] FURTHER = {
    "\tat shop.Pay.send(Pay.java:7)",
    "Caused by: java.io.IOException",
    "",
    "  File \"a.py\"",
    "ERROR in a",
    "12 rows at 10:00:00"
  };

  /** Its text is what field 0 has, and {@code written} what stands in the file. */
  private record Entry(String hour, String level, String message, String text, String written) {}

  private static List<Entry> entries(Choices luck, String wrapper) {
    List<String> starts = luck.list(1 + luck.below(2), () -> luck.pick(STARTS));
    String end = wrapper.equals("none") ? luck.pick("\n", "\r\n") : "\n";
    int longest = luck.oneIn(8) ? 9000 : 12;
    return luck.list(
        luck.size(luck.oneIn(4) ? 4000 : 200),
        () -> {
          String start = starts.get(luck.below(starts.size()));
          String hour = "1" + luck.below(10);
          String level = luck.pick("INFO", "WARN", "ERROR", "WARNING", "INFORMATION");
          String message = "job " + luck.below(30) + luck.pick("", " got an ERROR");
          String spelled = start.contains("%s] ") ? level.toLowerCase(Locale.ROOT) : level;
          List<String> lines = new ArrayList<>(List.of(start.formatted(hour, spelled) + message));
          lines.addAll(
              luck.list(
                  luck.oneIn(4) ? luck.size(luck.oneIn(50) ? longest : 12) : 0,
                  () -> luck.pick(FURTHER)));
          String written =
              String.join("", lines.stream().map(line -> wrap(line, wrapper, luck) + end).toList());
          return new Entry(hour, level, message, String.join(end, lines), written);
        });
  }

  /** A runtime cuts only long lines, so the first piece has the whole time. */
  private static String wrap(String line, String wrapper, Choices luck) {
    int cut = line.contains("job") && luck.oneIn(10) ? line.length() - 1 : line.length();
    String escaped = line.replace("\"", "\\\"").replace("\t", "\\t");
    return switch (wrapper) {
      case "cri" ->
          STAMP
              + (cut < line.length()
                  ? " stderr P "
                      + line.substring(0, cut)
                      + "\n"
                      + STAMP
                      + " stderr F "
                      + line.substring(cut)
                  : " stderr F " + line);
      case "docker" -> "{\"log\":\"" + escaped + "\\n\",\"stream\":\"stdout\"}";
      case "prefix" -> "\033[36mweb-1  |\033[0m " + line;
      case "timestamps" -> STAMP + " " + line;
      default -> line;
    };
  }

  private static String wrapper(Choices luck) {
    return luck.pick("none", "none", "none", "cri", "docker", "prefix", "timestamps");
  }

  /** Some way of cutting and delivering a log, and the input to name. */
  private static String[] deliver(String log, Choices luck, InProcess bigcount) throws IOException {
    String text =
        luck.oneIn(4) && !log.matches("(?s).*\n\r?\n") ? log.replaceFirst("\r?\n\\z", "") : log;
    if (luck.oneIn(4)) {
      ByteArrayOutputStream packed = new ByteArrayOutputStream();
      try (OutputStream out = new GZIPOutputStream(packed)) {
        out.write(Ascii.bytes(text));
      }
      text = Ascii.text(packed.toByteArray());
    }
    bigcount.limit(1 + luck.below(3), 32 * Sizes.MB);
    return new String[] {
      "--chunk-size=" + (1 + log.length() / (1 + luck.below(12))),
      "--split=" + luck.pick("ranges", "lines"),
      "--jobs=" + (1 + luck.below(4)),
      luck.oneIn(4) ? bigcount.pipe(text) : bigcount.write("log", text)
    };
  }

  private static String written(List<Entry> entries) {
    return String.join("", entries.stream().map(Entry::written).toList());
  }

  @Property(tries = 50)
  void everyRecordIsCountedWhole(@ForAll long seed) throws IOException {
    Choices luck = new Choices(seed);
    List<Entry> entries = entries(luck, wrapper(luck));
    boolean greps = luck.oneIn(2);
    List<String> keys =
        entries.stream()
            .filter(entry -> !greps || entry.text.contains("IOException"))
            .map(
                entry ->
                    String.join(
                        "\t", entry.hour, entry.level, entry.message, "" + entry.text.length()))
            .sorted()
            .toList();
    try (InProcess bigcount = new InProcess()) {
      String[] cut = deliver(written(entries), luck, bigcount);
      boolean wrapped = !entries.get(0).written.startsWith(entries.get(0).text);
      String options = (wrapped ? " --unwrap" : "") + (greps ? " --grep IOException" : "");
      Plain.assertSameText(
          Plain.lines(keys.stream()),
          bigcount.output("sort --log -f hour,level,message,0:length" + options, cut),
          options + List.of(cut) + entries.get(0));
    }
  }

  @Property(tries = 40)
  void rowsKeepTheirLinesTogether(@ForAll long seed) throws IOException {
    Choices luck = new Choices(seed);
    List<Entry> entries = entries(luck, wrapper(luck));
    List<Entry> kept = new ArrayList<>(entries);
    String command = luck.pick("uniq", "sort");
    if (command.equals("sort")) {
      kept.sort(Comparator.comparing(Entry::message));
    } else {
      Set<String> seen = new HashSet<>();
      kept.removeIf(entry -> !seen.add(entry.message));
    }
    try (InProcess bigcount = new InProcess()) {
      String[] cut = deliver(written(entries), luck, bigcount);
      Plain.assertSameText(
          written(kept).replace("\r", ""),
          bigcount.output(command + " --rows --log -f message", cut).replace("\r", ""),
          command + List.of(cut) + entries.get(0));
    }
  }

  @Property(tries = 40)
  void amongRequestsTheyAreNotices(@ForAll long seed) {
    Choices luck = new Choices(seed);
    String wrapper = wrapper(luck);
    Expected expected = new Expected();
    StringBuilder log = new StringBuilder();
    for (Entry entry : entries(luck, wrapper)) {
      List<String> lines = Expected.lines(entry.text + "\n");
      if (lines.size() < 100) {
        log.append(entry.written);
        expected.blank += Collections.frequency(lines, "");
        expected.notices += lines.size() - Collections.frequency(lines, "");
      }
      if (expected.keys.isEmpty() || luck.oneIn(2)) {
        expected.keys.add("192.0.2." + luck.below(9));
        log.append(wrap(expected.keys.get(expected.keys.size() - 1) + REQUEST, wrapper, luck))
            .append('\n');
        if (luck.oneIn(20)) {
          log.append(wrap("Caused by no notice", wrapper, luck)).append('\n');
          expected.bad++;
        }
      }
    }
    expected.assertCounted(log.toString(), luck, "--log --skip-bad");
  }
}
