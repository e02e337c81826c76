package bigcount.jobs;

import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.support.PinnedSeed;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Jobs meet a fault at a random moment, and must end in the right answer or a clear failure. The
 * property faults.runs says how many, and TEST_SEED which.
 */
class FaultTest extends Scene {
  private static final int RUNS = Integer.getInteger("faults.runs", Fault.values().length);
  private static final long SEED = PinnedSeed.SEED;

  /** A job may end before its fault strikes, but not so many times in a row. */
  private static final int MOST_MISSES = 20;

  /** A job's script, and one that gives its answer by other means. */
  private record Job(String script, String peer) {
    static Job of(TableJob job) {
      return new Job("bigcount " + job.arguments + CUT, job.oracle);
    }
  }

  private static final String CUT = " -j 2 --chunk-size 600K";

  /** A job that names this file replaces its own input. */
  private static final String IN_PLACE = "result";

  private static final List<Job> JOBS =
      List.of(
          Job.of(TableJob.GROUP),
          Job.of(TableJob.DESCRIBE),
          Job.of(TableJob.JOIN),
          Job.of(TableJob.COMPARE),
          new Job("bigcount sort a" + CUT, "sort a"),
          new Job("bigcount uniq a --split lines" + CUT, "sort -u a"),
          new Job("bigcount uniq a.gz --split lines" + CUT, "sort -u a"),
          new Job("bigcount distinct a.gz b" + CUT, "sort -u a b | wc -l"),
          new Job("bigcount sort -n < <(cat a 2>&-)" + CUT, "sort -n a"),
          new Job("bigcount common a b" + CUT, "comm -12 <(sort -u a) <(sort -u b)"),
          new Job("bigcount median b --buckets 999" + CUT, "echo 50001"),
          new Job("bigcount uniq a.gz", "sort -u a"),
          new Job("bigcount uniq a.bz2", "sort -u a"),
          new Job("bigcount map a.bz2" + CUT + " -- tr 1 x", "tr 1 x <a"),
          new Job("bigcount uniq --rows a" + CUT, "awk '!seen[$0]++' a"),
          new Job(
              "bigcount uniq --rows --last a.bz2 --split lines" + CUT,
              "tac a | awk '!seen[$0]++' | tac"),
          new Job("bigcount common --rows a b" + CUT, "grep -Fxf b a"),
          new Job("bigcount diff --rows a.bz2 b", "grep -vFxf b a"),
          new Job("bigcount sort --rows -n -r < <(cat a 2>&-)" + CUT, "sort -s -n -r a"),
          new Job("bigcount uniq --rows " + IN_PLACE + CUT, "awk '!seen[$0]++' a"),
          new Job("bigcount sort --rows " + IN_PLACE + CUT, "sort a"),
          new Job("bigcount map a" + CUT + " -- tr 1 x", "tr 1 x <a"),
          new Job("bigcount map a.gz" + CUT + " -- tr 1 x", "tr 1 x <a"));

  private final Map<Job, String> answers = new HashMap<>();
  private boolean canMount;
  private Random random;
  private Process driver;

  @BeforeEach
  void writeInputs() {
    output("bigcount gen ints --records 300000 --range 0..400000 -o a; gzip -1k a; bzip2 -k a");
    output("seq 100001 >b");
    output(TableJob.writeTables(100_000, 40_000));
    canMount = run("unshare --mount mount -t tmpfs none $TMPDIR").status() == 0;
  }

  /** The jobs of the test below are drawn by lot, so few of its runs have these. */
  @ParameterizedTest
  @EnumSource
  void aJobOnTablesMeetsAKilledWorkerAndADamagedFile(TableJob job) throws Exception {
    random = new Random(SEED + job.ordinal());
    for (Fault fault : List.of(Fault.KILL_WORKER, Fault.DAMAGE_COUNT_FILE)) {
      playUntilStruck(fault, List.of(Job.of(job)), "TEST_SEED=" + SEED);
    }
  }

  @Test
  void everyRunEndsInTheRightAnswerOrAClearFailure() throws Exception {

    Map<String, Integer> tally = new TreeMap<>();
    Random seeds = new Random(SEED);
    for (int run = 0; run < RUNS; run++) {
      random = new Random(seeds.nextLong());
      Fault fault = Fault.values()[run % Fault.values().length];
      Pattern fits = Pattern.compile(fault.jobs);
      List<Job> jobs = JOBS.stream().filter(each -> fits.matcher(each.script).find()).toList();
      String outcome = playUntilStruck(fault, jobs, "TEST_SEED=" + SEED + ", run " + run);
      tally.merge(fault + ": " + outcome, 1, Integer::sum);
    }
    tally.forEach((outcome, runs) -> System.out.printf("%4d %s%n", runs, outcome));
  }

