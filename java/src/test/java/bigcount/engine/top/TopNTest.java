package bigcount.engine.top;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.ByteBuilder;
import bigcount.base.Sizes;
import bigcount.engine.exchange.Counts;
import bigcount.engine.exchange.RangeSorter.Format;
import bigcount.engine.exchange.Resources;
import bigcount.engine.merge.Merge;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.table.Partitioning;
import bigcount.io.output.Output;
import bigcount.query.Join;
import bigcount.query.Query;
import bigcount.support.Choices;
import bigcount.support.ScratchFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Rows of a group, a rank and a name go through the operator, against sorted lists. */
class TopNTest {
  private static TopN top(Limit limit, int threads, long memory, ScratchFolder folder) {
    Resources resources = new Resources(threads, memory, 0, folder);
    Merge merge = new Merge(Counts.empty(), Join.ALL, Partitioning.byHash(1, 0), resources);
    return new TopN(new MergeInput(merge, null, null, null, null, null, 0), limit);
  }

  /** Returns how many of the rows were wanted. */
  private static int offer(List<String> rows, int threads, TopN top) {
    List<Candidates> all = new ArrayList<>();
    while (all.size() < threads) {
      all.add(top.newCandidates());
    }
    int wanted = 0;
    for (int index = 0; index < rows.size(); index++) {
      ByteBuilder key = new ByteBuilder(0).add(rows.get(index).replace(' ', '\0'));
      if (all.get(index % threads).wants(key)) {
        all.get(index % threads).add(key, new ByteBuilder(0).add(rows.get(index) + "\n"));
        wanted++;
      }
    }
    return wanted;
  }

  private static List<String> written(TopN top, ScratchFolder folder) throws IOException {
    Path file = folder.newFile();
    Output output = Output.open(file, folder);
    top.write(() -> Format.PAYLOAD, new ByteBuilder(0).add("header\n"), output);
    output.commit();
    return Files.readAllLines(file);
  }

  private static List<String> expected(List<String> rows, Limit limit) {
    Map<String, List<String>> groups = new TreeMap<>();
    for (String row : rows.stream().sorted().toList()) {
      String group = limit.groupFields() == 0 ? "" : row.split(" ")[0];
      List<String> kept = groups.computeIfAbsent(group, name -> new ArrayList<>());
      String rank = row.substring(0, row.lastIndexOf(' ') + 1);
      if (kept.size() < limit.rows()
          || limit.ties() && !kept.isEmpty() && kept.get(kept.size() - 1).startsWith(rank)) {
        kept.add(row);
      }
    }
    List<String> lines = new ArrayList<>();
    groups.values().forEach(lines::addAll);
    lines.addAll(0, lines.isEmpty() ? List.of() : List.of("header"));
    return lines;
  }

  @Property(tries = 150)
  void keepsTheFirstRowsInAnyMemory(@ForAll long seed) throws IOException {
    Choices luck = new Choices(seed);
    int groups = luck.oneIn(2) ? 0 : luck.size(500);
    int ranks = luck.size(300);
    String start = "k".repeat(luck.oneIn(8) ? 2000 : 1);
    List<String> rows =
        luck.list(
            luck.size(5000),
            () ->
                (groups == 0 ? "" : luck.below(groups) + " ")
                    + (luck.below(ranks) + " " + start + luck.below(100_000)));
    long most = luck.oneIn(4) ? Query.NO_LIMIT : luck.size(3000) - 1;
    Limit limit = new Limit(most, luck.oneIn(3), Math.min(groups, 1));
    ScratchFolder folder = new ScratchFolder(Files.createTempDirectory("top"));
    try {
      int threads = luck.size(3);
      TopN top = top(limit, threads, 64L * Sizes.KB * luck.size(100), folder);
      offer(rows, threads, top);
      assertEquals(expected(rows, limit), written(top, folder));
    } finally {
      PathUtils.deleteDirectory(folder.path());
    }
  }

  @Test
  void mostRowsAreTurnedDownEvenIfTheLimitDoesNotFit(@TempDir Path path) throws IOException {
    Choices luck = new Choices(1);
    List<String> rows = luck.list(100_000, () -> luck.below(1_000_000) + " k");
    ScratchFolder folder = new ScratchFolder(path);
    for (int most : List.of(10, 2000)) {
      TopN top = top(Limit.of(most), 2, Sizes.MB, folder);
      assertTrue(offer(rows, 2, top) < rows.size() / 5);
      assertEquals(most == 10, top.isInMemory());
      assertEquals(expected(rows, Limit.of(most)), written(top, folder));
    }
  }
}
