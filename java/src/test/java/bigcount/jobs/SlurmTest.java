package bigcount.jobs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.support.Plain;
import bigcount.support.Shell;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** --engine slurm, on the cluster of with-slurm. */
@Tag("slurm")
class SlurmTest extends Scene {
  private static final String ON_SLURM = " --engine slurm -j 2 --chunk-size 30000 ";
  private static final String MODE = "hook_stages; bigcount mode words" + ON_SLURM;

  /** The first tasks wait for each other, which they can only do on both nodes at once. */
  private static final String MEET =
      "touch on.$SLURMD_NODENAME; await test -e on.node1 -a -e on.node2";

  private static final String QUEUE =
      """
      tasks() { squeue --all --noheader --array --format=%i "--states=$1"; }
      has_task() { [[ -n $(tasks "$1") ]]; }
      """;

  @AfterEach
  void leavesNoJob() {
    assertEquals("", output(QUEUE + "tasks PENDING,RUNNING"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "top words",
        "count --split lines words",
        "distinct <(cat words)",
        "common words other",
        "uniq --rows --last words",
        "diff --rows --split lines words other",
        "sort --rows -r <(cat words)",
        "median numbers",
        "median --buckets 200 numbers"
      })
  void theAnswerIsTheLocalEngines(String job) {
    writeWords();
    String local = output("seq 12001 >numbers; seq -f w%g 1100 2000 >other; bigcount " + job);
    String hook = "hook() { [[ $1 == merge ]] || { " + MEET + "; }; }\n";
    assertEquals(local, output(hook + "hook_stages; bigcount " + job + ON_SLURM));
  }

  /** The count files are larger than a chunk, so reducers share the merge where they can. */
  @ParameterizedTest
  @EnumSource
  void theAnswerOnTablesIsThatOfCoreutils(TableJob job) {
    output(TableJob.writeTables(12_000, 5000));
    String hook = "hook() { [[ $1 == merge ]] || { " + MEET + "; }; }\n";
    String script =
        "hook_stages; bigcount " + job.arguments + " --engine slurm -j 2 --chunk-size 80K";
    Plain.assertSameText(output(job.oracle), output(hook + script), job.arguments);
    assertEquals(job != TableJob.JOIN, takeStages().contains("reduce 1"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "shuffle --seed 3",
        "shuffle --seed 3 -n 2 --by n",
        "filter --where 'n>90' -n 900"
      })
  void theRowsAreThoseOfALocalRun(String job) {
    output(TableJob.writeTables(12_000, 5000));
    String command = "bigcount " + job + " a.tsv";
    Plain.assertSameText(
        output(command), output(command + " --engine slurm -j 2 --chunk-size 80K"), job);
  }

  @Test
  void mapRunsOnBothNodes() {
    writeWords();
    String map =
        "bigcount map --line-numbers words %s -- bash -c '%s; echo $BIGCOUNT_FIRST_LINE; tac'";
    assertEquals(
        output(map.formatted("--chunk-size 30000", ":")), output(map.formatted(ON_SLURM, MEET)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"top", "distinct"})
  void reducersShareTheMergeOfManyKeys(String command) {
    String local = output("bigcount gen urls --size 24M -o urls; bigcount " + command + " urls");
    String script =
        """
        hook() {
          [[ $1 != reduce ]] || { %s; run_stage; wc -c <"$2/part.reduce$3" >>sizes; exit; }
        }
        hook_stages; bigcount %s urls --engine slurm -j 2 --chunk-size 4M
        """;
    assertEquals(local, output(script.formatted(MEET, command)));
    assertTrue(takeStages().containsAll(List.of("reduce 0", "reduce 1")));
    // The last merge gets each share's leaders or totals, not its keys.
    assertTrue(read("sizes").matches("([0-9]{2,4}\n){2}"), read("sizes"));
  }

  @Test
  void aKilledWorkerIsRunOnceMore() {
    String expected = writeWords().lines().findFirst().orElseThrow() + "\n";
    String hook = "hook() { [[ ${3:-} != 1 ]] || ! first_time kill || kill -KILL $$; }\n";
    assertEquals(expected, output(hook + MODE));
    assertEquals(List.of("merge", "task 0", "task 1", "task 1"), takeStages());
  }

  @ParameterizedTest
  @CsvSource({"kill -KILL $$, SIGKILL", "kill -KILL $PPID $$, killed or lost"})
  void aTaskThatStaysDeadIsNamed(String kill, String words) {
    writeWords();
    String hook = "hook() { [[ $3 != 1 ]] || " + kill + "; }\n";
    assertRefuses(hook + MODE, "Slurm task", "chunk 1", words);
    assertEquals(List.of("task 0", "task 1", "task 1"), takeStages());
  }

  @Test
  void aBadValueIsNamed() {
    writeWords();
    assertRefuses("echo 1 >in; cat words >>in; bigcount top -N in" + ON_SLURM, "Slurm task", "'w1");
  }

  @Test
  void aFailedCommandOfMapIsNamedAndNotRunAgain() {
    write("in", "a\n");
    assertRefuses(
        "bigcount map in --engine slurm -- sh -c 'echo ran >>runs; kill -KILL $$'",
        "chunk 0",
        "Slurm task");
    assertEquals("ran\n", read("runs"));
  }

  @ParameterizedTest
  @CsvSource({"main, RUNNING", "closed, PENDING"})
  void aCancelledTaskIsNamed(String partition, String state) {
    writeWords();
    String script =
        """
        hook() { pause_at "$3"; }
        hook_stages
        SBATCH_PARTITION=%s start bigcount top words %s
        await has_task %s
        tasks %3$s | tail -n 1 >victim
        scancel "$(<victim)"
        finish
        """;
    Shell.Result result = run(QUEUE + script.formatted(partition, ON_SLURM, state));
    assertEquals(2, result.status());
    assertEquals("", result.out());
    assertContains(result.err(), "Slurm task " + read("victim").strip());
  }

  @ParameterizedTest
  @CsvSource({"INT, 130", "KILL, 137"})
  void stoppingTheDriverCancelsItsJobs(String signal, int status) {
    writeWords();
    String script =
        """
        hook() { pause_at "$3"; }
        hook_stages
        start bigcount top words --engine slurm -j 1 --chunk-size 30000
        await test -e at.0
        { kill -%s -- "-$driver"; wait "$driver"; } 2>/dev/null
        echo $?
        await is_empty "$TMPDIR"
        cat out err
        """;
    assertEquals(status + "\n", output(script.formatted(signal)));
    assertEquals(List.of("task 0"), takeStages());
  }

  @ParameterizedTest
  @CsvSource({"-m 300M, '', 300", "'', '', 1024", "'', 700, 700"})
  void tasksAskForTheirMemory(String cap, String variable, String asked) {
    writeWords();
    String hook = "hook() { [[ $1 == merge ]] || echo $SLURM_MEM_PER_NODE >asked; }\n";
    output(
        hook
            + (variable.isEmpty() ? "" : "export SBATCH_MEM_PER_NODE=" + variable + "; ")
            + MODE
            + cap);
    assertEquals(asked + "\n", read("asked"));
  }

  @Test
  void moreChunksThanTheSitesLargestArray() {
    assertEquals(writeWords(), output("bigcount count words --engine slurm --chunk-size 10000"));
  }

  /** The cluster keeps no accounts, so sbatch is made to refuse every array of several tasks. */
  @ParameterizedTest
  @ValueSource(
      strings = {"QOSMaxSubmitJobPerUserLimit", "AssocGrpSubmitJobsLimit", "QOSGrpSubmitJobsLimit"})
  void moreChunksThanTheSiteLetsBeSubmitted(String reason) {
    String shim =
        """
        #!/bin/sh
        case "$*" in *--array=0-0%%*) PATH=${PATH#*:} exec sbatch "$@" ;; esac
        echo 'sbatch: error: %s' | tee -a refusals >&2
        exit 1
        """;
    write("shim", shim.formatted(reason));
    String count = "install -D shim shims/sbatch; PATH=$PWD/shims:$PATH bigcount count words";
    assertEquals(writeWords(), output(count + ON_SLURM));
    assertEquals(1, read("refusals").lines().count());
  }

  /** The cluster has no preemption, so squeue is made to report a killed task as preempted. */
  @Test
  void aPreemptedTaskIsRunOnceMore() {
    String expected = writeWords().lines().findFirst().orElseThrow() + "\n";
    write("shim", "#!/bin/sh\nPATH=${PATH#*:} squeue \"$@\" | sed s/FAILED/PREEMPTED/\n");
    String hook = "hook() { [[ ${3:-} != 1 ]] || ! first_time kill || kill -KILL $PPID $$; }\n";
    assertEquals(
        expected, output("install -D shim shims/squeue; PATH=$PWD/shims:$PATH\n" + hook + MODE));
  }

  @Test
  void aTaskThatCannotStartSaysWhy() {
    writeWords();
    write("profile", "[[ -z ${SLURM_JOB_ID:-} ]] || { echo no such module >&2; exit 1; }\n");
    assertRefuses("export BASH_ENV=$PWD/profile; " + MODE, "Slurm task", "no such module");
  }

  @Test
  void aRefusedJobSaysWhy() {
    writeWords();
    assertRefuses("export SBATCH_PARTITION=none; " + MODE, "sbatch", "partition");
  }
}