  private String playUntilStruck(Fault fault, List<Job> jobs, String run) throws Exception {
    Optional<String> outcome = Optional.empty();
    for (int misses = 0; outcome.isEmpty(); misses++) {
      Job job = pick(jobs);
      String context = "%s, %s in: %s\n".formatted(run, fault, job.script);
      assertTrue(misses < MOST_MISSES, context + "the fault never struck");
      try {
        outcome = play(fault, job);
      } catch (AssertionError e) {
        throw new AssertionError(context + read("err") + e.getMessage(), e);
      }
    }
    return outcome.get();
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** Returns words for the outcome, or nothing if the fault did not strike. */
  private Optional<String> play(Fault fault, Job job) throws Exception {
    String answer = answers.computeIfAbsent(job, any -> output(job.peer));
    boolean inPlace = job.script.contains(IN_PLACE);
    boolean toFile = inPlace || random.nextBoolean();
    String old = inPlace ? read("a") : "old\n";
    String script =
        "exec " + job.script.replaceFirst("^(bigcount \\w+)", toFile ? "$1 -o result" : "$1");
    write("result", old);
    write("job", script);
    driver =
        shell
            .command(fault == Fault.FILL_DISK ? onASmallDisk() : script)
            .redirectOutput(shell.folder.resolve("out").toFile())
            .redirectError(shell.folder.resolve("err").toFile())
            .start();
    boolean struck = strike(fault);
    assertTrue(driver.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS), "the run hangs");
    leavesNoProcess();
    assertEquals("", output("shopt -s nullglob; echo -n .bigcount*; cat /dev/null left*"));

    String result = read(toFile ? "result" : "out");
    int status = driver.exitValue();
    if (status == 0) {
      assertTrue(answer.equals(result), "wrong answer");
      assertEquals("", read("err"));
      return struck && fault != Fault.FILL_DISK ? Optional.of("right answer") : Optional.empty();
    }
    assertTrue(struck, "failed with no fault");
    assertFalse(fault == Fault.KILL_WORKER, "one killed worker is to be run again");
    assertTrue(
        toFile ? result.equals(old) || result.equals(answer) : answer.startsWith(result),
        "wrong output");
    if (fault == Fault.KILL_DRIVER || fault == Fault.TERMINATE_DRIVER) {
      assertEquals(fault == Fault.KILL_DRIVER ? 137 : 143, status);
      return Optional.of("stopped");
    }
    assertEquals(2, status);
    assertTrue(read("err").matches("(?s)(bigcount: chunk .*\n)?bigcount: [^\n]+\n"), "unclear");
    assertFalse(read("err").contains("internal error"));
    return Optional.of("clear failure");
  }

  /** What is left on a private mount would vanish with it, so it is listed in the file left. */
  private String onASmallDisk() {
    int kibibytes = 16 << random.nextInt(11);
    if (!canMount) {
      return "ulimit -f " + kibibytes + "; source job";
    }
    return """
        unshare --mount bash -c 'mount -t tmpfs -o size=%dk none "$TMPDIR" && bash job
          status=$?; ls -A "$TMPDIR" >left; exit $status'
        """
        .formatted(kibibytes);
  }

  /** Returns false if the run ended first. */
  private boolean strike(Fault fault) throws IOException, InterruptedException {
    switch (fault) {
      case FILL_DISK:
        return true;
      case DAMAGE_COUNT_FILE:
        File file = awaitOne(this::countFiles, 30);
        return file != null && damage(file);
      case KILL_DRIVER, TERMINATE_DRIVER:
        if (driver.waitFor(random.nextInt(400), TimeUnit.MILLISECONDS)) {
          return false;
        }
        ProcessHandle handle = driver.toHandle();
        return fault == Fault.KILL_DRIVER ? handle.destroyForcibly() : handle.destroy();
      default:
        int longest = fault.victim.contains("Main") || fault == Fault.KILL_FIRST_JVM ? 200 : 10;
        ProcessHandle victim = awaitOne(() -> descendants(fault.victim), longest);
        return victim != null && victim.destroyForcibly();
    }
  }

  /** Waits for a first target, then up to so many milliseconds more, and then picks one. */
  private <T> T awaitOne(Supplier<List<T>> targets, int longest) throws InterruptedException {
    eventually(() -> !driver.isAlive() || !targets.get().isEmpty());
    Thread.sleep(random.nextInt(longest));
    List<T> found = new ArrayList<>();
    eventually(() -> found.addAll(targets.get()) || !driver.isAlive());
    return found.isEmpty() ? null : pick(found);
  }

  private List<ProcessHandle> descendants(String commandLine) {
    Pattern pattern = Pattern.compile(commandLine);
    return driver
        .descendants()
        .filter(p -> pattern.matcher(procFile(p, "cmdline")).find())
        .toList();
  }

  private List<File> countFiles() {
    List<File> files = new ArrayList<>();
    for (File work : shell.temp.toFile().listFiles()) {
      File[] parts = work.listFiles((folder, name) -> name.startsWith("part."));
      files.addAll(parts == null ? List.of() : List.of(parts));
    }
    return files;
  }

  /** Deletes the file, cuts it short, or flips one bit. */
  private boolean damage(File file) throws IOException {
    int kind = random.nextInt(4);
    if (kind == 0) {
      return file.delete();
    }
    // Unlike RandomAccessFile, this never creates a file that the run has just removed.
    try (FileChannel bytes = FileChannel.open(file.toPath(), READ, WRITE)) {
      long place = random.nextLong(bytes.size());
      ByteBuffer one = ByteBuffer.allocate(1);
      if (kind == 1) {
        bytes.truncate(place);
      } else {
        bytes.read(one, place);
        bytes.write(one.put(0, (byte) (one.get(0) ^ 1 << random.nextInt(8))).rewind(), place);
      }
      return true;
    } catch (NoSuchFileException removed) {
      return false;
    }
  }
}
