package bigcount.bench;

import java.io.IOException;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Times bigcount beside its peers. See {@link Settings#USAGE}. */
public final class Bench {
  private Bench() {}

  public static void main(String[] args) throws IOException, InterruptedException, SQLException {
    try {
      System.exit(run(new Settings(args)) ? 0 : 1);
    } catch (BenchFailure failure) {
      System.err.println("bench: " + failure.getMessage());
      System.exit(2);
    }
  }

  private static boolean run(Settings settings)
      throws IOException, InterruptedException, SQLException {
    if (settings.help) {
      System.out.print(Settings.USAGE);
      return true;
    }
    List<Case> rows = Cases.all().stream().filter(settings::selects).toList();
    if (rows.isEmpty()) {
      throw new BenchFailure("no case matches " + settings.names + "; see --list");
    }
    if (settings.list) {
      for (Case row : rows) {
        System.out.printf("%-24s %s%n", row.name(), row.ours().command());
        row.peers()
            .forEach(
                peer ->
                    System.out.printf(
                        "%24s %s%n",
                        peer.role().name().toLowerCase(Locale.ROOT) + ":", peer.shown()));
      }
      return true;
    }
    Workshop workshop = new Workshop(settings.data);
    Ledger ledger = new Ledger(settings);
    boolean sound = !settings.measure || measure(rows, settings, workshop, ledger);
    if (settings.publish) {
      new Publisher(settings, workshop, ledger).publish();
    }
    return sound;
  }

  private static boolean measure(
      List<Case> rows, Settings settings, Workshop workshop, Ledger ledger)
      throws IOException, InterruptedException {
    Stock stock = new Stock(settings, workshop);
    Referee referee = new Referee(settings, workshop, stock);
    Map<String, Double> ratios = new TreeMap<>();
    for (int i = 0; i < rows.size(); i++) {
      Case row = rows.get(i);
      stock.keepOnly(textOf(rows.subList(i, rows.size())));
      try {
        Referee.Verdict verdict = referee.judge(row);
        ledger.put(verdict.result());
        System.out.println(line(row, verdict.result()));
        if (settings.beside != null) {
          ratios.put(row.name(), verdict.besideSeconds() / verdict.result().seconds());
          System.out.printf(
              "%-24s %8s %9s%s%n",
              "  the other build",
              Units.seconds(verdict.besideSeconds()),
              Units.ratio(ratios.get(row.name())),
              verdict.besideAgrees() ? "" : " (its answer differs)");
        }
      } catch (BenchFailure failure) {
        ledger.put(Result.failure(row.name(), settings.seed));
        System.out.printf("%-24s FAILED: %s%n", row.name(), failure.getMessage());
      }
    }
    stock.keepOnly("");
    long failed = rows.stream().filter(row -> ledger.of(row).failed()).count();
    long met = rows.stream().filter(row -> ledger.of(row).meets(row)).count();
    System.out.println(
        rows.size() + " run, " + (settings.peers ? met + " on target, " : "") + failed + " failed");
    if (settings.peers) {
      System.out.println(
          Publisher.meanOf(
              rows.stream().filter(row -> row.name().startsWith(VariedCases.PREFIX)).toList(),
              ledger));
    }
    if (!ratios.isEmpty()) {
      System.out.println(summary(ratios));
    }
    return failed == 0;
  }

  private static String summary(Map<String, Double> ratios) {
    double mean = Math.exp(ratios.values().stream().mapToDouble(Math::log).average().orElseThrow());
    Map.Entry<String, Double> lowest =
        Collections.min(ratios.entrySet(), Map.Entry.comparingByValue());
    return "the other build's time divided by this one's: %s in the geometric mean, and at least %s (%s)"
        .formatted(Units.ratio(mean), Units.ratio(lowest.getValue()), lowest.getKey());
  }

  private static String textOf(List<Case> rows) {
    return rows.stream()
        .flatMap(row -> row.programs().stream())
        .map(Program::text)
        .collect(Collectors.joining(" "));
  }

  private static String line(Case row, Result result) {
    String ours =
        "%-24s %8s %9s  tmp %-8s"
            .formatted(
                row.name(),
                Units.seconds(result.seconds()),
                Units.memory(result.peak().memory()),
                Units.size(result.peak().disk()));
    Result.Peer peer = result.peer();
    String race =
        !result.hasPeer()
            ? ""
            : " %-20s %8s %6s, target %s:"
                .formatted(
                    peer.name(),
                    Units.seconds(peer.seconds()),
                    Units.ratio(result.ratio()),
                    Units.ratio(row.target()));
    return ours
        + race
        + " "
        + result.verdict(row)
        + (peer.note().isEmpty() ? "" : " (" + peer.note() + ")");
  }
}
