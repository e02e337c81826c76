package bigcount.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Each case's latest result. Other JDKs, other scales and runs without peers have their own files.
 */
final class Ledger {
  private final Path file;
  private final Map<String, Result> results = new TreeMap<>();

  Ledger(Settings settings) throws IOException {
    String scale = settings.scale == 1 ? "" : "-scale" + Units.digits(settings.scale, 6);
    String name = "jdk" + Runtime.version().feature() + scale + (settings.peers ? "" : "-no-peers");
    file = Settings.REPO.resolve("results/bench/" + name + ".tsv");
    if (Files.exists(file)) {
      Files.readAllLines(file).stream()
          .skip(1)
          .map(Result::parse)
          .forEach(result -> results.put(result.name(), result));
    }
  }

  boolean has(Case row) {
    return results.containsKey(row.name());
  }

  Result of(Case row) {
    return results.get(row.name());
  }

  void put(Result result) throws IOException {
    results.put(result.name(), result);
    List<String> lines = new ArrayList<>(List.of(Result.HEADER));
    results.values().forEach(each -> lines.add(each.toLine()));
    Files.createDirectories(file.getParent());
    Files.write(file, lines);
  }
}
