package bigcount.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;

/** The command line. */
final class Settings {
  static final String USAGE =
      """
      usage: java/src/bench/run [OPTIONS] [REGEX]

      Times the cases whose names hold a match for REGEX beside their peers. The default is
      'varied/|groups/', and . is all.
      JAVA_HOME selects the JDK. Exit status 1 means a failed case or a wrong answer.

        --list       print the cases with their peers' commands, and stop
        --tuned      only the jobs that have been tuned, and that no change may slow down
        --beside DIR also time the build of bigcount in DIR, in turns with this one, and end with
                     the geometric mean of the ratios; with --no-peers, it is the only comparison
        --scale X    multiply the big inputs' sizes by X; 0.01 is a smoke test
        --seed N     seed of the data (default 1)
        --runs N     best of N runs (default 3); a peer slower than 3 s runs once, as does bigcount past 10 s
        --data DIR   keep inputs in DIR/bigcount-bench (default $TMPDIR, else /var/tmp)
        --no-peers   time bigcount alone; answers are then not checked against a peer
        --publish    rewrite the table in results/README.md and draw results/speed.svg
        --no-run     measure nothing; with --publish, use the figures in results/bench
      """;
  static final Path REPO = Path.of(System.getProperty("bench.repo"));
  static final int CORES = Runtime.getRuntime().availableProcessors();

  /** Below this, too few integers repeat to fill a top ten, which one peer's query relies on. */
  private static final double SMALLEST_SCALE = 0.01;

  Pattern names = Pattern.compile("varied/|groups/");
  double scale = 1;
  long seed = 1;
  int runs = 3;
  Path data = Path.of(System.getenv().getOrDefault("TMPDIR", "/var/tmp"));
  boolean peers = true;
  boolean measure = true;
  boolean publish;
  boolean list;

  /** Null unless another build is timed too. */
  Path beside;

  boolean help;

  Settings(String[] args) {
    for (Iterator<String> words = List.of(args).iterator(); words.hasNext(); ) {
      String word = words.next();
      try {
        take(word, words);
      } catch (IllegalArgumentException e) {
        throw new BenchFailure("cannot use " + word + "; see --help");
      }
    }
    if (!(scale >= SMALLEST_SCALE) || runs < 1) {
      throw new BenchFailure(
          "--scale must be at least " + SMALLEST_SCALE + ", and --runs at least 1");
    }
    if (beside != null && !Files.exists(beside.resolve("java/target/bigcount.jar"))) {
      throw new BenchFailure(beside + " holds no build of bigcount; run make build there");
    }
    if (publish && !peers) {
      throw new BenchFailure("--publish needs checked answers; leave out --no-peers");
    }
  }

  private void take(String word, Iterator<String> rest) {
    switch (word) {
      case "--scale" -> scale = Double.parseDouble(value(word, rest));
      case "--seed" -> seed = Long.parseLong(value(word, rest));
      case "--runs" -> runs = Integer.parseInt(value(word, rest));
      case "--data" -> data = Path.of(value(word, rest));
      case "--tuned" -> names = Cases.TUNED;
      case "--beside" -> beside = Path.of(value(word, rest)).toAbsolutePath();
      case "--no-peers" -> peers = false;
      case "--no-run" -> measure = false;
      case "--publish" -> publish = true;
      case "--list" -> list = true;
      case "--help", "-h" -> help = true;
      default -> {
        if (word.startsWith("--")) {
          throw new BenchFailure("unknown option " + word + "; see --help");
        }
        names = Pattern.compile(word);
      }
    }
  }

  private static String value(String option, Iterator<String> rest) {
    if (!rest.hasNext()) {
      throw new BenchFailure(option + " needs a value");
    }
    return rest.next();
  }

  boolean selects(Case row) {
    return names.matcher(row.name()).find();
  }

  long scaled(long records) {
    return records <= Inputs.SMALL ? records : Math.round(records * scale);
  }
}
