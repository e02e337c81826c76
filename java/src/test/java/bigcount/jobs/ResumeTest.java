package bigcount.jobs;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** --resume. */
class ResumeTest extends Scene {
  private static final String COUNT =
      "hook_stages; bigcount count words -j 1 --chunk-size 20000 --resume kept ";

  private String counts;

  @BeforeEach
  void writeInput() {
    counts = writeWords();
  }

  /** Lets so many stages finish, and fails the next. */
  private void failAfter(int stages, String script) {
    assertRefuses("hook() { (($(wc -l <stages) <= " + stages + ")) || exit 3; }\n" + script);
    takeStages();
  }

  @ParameterizedTest
  @CsvSource({"--split ranges, task 2", "--split lines, pipe 0 40008"})
  void onlyUnfinishedChunksAreDone(String split, String lastChunk) {
    failAfter(2, COUNT + split);
    assertEquals(counts, output(COUNT + split));
    assertEquals(List.of(lastChunk, "merge").stream().sorted().toList(), takeStages());
    assertEquals("", output("ls -A kept"));
  }

  @Test
  void aCompressedFileGoesOnWithItsUnfinishedChunks() {
    String count = "gzip -k words 2>/dev/null; " + COUNT.replace("words", "words.gz");
    failAfter(2, count + "--split lines");
    assertEquals(counts, output(count + "--split lines"));
    assertEquals(List.of("chunk 0 2", "merge"), takeStages());
  }

  @Test
  void passesGoOnWhereTheyStopped() {
    output("seq 1001 >in");
    String median = "hook_stages; bigcount median in --buckets 16 -j 1 --resume kept";
    assertEquals("501\n", output(median));
    int all = takeStages().size();
    failAfter(3, median);
    assertEquals("501\n", output(median));
    assertEquals(all - 3, takeStages().size());

    failAfter(3, median);
    assertEquals("501\n", output("damage kept/*/notes 20; " + median));
    assertEquals(all, takeStages().size());
  }

  @Test
  void aDamagedCountFileIsMadeAgain() {
    failAfter(3, COUNT);
    assertEquals(counts, output("damage kept/*/part.task1 100; " + COUNT));
    assertEquals(List.of("merge", "task 1"), takeStages());
  }

  @Test
  void changedOptionsAndInputsAreRefused() {
    failAfter(1, COUNT);
    assertRefuses(COUNT + "-i", "options have changed", "remove kept/bigcount-job");
    assertRefuses("damage words 0; " + COUNT, "an input has changed");
    assertEquals(List.of(), takeStages());
    assertEquals("part.task0\n", output("cd kept/*; ls part.*"));
  }

  @Test
  void repeatedOptionsAreToldApart() {
    failAfter(1, COUNT + "--vgrep a --vgrep b");
    assertRefuses(COUNT + "--vgrep 'a, b'", "options have changed");
  }

  @Test
  void theOutputMayGoElsewhere() {
    assertRefuses(COUNT + "-o /dev/full", "No space");
    takeStages();
    assertEquals(counts, output(COUNT + "-o result; cat result"));
    assertEquals(List.of("merge"), takeStages());
  }

  @Test
  void theHeaderOfACompressedFileOutlastsTheAttempt() {
    output("printf 'id\\n1\\n' | gzip >in.gz");
    String shard = "hook_stages; bigcount shard -n 1 --header in.gz -o out --resume kept";
    failAfter(1, shard);
    assertEquals("id\n1\n", output(shard + "; cat out/*"));
    assertEquals(List.of("merge"), takeStages());
  }

  @Test
  void theUsersFilesAreLeftAlone() {
    output("mkdir kept; echo mine >kept/part.task0; echo mine >kept/job");
    failAfter(1, COUNT);
    assertEquals(counts, output(COUNT));
    assertEquals("job\npart.task0\nmine\nmine\n", output("ls -A kept; cat kept/*"));
  }

  @Test
  void aForeignFolderOfTheSameNameIsRefused() {
    output("mkdir -p kept/bigcount-job; echo mine >kept/bigcount-job/notes");
    assertRefuses(COUNT, "not the work of bigcount");
    assertEquals("mine\n", output("cat kept/*/*"));
  }

  @Test
  void aRunThatDiedBeforeItWroteAnythingIsNoObstacle() {
    assertEquals(
        counts, output("mkdir -p kept/bigcount-job; : >kept/bigcount-job/signature\n" + COUNT));
  }

  @Test
  void aStreamIsRefused() {
    assertRefuses("bigcount count --resume kept <(:)", "--resume needs files");
  }

  @Test
  void aLiveRunKeepsItsFolderAndAKilledOneHandsItOn() {
    String script =
        """
        hook() { [[ ${3:-} != 1 ]] || pause_at worker; }
        hook_stages
        count=(bigcount count words -j 1 --chunk-size 20000 --resume kept)
        start "${count[@]}"
        await test -e at.worker
        "${count[@]}" 2>refusal
        { kill -KILL "$driver"; wait "$driver"; } 2>/dev/null
        await test ! -e kept/bigcount-job/owner
        : >go; : >stages
        "${count[@]}"
        """;
    assertEquals(counts, output(script));
    assertContains(read("refusal"), "in use by process");
    assertEquals(List.of("merge", "task 1", "task 2"), takeStages());
  }
}
