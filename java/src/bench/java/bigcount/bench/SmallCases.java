package bigcount.bench;

import static bigcount.bench.Program.bigcount;
import static bigcount.bench.Program.shell;

import bigcount.bench.Program.Role;
import java.util.ArrayList;
import java.util.List;

/** Every command on 1,000 lines, where starting up is the whole cost. */
final class SmallCases {
  private static final double TARGET = 1 / 3.0;
  private static final String TEXT = "small.txt";
  private static final String INTS = "small-ints.txt";
  private static final String TABLE = "small.tsv";
  private static final String COUNT = "sort small.txt | uniq -c" + Cases.RANK;
  private static final String SETS = " <(sort -u small.txt) <(sort -u small2.txt)";
  private static final Program EMPTY_JAVA =
      shell("java (empty program)", "java -cp classes bigcount.bench.Empty").as(Role.YARDSTICK);

  /** The arguments hold %s where the input goes; the witness prints the right answer. */
  private record Job(String arguments, String file, String witness, String answer) {
    Job(String arguments, String file, String witness) {
      this(arguments, file, witness, "");
    }
  }

  private static final List<Job> JOBS =
      List.of(
          new Job("count %s", TEXT, COUNT),
          new Job("top %s", TEXT, COUNT + " | sed -n 1,10p"),
          new Job("mode %s", TEXT, COUNT + " | awk 'NR == 1 { top = $1 } $1 == top'"),
          new Job("distinct %s", TEXT, "sort -u small.txt | wc -l"),
          new Job("uniq %s", TEXT, "sort -u small.txt"),
          new Job("sort %s", TEXT, "sort small.txt"),
          new Job("common %s small2.txt", TEXT, "comm -12" + SETS),
          new Job("diff %s small2.txt", TEXT, "comm -23" + SETS),
          new Job("merge %s", TABLE, COUNT),
          new Job("shard -n 4 -o out/shards %s", TEXT, "sort small.txt", "sort out/shards/*"),
          new Job(
              "median %s",
              INTS,
              "sort -n small-ints.txt | awk 'NR == 500 || NR == 501 { sum += $1 } END { print sum / 2 }'"),
          new Job(
              "quantile -q 0,1 %s",
              INTS, "sort -n small-ints.txt | sed -n '1s/^/0\\t/p; $s/^/1\\t/p'"),
          new Job("missing %s", INTS, "seq 0 1000 | grep -vFxf small-ints.txt | sed -n 1p"),
          new Job(
              "index -o out/index %s",
              INTS, "sort -nu small-ints.txt", "seq 0 9999 | bigcount member out/index"),
          new Job("member small.index %s", INTS, "cat small-ints.txt"),
          new Job("map %s -- tr a-z A-Z", TEXT, "tr a-z A-Z <small.txt"),
          new Job("report -o out/report %s", TEXT, COUNT, "cat out/report/counts.tsv"));

  private SmallCases() {}

  static List<Case> all() {
    List<Case> cases = new ArrayList<>();
    for (Job job : JOBS) {
      String name = job.arguments().split(" ")[0];
      Program command = shell("bigcount", "bigcount " + job.arguments().formatted(job.file()));
      Program piped =
          shell("bigcount", "bigcount " + job.arguments().formatted("-")).fedBy(job.file());
      cases.add(small(name, command.answeredBy(job.answer()), job.witness()));
      cases.add(small(name + "-pipe", piped.answeredBy(job.answer()), job.witness()));
    }
    Program gen = shell("bigcount", "bigcount gen queries --records 1000");
    cases.add(small("gen", gen.answeredBy("wc -l <" + Workshop.RESULT), "echo 1000"));
    Program worker = shell("bigcount", "java -jar bigcount.jar worker");
    cases.add(small("jar-worker", shell("bigcount", worker.command() + " " + TEXT), COUNT));
    cases.add(small("jar-worker-pipe", worker.fedBy(TEXT), COUNT));
    cases.add(
        small("jar-merge", shell("bigcount", "java -jar bigcount.jar merge " + TABLE), COUNT));
    return cases;
  }

  private static Case small(String name, Program ours, String witness) {
    return Case.of(
            "small/" + name, TARGET, ours, shell("bash", witness).as(Role.WITNESS), EMPTY_JAVA)
        .under(Case.NO_CAP);
  }
}
