package bigcount.jobs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.support.Shell;
import java.io.File;
import java.nio.file.Files;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The memory cap, measured over all the processes of a run. */
class MemoryTest extends Scene {
  private static long residentKibibytes(ProcessHandle process) {
    return procFile(process, "status")
        .lines()
        .filter(line -> line.startsWith("VmRSS:"))
        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
        .sum();
  }

  /** A file that has just vanished counts as empty. */
  private static long bytesIn(File file) {
    File[] entries = file.listFiles();
    if (entries == null) {
      return Files.isSymbolicLink(file.toPath()) ? 0 : file.length();
    }
    return Stream.of(entries).mapToLong(MemoryTest::bytesIn).sum();
  }

  /** Returns the most temporary disk that was seen in use. */
  private long assertStaysUnder256M(String answer, String script) throws Exception {
    Process run =
        shell
            .command(inScene(script))
            .redirectErrorStream(true)
            .redirectOutput(shell.folder.resolve("out").toFile())
            .start();
    long peak = 0;
    long disk = 0;
    while (!run.waitFor(20, TimeUnit.MILLISECONDS)) {
      disk = Math.max(disk, bytesIn(shell.temp.toFile()));
      peak =
          Math.max(
              peak,
              Stream.concat(Stream.of(run.toHandle()), run.descendants())
                  .mapToLong(MemoryTest::residentKibibytes)
                  .sum());
    }
    assertEquals(answer, read("out"));
    assertTrue(peak > 40 << 10 && peak <= 256 << 10, peak + " KiB");
    return disk;
  }

  @ParameterizedTest
  @ValueSource(strings = {"in", "--split lines in", "<(cat in)", "--split ranges <(cat in)"})
  void moreKeysThanFit(String input) throws Exception {
    output("seq 5000000 | tr 0-9 a-j | paste -d - - /dev/null{,,,,,,,,,,,,,,,,,,,} >in");
    assertStaysUnder256M("5000000\n", "exec bigcount distinct -m 256M -j 4 " + input);
  }

  /** The file is about the largest that is read under this cap with no limit on the heap. */
  @ParameterizedTest
  @ValueSource(strings = {"count", "sort -n", "uniq --rows", "sort --rows"})
  void aSmallFileOfDistinctKeys(String command) throws Exception {
    output("seq 2200000 | rev >in");
    assertStaysUnder256M("", "exec bigcount " + command + " -m 256M -j 4 -o result in");
  }

