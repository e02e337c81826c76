package bigcount.command;

import bigcount.base.Sizes;
import bigcount.job.run.InProcess;
import bigcount.support.Choices;
import bigcount.support.Plain;
import java.util.ArrayList;
import java.util.List;

/** Runs a command on some lines, divided and cut at random, under a random budget and engine. */
final class TableRun implements AutoCloseable {
  private final InProcess bigcount = new InProcess();
  private final List<String> words = new ArrayList<>();

  /** Each input starts with the header, if there is one. */
  TableRun(Choices luck, String suffix, List<String> header, List<String> lines) {
    int files = luck.oneIn(3) ? Math.min(lines.size(), 1 + luck.below(4)) : 1;
    for (int file = 0; file < files; file++) {
      List<String> own = new ArrayList<>(header);
      own.addAll(lines.subList(lines.size() * file / files, lines.size() * (file + 1) / files));
      words.add(
          luck.oneIn(6)
              ? bigcount.pipe(Plain.lines(own.stream()))
              : bigcount.writeLines(file + suffix, own));
    }
    if (luck.oneIn(6)) {
      bigcount.keepPlan();
      return;
    }
    bigcount.limit(
        luck.oneIn(8) ? 20 : 1 + luck.below(3),
        luck.oneIn(6) ? 32 * Sizes.MB : 32_000L << luck.below(5));
    // Ranges are sampled from the inputs, and a pipe can be read only once.
    bigcount.spreadOver(
        words.stream().anyMatch(name -> name.endsWith(".fifo")) ? 1 : luck.size(100));
    int bytes = lines.stream().mapToInt(String::length).sum();
    if (!luck.oneIn(5)) {
      words.addAll(List.of("--chunk-size", Integer.toString(1 + bytes / luck.size(20))));
      words.addAll(luck.oneIn(4) ? List.of("--engine", "slurm") : List.of());
    }
  }

  void assertPrints(List<String> rows, String command) {
    Plain.assertSameText(
        Plain.lines(rows.stream()),
        bigcount.output(command, words.toArray(new String[0])),
        command + " " + words);
  }

  @Override
  public void close() {
    bigcount.close();
  }
}
