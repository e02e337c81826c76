package bigcount.endtoend;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import bigcount.support.Plain;
import bigcount.support.Shell;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The real scripts, workers and merge, against the pipelines that they replace. */
@Execution(ExecutionMode.CONCURRENT)
class CoreutilsTest {
  private static final String TABLE =
      "table() { sort | uniq -c | sort -s -k1,1nr | sed 's/^ *//; s/ /\\t/'; }; ";

  @TempDir private static Path inputs;
  @TempDir private Path base;

  @BeforeAll
  static void writeInputs() {
    new Shell(inputs)
        .output(
            """
            bigcount gen queries --records 12000 -o a && bigcount gen queries --records 9000 --seed 2 -o b &&
            head -n 2000 a >>b && bigcount gen ints --range -9000..9000 --records 60001 -o ints &&
            bigcount gen ages --records 120000 -o ages && bigcount gen log --records 2000 -o log &&
            bigcount gen csv --records 6000 -o orders.csv
            """);
  }

  private String output(String script) {
    return new Shell(base).output(TABLE + "cp '" + inputs + "'/cwd/* . && " + script);
  }

  private void assertSame(String oracle, String script) {
    String expected = output(oracle);
    assertNotEquals("", expected, oracle);
    Plain.assertSameText(expected, output(script), script);
  }

  static List<Arguments> commands() {
    return List.of(
        arguments("count a b", "cat a b | table"),
        arguments("top -n 25 a", "table <a | sed -n 1,25p"),
        arguments("distinct a", "sort -u a | wc -l"),
        arguments("uniq --repeated b", "sort b | uniq -d"),
        arguments("sort -r ints", "sort -r ints"),
        arguments("sort -n ints", "sort -n ints"),
        arguments("common a b", "comm -12 <(sort -u a) <(sort -u b)"),
        arguments("diff a b", "comm -23 <(sort -u a) <(sort -u b)"),
        arguments("count -e -N ages", "tr , '\\n' <ages | grep . | table"),
        arguments("median ints", "sort -n ints | sed -n 30001p"),
        arguments("median --buckets 4096 ints", "sort -n ints | sed -n 30001p"),
        arguments("missing --range 0..9000 --all ints", "seq 0 9000 | grep -vFxf ints"),
        arguments("count --log --day 2022-05-11 log", "grep 11/May log | cut -d' ' -f1 | table"));
  }

  @ParameterizedTest
  @MethodSource("commands")
  void bothWaysOfCuttingGiveThePipelinesAnswer(String command, String oracle) {
    String workers = "bigcount " + command + " -j 2 -m 512M --chunk-size 200K --split ";
    assertSame(
        oracle, workers + "lines >copied && " + workers + "ranges | cmp - copied && cat copied");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cat a | bigcount count",
        "cat a | bigcount count --chunk-size 200K",
        "bigcount count --chunk-size 200K <a",
        "cat a | bigcount count --split ranges /dev/stdin",
        "bigcount count <(head -n 5000 a) <(tail -n +5001 a)",
        "mkfifo pipe && { cat a >pipe & bigcount count pipe; }",
        "mkdir many && split -l 40 -a 3 a many/ && bigcount-count --split lines many/*",
        "sed 's/$/\\r/' a | head -c -2 | bigcount count",
        "iconv -f UTF-8 -t UTF-16 a >wide && bigcount count --chunk-size 400K --split lines wide",
        "java -jar \"$JAR\" worker <a",
        "split -n l/2 a && java -jar \"$JAR\" worker -o one xaa && java -jar \"$JAR\" worker xab"
            + " | java -jar \"$JAR\" merge one -"
      })
  void everyWayInGivesTheSameTable(String script) {
    assertSame("table <a", script);
  }

  @Test
  void memberKeepsTheOrderOfItsInput() {
    assertSame(
        "grep -Fxf <(head -n 900 ints) ints",
        "head -n 900 ints | bigcount index -o known && cat ints | bigcount member known --chunk-size 120K");
  }

  @Test
  void splitMayCutACsvInsideQuotes() {
    String rows =
        "for n in {1..60}; do printf '%s,\"a\\n\\n\\n,\\n\\n\\n\"\\n' $((n % 2)); done >tall.csv; ";
    assertEquals(
        "30\t0\ta\\n\\n\\n,\\n\\n\\n\n30\t1\ta\\n\\n\\n,\\n\\n\\n\n",
        output(rows + "bigcount count -f 1,2 --split lines --chunk-size 150 tall.csv"));
    assertSame(
        "bigcount count -f 5,3 --header orders.csv",
        "cat orders.csv | bigcount count --csv -f 5,3 --header --chunk-size 70K");
  }

  /** Such a table outgrows the cache. One row's sum fits no long, and one key no queue. */
  @Test
  void veryManyGroupsGiveAwksSums() {
    String rows =
        """
        awk 'BEGIN { srand(7); for (long = "k"; length(long) < 2000000; ) long = long long
          for (i = 1; i <= 900000; i++)
            print (i == 700000 ? long : "k" int(rand() * 150000)) "," i % 97 - 40 "," (i % 5 ? i : "")
          print "wide,1" sprintf("%030d", 0) ",1" }' >many.csv
        """;
    assertSame(
        rows
            + """
            awk -F, -v OFS='\\t' '{ sum[$1] += $2; most[$1] = $3 == "" ? most[$1] : $3 }
              $1 == "wide" { wide = $2 }
              END { for (key in sum) print key, key == "wide" ? wide : sum[key], most[key] }' many.csv |
              sort
            """,
        "bigcount group --no-header --by 1 --sum 2 --max 3 -j 1 -m 512M many.csv | tail -n +2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"gzip", "zstd", "bzip2", "xz"})
  void compressedInputIsReadWholeOrNotAtAll(String program) {
    assumeTrue(new Shell(base).run("command -v " + program).status() == 0, "not installed");
    String pack = "z() { " + program + " -1 -c; }; { z <a; z <b; } >packed; ";
    assertSame("cat a b a b | table", pack + "cat packed | bigcount count packed -");
    Shell shell = new Shell(base);
    shell.assertRefuses("head -c -9 packed >short; bigcount count short", "short", "cut short");
    shell.assertRefuses("head -c 9000 packed | bigcount top --chunk-size 200K", "cut short");
    if (program.equals("gzip")) {
      return;
    }
    shell.assertRefuses(
        "mkdir fake; printf '#!/bin/sh\\necho a; exit 1\\n' >fake/%s; chmod +x fake/*; "
                .formatted(program)
            + "PATH=$PWD/fake:$PATH bigcount count packed",
        program + " failed");
  }
}
