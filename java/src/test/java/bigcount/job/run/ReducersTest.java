package bigcount.job.run;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.Sizes;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The merge that Slurm spreads over machines gives the answer of the plain one. */
class ReducersTest {
  private static final List<String> REDUCED =
      List.of(
          "count",
          "count --order key",
          "top -n 7",
          "mode",
          "distinct",
          "uniq",
          "uniq --once",
          "uniq --repeated",
          "sort",
          "sort -r",
          "common",
          "diff",
          "compare",
          "compare -n 9",
          "compare -n 9 --chart");
  private static final List<String> NOT_REDUCED =
      List.of("median", "quantile -q 0.1,0.9", "missing -n 5");

  @Property(tries = 6)
  void everyCommandGivesTheSameAnswer(@ForAll long seed, @ForAll boolean numeric) {
    Random random = new Random(seed);
    try (InProcess bigcount = new InProcess().limit(2 + random.nextInt(3), Sizes.MB)) {
      bigcount.spreadOver(1 + random.nextInt(20));
      String a = bigcount.writeLines("a", random.ints(3000, 0, 4000).boxed().toList());
      String b = bigcount.writeLines("b", random.ints(3000, 2000, 6000).boxed().toList());
      String options = (numeric ? " -N" : "") + " --chunk-size 3000";
      String spread = options + " --engine slurm";
      for (String command : Stream.concat(REDUCED.stream(), NOT_REDUCED.stream()).toList()) {
        InProcess.Run run = bigcount.run(command + spread, a, b);
        assertEquals(bigcount.output(command + options, a, b), run.out(), command);
        assertEquals(REDUCED.contains(command), run.reducers() > 0, command);
      }
      assertTrue(
          bigcount.run("count" + spread, "--save", bigcount.path("saved"), a).reducers() > 0);
      String table = bigcount.output("count" + options, a);
      assertEquals(table, bigcount.output("merge" + options, bigcount.path("saved")));
      assertEquals(table, bigcount.output("merge" + spread, bigcount.write("table", table)));
    }
  }
}
