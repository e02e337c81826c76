package bigcount.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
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
      | Case | Command | Input | Time | Peak memory | Fastest peer | Ratio |
      |---|---|--:|--:|--:|--:|--:|
      """;
  private static final String PUBLIC = "groups/(h2o|weather).*";
  private static final String LARGEST = "main/ages.*|large/[a-z]+";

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
    List<Case> varied = named(VariedCases.PREFIX + ".*");
    String part =
        String.join(
            "\n",
            BEGIN,
            "\n## Everyday jobs\n",
            meanOf(varied, ledger),
            "\n![The fastest peer's time divided by bigcount's](speed.svg)\n",
            table(varied),
            "## The public benchmarks\n",
            "These are the group-by questions of H2O's db-benchmark and the One Billion Row Challenge, on generated data.\n",
            table(named(PUBLIC)),
            "## The main job, and inputs of 10 GB\n",
            table(named(LARGEST)),
            smallInputs() + machine(),
            "");
    Files.writeString(readme, old.substring(0, begin) + part + old.substring(end));
    Files.writeString(readme.resolveSibling("speed.svg"), Chart.draw(varied, ledger));
  }

  /** A sentence with the geometric mean of the ratios; empty if there is none. */
  static String meanOf(List<Case> cases, Ledger ledger) {
    DoubleSummaryStatistics logs =
        cases.stream()
            .map(ledger::of)
            .filter(Result::hasPeer)
            .mapToDouble(result -> Math.log(result.ratio()))
            .summaryStatistics();
    return logs.getCount() == 0
        ? ""
        : "The geometric mean of these %d ratios is %s."
            .formatted(logs.getCount(), Units.ratio(Math.exp(logs.getAverage())));
  }

  private List<Case> named(String pattern) {
    return rows.stream().filter(row -> row.name().matches(pattern)).toList();
  }

  private String table(List<Case> shown) {
    return TABLE_HEAD + shown.stream().map(this::tableRow).collect(Collectors.joining());
  }

  private String smallInputs() {
    List<Case> small = named(SMALL + ".*");
    String times =
        small.stream()
            .map(row -> row.shortName() + " " + Units.seconds(ledger.of(row).seconds()))
            .collect(Collectors.joining(", "));
    return small.isEmpty()
        ? ""
        : "- On 1,000 lines: %s. An empty Java program takes %s.\n"
            .formatted(times, Units.seconds(ledger.of(small.get(0)).peer().seconds()));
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
            row.shortName(),
            "`" + command.replace("|", "\\|") + "`",
            result.input(),
            timed ? Units.seconds(result.seconds()) : "failed",
            timed ? Units.memory(result.peak().memory()) : "",
            peer + note,
            result.hasPeer() ? Units.ratio(result.ratio()) : "");
    return "| " + String.join(" | ", cells) + " |\n";
  }

  private String machine() throws IOException, InterruptedException, SQLException {
    List<String> versions =
        List.of(
            "Java " + Runtime.version(),
            "DuckDB " + DuckDbQuery.version(),
            workshop.ask("bigcount --version"));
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
