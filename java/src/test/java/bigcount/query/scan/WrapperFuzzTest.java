package bigcount.query.scan;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.Failure;
import bigcount.job.run.InProcess;
import bigcount.support.Choices;
import bigcount.support.Plain;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Known lines are cut into pieces on two streams, and must come back whole after any cut. */
class WrapperFuzzTest {
  private static final String TIME = "2024-03-04T10:00:00.123456789Z";

  /** A line, all its pieces as they are written, and the number of the first one's line. */
  private record Line(String key, String text, String written, int firstLine) {}

  /** A container's log, with its lines in the order in which they end. */
  private static final class Log {
    final StringBuilder file = new StringBuilder();
    final List<Line> lines = new ArrayList<>();

    private final Choices luck;
    private final boolean docker;
    private final Line[] open = new Line[2];
    private final int[] done = new int[2];
    private int written;

    Log(Choices luck, boolean docker) {
      this.luck = luck;
      this.docker = docker;
      // A rare stream keeps its lines open over many blocks.
      int rarity = luck.size(3000);
      int wholeness = luck.size(20);
      write(0, true);
      for (int left = luck.size(6000); left > 0; left--) {
        write(luck.oneIn(rarity) ? 1 : luck.oneIn(5000) ? 1 : 0, !luck.oneIn(wholeness));
      }
      if (open[1] == null || luck.oneIn(2)) {
        write(1, true);
        write(0, true);
      } else {
        // Neither line is ever finished.
        for (int stream = 0; stream < 2; stream++) {
          if (open[stream] != null) {
            piece(stream, open[stream].text.length(), false);
            lines.add(open[stream]);
          }
        }
      }
    }

    private void write(int stream, boolean finishes) {
      if (open[stream] == null) {
        String key = "key-" + luck.below(40);
        String padding = luck.soup(6, "some padding ", "\\\\n", " stdout F ", "\\\",\\\"stream");
        open[stream] =
            new Line(key, "{\"p\":\"" + padding + "\",\"k\":\"" + key + "\"}", "", written + 1);
        done[stream] = 0;
      }
      int length = open[stream].text.length();
      boolean last = finishes || luck.oneIn(4);
      piece(stream, last ? length : done[stream] + luck.below(length - done[stream] + 1), last);
      if (last) {
        lines.add(open[stream]);
        open[stream] = null;
      }
    }

    private void piece(int stream, int end, boolean last) {
      Line record = open[stream];
      String text = record.text.substring(done[stream], end);
      String name = stream == 0 ? "stdout" : "stderr";
      String line = TIME + " " + name + (last ? " F " : " P ") + text + "\n";
      if (docker) {
        String log =
            '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + (last ? "\\n\"" : "\"");
        line =
            luck.oneIn(10)
                ? "{\"stream\": \"%s\", \"log\": %s}\n".formatted(name, log)
                : "{\"log\":%s,\"stream\":\"%s\",\"time\":\"%s\"}\n"
                    .formatted(log, name, TIME.substring(luck.below(3)));
      }
      file.append(line);
      written++;
      done[stream] = end;
      open[stream] = new Line(record.key, record.text, record.written + line, record.firstLine);
    }

    String options() {
      return docker ? "--wrapper docker " : "--wrapper cri ";
    }

    /** Some way of cutting it, and the input to name. */
    List<String> cut(InProcess bigcount) {
      String size = "--chunk-size=" + (1 + file.length() / (1 + luck.below(12)));
      String input =
          luck.oneIn(4) ? bigcount.pipe(file.toString()) : bigcount.write("log", file.toString());
      return List.of(size, "--split=" + luck.pick("ranges", "lines"), input);
    }
  }

  @Property(tries = 60)
  void everyLineIsCountedWhole(@ForAll long seed) {
    Choices luck = new Choices(seed);
    Log log = new Log(luck, luck.oneIn(2));
    boolean wholeLines = luck.oneIn(3);
    boolean greps = luck.oneIn(2);
    Expected expected = new Expected();
    for (Line record : log.lines) {
      if (greps && !record.key.startsWith("key-1")) {
        expected.filtered++;
      } else {
        expected.keys.add(wholeLines ? record.text : record.key);
      }
    }
    String key = wholeLines ? "--unwrap" : log.docker ? "--unwrap -f k" : "-f k";
    expected.assertCounted(log.file.toString(), luck, key + (greps ? " --grep k\":\"key-1" : ""));
  }

  @Property(tries = 60)
  void rowsKeepTheirPiecesTogether(@ForAll long seed) {
    Choices luck = new Choices(seed);
    Log log = new Log(luck, luck.oneIn(2));
    List<Line> kept = new ArrayList<>(log.lines);
    String command = luck.pick("uniq", "sort");
    if (command.equals("sort")) {
      kept.sort(Comparator.comparing(Line::key));
    } else {
      Set<String> seen = new HashSet<>();
      kept.removeIf(record -> !seen.add(record.key));
    }
    try (InProcess bigcount = new InProcess()) {
      String[] cut = log.cut(bigcount).toArray(String[]::new);
      Plain.assertSameText(
          String.join("", kept.stream().map(Line::written).toList()),
          bigcount.output(command + " --rows " + log.options() + "-f k", cut),
          command + List.of(cut));
    }
  }

  @Property(tries = 30)
  void aBadValueIsReportedAtItsFirstPiece(@ForAll long seed) {
    Choices luck = new Choices(seed);
    Log log = new Log(luck, luck.oneIn(2));
    String key = log.lines.get(luck.below(log.lines.size())).key;
    Line first = log.lines.stream().filter(record -> record.key.equals(key)).findFirst().get();
    try (InProcess bigcount = new InProcess()) {
      String file = bigcount.write("log", log.file.toString());
      String options = log.options() + "-f k --where k=" + key;
      String message =
          assertThrows(Failure.class, () -> bigcount.run("median " + options, file)).getMessage();
      assertTrue(message.contains("line " + first.firstLine + ":"), message);
    }
  }
}
