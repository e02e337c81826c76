package bigcount.jobs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.support.Shell;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What whole rows promise beside their answer: little disk, and no lost record. */
class RowsJobTest extends Scene {
  private static final String CUT = " -j 2 --chunk-size 20000";

  /** Has the script run between the workers and the merge. */
  private static String beforeMerge(String script) {
    return "hook() { [[ $1 != merge ]] || { " + script + "; }; }; hook_stages\n";
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "--last", "--once", "--repeated", "--times 2"})
  void temporaryDiskFollowsTheKeys(String option) {
    output("seq 300000 | cut -c 1-2 >in");
    output(
        beforeMerge("cat \"$2\"/part.* | wc -c >size")
            + "bigcount uniq --rows in -j 2 --split ranges "
            + option);
    assertTrue(Long.parseLong(read("size").strip()) < 90_000, read("size"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"common", "diff"})
  void aSmallBNeedsNoTemporaryDisk(String command) {
    String expected =
        output(
            "seq 1000 2 200000 >b; seq 300000 | grep -Fxf b"
                + (command.equals("diff") ? " -v" : ""));
    assertEquals(
        expected, output("(ulimit -f 64; seq 300000 | bigcount " + command + " --rows - b) | cat"));
  }

  @Test
  void aPipeIsStoredOnlyOnceBHasOutgrownMemory() {
    output("seq -f %0200.0f 400000 | gzip >b.gz; seq -f %0200.0f 399990 400005 >a");
    assertEquals(output("tail -5 a"), output("cat a | bigcount diff --rows -m 256M - b.gz"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"uniq", "sort"})
  void anInputThatHasGrownIsNotReplaced(String command) {
    writeWords();
    String before = read("words");
    assertRefuses(
        beforeMerge("echo late >>words") + "bigcount " + command + " --rows -o words words" + CUT,
        "words has grown");
    assertEquals(before + "late\n", read("words"));
  }

  /** Under this cap, the merge maps such a file through several windows. */
  @Test
  void aLargeFileIsReadAgainThroughMappedWindows() {
    output("seq 700000 | awk '{ printf \"%d\\t%0100d\\n\", $1 * $1 % 400009, $1 }' >in");
    String options = " --no-header -f 1 -m 512M -j 2 --split ranges ";
    assertEquals(
        output("awk '!seen[$1]++' in | cksum"),
        output("bigcount uniq --rows" + options + "--tsv in | cksum"));
    output("seq 0 400008 | awk '{ print $1 \"\\tx\" $1 }' >b");
    assertEquals(
        output("awk '{ print $0 \"\\tx\" $1 }' in | cksum"),
        output("bigcount join" + options + "--tsv in b | cksum"));
  }

  @Test
  void aChangeBetweenTheTwoReadingsIsSeen() {
    output("seq 400000 >in; touch -d yesterday in when; echo old >result");
    assertRefuses(
        beforeMerge("damage in 1000001; touch -r when in")
            + "bigcount uniq --rows -o result -j 2 --split ranges in",
        "in has changed");
    assertEquals("old\n", read("result"));
  }

  @Test
  void aFailureAfterRowsWerePrintedSaysSo() {
    output("seq -f %0100.0f 250000 >a; echo x >>a; echo 1 >b");
    Shell.Result result = run("bigcount diff --rows -N -m 256M a b >out");
    assertEquals(2, result.status());
    assertContains(result.err(), "not the whole answer");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "uniq --rows --last",
        "sort --rows -r",
        "diff --rows --split lines -f 1 --field-b 0"
      })
  void aResumedRunDoesOnlyTheRest(String command) {
    writeWords();
    String job = "bigcount " + command + " words other -j 1 --chunk-size 20000";
    String expected = output("seq -f w%g 1100 1200 >other; " + job);
    String resumed = "hook_stages; " + job + " --resume kept";
    assertRefuses("hook() { [[ $1 != merge ]] || exit 3; }\n" + resumed);
    takeStages();
    assertEquals(expected, output(resumed));
    assertEquals(List.of("merge"), takeStages());
  }
}
