package bigcount.command;

import bigcount.base.Sizes;
import bigcount.job.run.InProcess;
import bigcount.support.Choices;
import bigcount.support.Plain;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** One input, read under the default plan, or with a random cut, number of jobs and budget. */
final class Trial implements AutoCloseable {
  final Choices luck;
  final InProcess bigcount = new InProcess();
  final boolean numeric;
  final String file;

  /** The input's lines, and the key of each as it is printed. */
  final List<String> lines;

  final List<String> keys;
  final TreeMap<String, Long> counts;

  private final KeyDistribution shape;
  private final String options;
  private final boolean hasZeros;
  private String context;
  private final Map<String, String> printed = new HashMap<>();
  private final Map<String, BigDecimal> values = new HashMap<>();

  Trial(KeyDistribution shape, long seed, int mostKeys, boolean numeric) {
    this.shape = shape;
    this.numeric = numeric;
    luck = new Choices(seed);
    lines = shape.keys(luck, luck.oneIn(4) ? luck.size(100) : 1 + luck.below(mostKeys));
    hasZeros = String.join("", shape.keys(new Choices(1), 100)).indexOf(0) >= 0;
    keys = keysOf(lines);
    counts = Plain.counts(keys, order());
    file = bigcount.writeLines("input", lines);
    context = " on %d keys of %s, ".formatted(keys.size(), shape);
    options = (numeric ? " -N" : "") + (luck.oneIn(4) ? choosePlannersWay() : chooseLimits());
  }

  /** Returns the options: none, or only those for many more jobs than cores. */
  private String choosePlannersWay() {
    bigcount.keepPlan();
    context += "as planned";
    return luck.oneIn(3) ? " --split ranges -j " + manyJobs() : "";
  }

  /** Sets limits that force spills, and returns the options that cut the input small. */
  private String chooseLimits() {
    int threads = luck.oneIn(8) ? manyJobs() : 1 + luck.below(3);
    long memory =
        Math.max(shape.leastMemory(), luck.oneIn(6) ? 32 * Sizes.MB : 8000L << luck.below(6));
    bigcount.limit(threads, memory);
    bigcount.spreadOver(luck.size(200));
    context += "%d threads of %d bytes".formatted(threads, memory);
    long bytes = lines.stream().mapToLong(line -> line.length() + 1).sum();
    return " --chunk-size " + (1 + bytes / luck.size(30));
  }

  private int manyJobs() {
    return 16 + luck.below(49);
  }

  /** Numbers are text too, and then sort as text does. */
  static Trial of(KeyDistribution shape, long seed, int mostKeys) {
    return new Trial(shape, seed, mostKeys, shape.numbers && seed % 3 != 0);
  }

  List<String> keysOf(List<String> someLines) {
    return numeric
        ? someLines.stream().map(line -> printed.computeIfAbsent(line, Plain::number)).toList()
        : someLines;
  }

  BigDecimal value(String key) {
    return values.computeIfAbsent(key, BigDecimal::new);
  }

  Comparator<String> order() {
    return numeric ? Comparator.comparing(this::value) : Comparator.naturalOrder();
  }

  /** Lines of the same shape, some of them from the input. */
  List<String> otherLines() {
    List<String> others = shape.keys(luck, lines.size());
    others.replaceAll(line -> luck.oneIn(3) ? lines.get(luck.below(lines.size())) : line);
    return others;
  }

  InProcess.Run run(String command, String... files) {
    // A few random keys with zero bytes can look like UTF-16 or UTF-32.
    String encoding = hasZeros && !command.startsWith("merge") ? " --encoding UTF-8" : "";
    return bigcount.run(
        command + encoding + options, files.length == 0 ? new String[] {file} : files);
  }

  void assertPrints(Stream<?> rows, String command, String... files) {
    assertText(rows, run(command, files).out(), command);
  }

  void assertText(Stream<?> rows, String actual, String command) {
    Plain.assertSameText(Plain.lines(rows), actual, command + options + context);
  }

  @Override
  public void close() {
    bigcount.close();
  }
}
