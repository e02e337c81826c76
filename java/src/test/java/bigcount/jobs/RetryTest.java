package bigcount.jobs;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Stages that are killed or fail, and count files that are not what the merge expects. */
class RetryTest extends Scene {
  private static final String COUNT = "hook_stages; bigcount count words --chunk-size 30000 ";

  private String counts;

  @BeforeEach
  void writeInput() {
    counts = writeWords();
  }

  @ParameterizedTest
  @ValueSource(strings = {"KILL", "TERM"})
  void aKilledWorkerIsRunOnceMore(String signal) {
    String hook = "hook() { [[ ${3:-} == 1 ]] && first_time kill && kill -%s $$ || :; }\n";
    assertEquals(counts, output(hook.formatted(signal) + COUNT));
    assertEquals(List.of("merge", "task 0", "task 1", "task 1"), takeStages());
  }

  @Test
  void aWorkerKilledAfterItDeletedItsChunkStillCounts() {
    String hook = "hook() { if first_time kill; then run_stage; kill -KILL $$; fi; }\n";
    assertEquals(
        counts,
        output(
            "gzip -k words; " + hook + COUNT.replace("words", "words.gz") + "--split lines -j 1"));
    assertEquals(List.of("chunk 0 0", "chunk 0 0", "chunk 0 1", "merge"), takeStages());
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "run_stage;"})
  void theWorkerOfAPipedChunkGetsANewSplit(String beforeTheKill) {
    String hook = "hook() { if first_time kill; then %s kill -KILL $$; fi; }\n";
    assertEquals(counts, output(hook.formatted(beforeTheKill) + COUNT + "--split lines -j 1"));
    assertEquals(List.of("merge", "pipe 0 0", "pipe 0 0", "pipe 0 30000"), takeStages());
  }

  @Test
  void aWorkerKilledTwiceEndsTheRun() {
    assertRefuses(
        "hook() { kill -KILL $$; }\n" + COUNT + "-j 1", "chunk 0", "SIGKILL", "second try");
    assertEquals(List.of("task 0", "task 0"), takeStages());
  }

  @Test
  void aWorkerThatFailsIsNotRunAgainAndStopsTheOthers() {
    String hook = "hook() { (($3 == 1)) || pause_at 0; await test -e at.0; exit 3; }\n";
    assertRefuses(hook + COUNT + "-j 2", "chunk 1", "status 3");
    assertEquals(List.of("task 0", "task 1"), takeStages());
  }

  @Test
  void aKilledMergeLeavesTheOldOutput() {
    write("result", "old\n");
    String hook = "hook() { [[ $1 != merge ]] || kill -KILL $$; }\n";
    assertRefuses(hook + COUNT + "-o result", "the merge was killed by SIGKILL");
    assertEquals("old\n", read("result"));
  }

  @ParameterizedTest
  @CsvSource({
    "rm part.task1, missing",
    "truncate -s -1 part.task1, part.task1",
    "truncate -s 0 part.task1, part.task1",
    "damage part.task1 100, damaged",
    "cp part.task0 part.task1, another job or chunk",
    "damage plan 40, damaged"
  })
  void aSpoiltCountFileGivesNoAnswer(String spoil, String words) {
    assertRefuses("hook() { [[ $1 != merge ]] || (cd $2; " + spoil + "); }\n" + COUNT, words);
  }

  @Test
  void theCountFileOfAnEarlierRunOfTheSameJobIsRefused() {
    String hook =
        "hook() { [[ $1 != merge ]] || { cp -n $2/part.task1 . || :; cp part.task1 $2; }; }\n";
    assertRefuses(hook + COUNT + ">/dev/null 2>&1\n" + COUNT, "another job");
  }

  @Test
  void aMissingChunkOfAStreamIsNoticed() {
    assertRefuses(
        """
        hook() { [[ $1 != merge ]] || rm "$2/part.chunk.0.00000001"; }
        hook_stages; cat words | bigcount count --chunk-size 30000
        """,
        "missing");
  }

  @Test
  void damagedNotesBetweenPassesGiveNoAnswer() {
    assertRefuses(
        """
        hook() { [[ ! -e $2/notes ]] || damage "$2/notes" 28; }
        hook_stages; seq 1000 >in; bigcount median in --buckets 8 --chunk-size 1M
        """,
        "damaged");
  }
}
