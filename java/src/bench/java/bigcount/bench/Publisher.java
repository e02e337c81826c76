package bigcount.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Collectors;

/** Rewrites the benchmark's part of results/README.md, and the chart beside it. */
final class Publisher {
  private static final String BEGIN = "<!-- bench:begin -->";
  private static final String END = "<!-- bench:end -->";
  private static final String SMALL = "small/";

  private static final String TABLE_HEAD =
      """
      | Case | Command | Input | Cap | Time | Peak memory | Temporary disk | Fastest peer | Ratio |
      |---|---|---|---|--:|--:|--:|---|--:|
      """;
  private static final List<String> VERSION_COMMANDS =
      List.of(
          "bigcount --version",
          "sort --version",
          "grep --version",
          "mawk -W version",
          "datamash --version",
          "parallel --version");

  private final Settings settings;
  private final Workshop workshop;
  private final Ledger ledger;
  private final List<Case> rows;

  Publisher(Settings settings, Workshop workshop, Ledger ledger) {
    this.settings = settings;
    this.workshop = workshop;
    this.ledger = ledger;
    rows = Cases.all().stream().filter(ledger::has).toList();
  }

  void publish() throws IOException, InterruptedException, SQLException {
    if (rows.isEmpty()) {
      throw new BenchFailure("nothing is measured yet for this JDK and scale; leave out --no-run");
    }
    Path readme = Settings.REPO.resolve("results/README.md");
    String old = Files.exists(readme) ? Files.readString(readme) : BEGIN + END + "\n";
    int begin = old.indexOf(BEGIN);
    int end = old.indexOf(END);
    if (begin < 0 || end < begin) {
      throw new BenchFailure("results/README.md needs " + BEGIN + " and then " + END);
    }
    String part =
        String.join(
            "\n",
            BEGIN,
            "\n![The fastest peer's time divided by bigcount's](speed.svg)\n",
            table(),
            smallInputs() + machine(),
            "");
    Files.writeString(readme, old.substring(0, begin) + part + old.substring(end));
    Files.writeString(readme.resolveSibling("speed.svg"), Chart.draw(shown(), ledger));
  }

  private String table() {
    return TABLE_HEAD + shown().stream().map(this::tableRow).collect(Collectors.joining());
  }

  /** The small cases are summed up in a line, and the curve is for the benchmark's own output. */
  private List<Case> shown() {
    return rows.stream()
        .filter(row -> !row.name().startsWith(SMALL) && !row.name().startsWith(CurveCases.PREFIX))
        .toList();
  }

  private String smallInputs() {
    StringBuilder text = new StringBuilder();
    for (boolean jar : new boolean[] {false, true}) {
      List<Case> small =
          rows.stream()
              .filter(row -> row.name().startsWith(SMALL) && row.name().contains("jar") == jar)
              .toList();
      DoubleSummaryStatistics seconds =
          small.stream().mapToDouble(row -> ledger.of(row).seconds()).summaryStatistics();
      if (!small.isEmpty()) {
        String longest = Units.seconds(seconds.getMax());
        text.append(
            "- On 1,000 lines, %s %s, where an empty Java program takes %s.\n"
                .formatted(
                    jar ? "the bare jar takes" : "the scripts take",
                    small.size() == 1
                        ? longest
                        : Units.seconds(seconds.getMin()) + " to " + longest,
                    Units.seconds(ledger.of(small.get(0)).peer().seconds())));
      }
    }
    return text.toString();
  }

  private String tableRow(Case row) {
    Result result = ledger.of(row);
    boolean timed = !result.failed();
    String note = result.peer().note().isEmpty() ? "" : " (" + result.peer().note() + ")";
    String peer =
        result.hasPeer() ? result.peer().name() + " " + Units.seconds(result.peer().seconds()) : "";
    String command = row.ours().command().replace(" -m $CAP", "").replace("$CAP", row.cap());
    List<String> cells =
        List.of(
            row.name(),
            "`" + command.replace("|", "\\|") + "`",
            result.input(),
            row.cap(),
            timed ? Units.seconds(result.seconds()) : "failed",
            timed ? Units.memory(result.peak().memory()) : "",
            timed ? Units.size(result.peak().disk()) : "",
            peer + note,
            result.hasPeer() ? Units.ratio(result.ratio()) : "");
    return "| " + String.join(" | ", cells) + " |\n";
  }

  private String machine() throws IOException, InterruptedException, SQLException {
    List<String> versions =
        new ArrayList<>(List.of("Java " + Runtime.version(), "DuckDB " + DuckDbQuery.version()));
    for (String command : VERSION_COMMANDS) {
      versions.add(workshop.ask(command));
    }
    versions.removeIf(String::isEmpty);
    String processor = workshop.ask("lscpu | sed -n 's/^ *Model name: *//p'");
    String memory =
        workshop.ask("awk '/^MemTotal/ { printf \"%.0f\", $2 / 1048576 }' /proc/meminfo");
    String seeds =
        rows.stream()
            .map(row -> Long.toString(ledger.of(row).seed()))
            .distinct()
            .collect(Collectors.joining(", "));
    return """
        - Machine: %s cores (%s), %s GiB, %s.
        - Versions: %s.
        - Data: seed %s, scale %s.
        """
        .formatted(
            Settings.CORES,
            (System.getProperty("os.arch") + " " + processor).strip(),
            memory,
            System.getProperty("os.name"),
            String.join("; ", versions),
            seeds,
            Units.digits(settings.scale, 6));
  }
}