  @ParameterizedTest
  @EnumSource
  void aTableWithMoreKeysThanFit(TableJob job) throws Exception {
    output(TableJob.writeTables(3_000_000, 2_500_000));
    assertStaysUnder256M("", "exec bigcount " + job.arguments + " -m 256M -j 4 -o result");
    output("{ " + job.oracle + "\n} | cmp - result");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--count --sum n",
        "--min n --max n --first n --last n --mean n",
        "--median n --distinct n --mode n",
        "--sum n --max n --median n --order 2 -n 10"
      })
  void littleTemporaryDiskWhenEveryRecordIsAGroup(String columns) throws Exception {
    output(TableJob.writeTables(2_000_000, 2_000_000));
    long disk =
        assertStaysUnder256M(
            "", "exec bigcount group --by key " + columns + " -m 256M -j 2 -o result a.tsv");
    long input = bytesIn(shell.folder.resolve("a.tsv").toFile());
    long answer = bytesIn(shell.folder.resolve("result").toFile());
    assertEquals(columns.contains("-n 10") ? "11\n" : "2000001\n", output("wc -l <result"));
    assertTrue(
        disk <= Math.max(2 * input, input + 2 * answer),
        disk + " bytes for an input of " + input + " and an answer of " + answer);
  }

  @Test
  void aShuffleAndALargeSampleOfMoreThanFits() throws Exception {
    output("seq -f %060.0f 3000000 >in");
    assertStaysUnder256M("", "exec bigcount shuffle --seed 1 -m 256M -j 4 -o all in");
    assertStaysUnder256M("", "exec bigcount shuffle --seed 1 -n 1000000 -m 256M -j 4 -o some in");
    output("sort all | cmp - in && ! cmp -s all in && head -n 1000000 all | cmp - some");
  }

  @Test
  void aSortWithALimitStoresOnlyItsFirstRows() throws Exception {
    output("seq -f %060.0f 3000000 >in");
    long disk =
        assertStaysUnder256M(
            output("tail -n 2 in | tac"),
            "exec bigcount sort --rows -r --limit 2 -m 256M --split ranges in");
    assertTrue(disk < 100_000, disk + " bytes");
  }

  @Test
  void veryManyFiles() throws Exception {
    output("seq 50000 | split -l 1 -a 5 - f");
    assertStaysUnder256M("50000\n", "exec bigcount distinct -m 256M f*");
  }

  @ParameterizedTest
  @CsvSource({
    "-m 300M, 222",
    "--memory=1g, 946",
    "-im300M, 222",
    "-m 1.5G, 1458",
    "--grep -m9G -m 256M, 178"
  })
  void theFirstJvmHasAHeapLimitHoweverTheCapIsSpelt(String options, int heap) {
    String script =
        """
        mkfifo pipe; exec 3<>pipe
        start bigcount count %s <pipe 3>&-
        has_folder() { ! is_empty "$TMPDIR"; }
        await has_folder
        tr '\\0' '\\n' <"/proc/$(children_named java)/cmdline" | grep -e -Xmx
        kill "$driver"; wait "$driver" 2>/dev/null || :
        """;
    assertEquals("-Xmx" + heap + "m\n", output(script.formatted(options)));
  }

  @ParameterizedTest
  @CsvSource({
    "small -m 256M, quick",
    "small.gz, quick",
    "medium, quick",
    "medium -m 256M, quick optimising",
    "small large, quick optimising",
    "small -, quick optimising",
    "large small --split lines -j 1 --csv, quick optimising optimising optimising optimising",
    "large small --split lines -j 1, quick optimising optimising optimising",
    "small --split ranges -j 1, quick optimising optimising",
    "- <&3, optimising",
    "- -m 256M <&3, optimising optimising"
  })
  void onlyShortWorkGoesWithoutTheOptimisingCompiler(String words, String compilers) {
    String java =
        """
        #!/bin/sh
        case "$*" in *TieredStopAtLevel*) echo quick ;; *) echo optimising ;; esac >>compilers
        exec "$REAL_JAVA" "$@"
        """;
    write("java", java);
    output("seq 9 >small; gzip -k small; head -c 48M < <(yes 2>&-) >large");
    output("head -c 17M large >medium");
    output("install -D java jdk/bin/java");
    // Descriptor 3 is a pipe that has its data already.
    output("exec 3< <(seq 9); wait $!; JAVA_HOME=$PWD/jdk bigcount count " + words);
    assertEquals(compilers, read("compilers").strip().replace('\n', ' '));
  }

  @Test
  void aDecompressorThatCannotFitNamesTheCapThatWould() {
    assumeInstalled("zstd");
    Shell.Result refusal =
        run("seq 1000 | zstd -q --long=28 >in.zst; bigcount distinct -m 256M in.zst");
    assertEquals(2, refusal.status());
    String needed =
        refusal.err().replaceFirst("(?s)^bigcount: [^\\n]*give (-m [0-9]+M) or more\\n$", "$1");
    assertEquals("1000\n", output("bigcount distinct in.zst " + needed));
  }

  @Test
  void aLimitOnAddressesIsMetOrNamed() {
    String count = "seq 1000 >in; ulimit -v 2000000; bigcount distinct in --split lines ";
    assertEquals("1000\n1000\n", output(count + "-m 256M;" + count));
    assertEquals("1000\n", output(count.replace("2000000", "1000000") + "-m 256M"));
    assertRefuses(count + "-m 4G", "ulimit -v");
    assertRefuses("ulimit -v 400000; bigcount distinct -m 256M", "ulimit -v");
  }
}
