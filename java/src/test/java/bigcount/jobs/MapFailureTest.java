package bigcount.jobs;

import static org.junit.jupiter.api.Assertions.assertEquals;

import bigcount.support.Shell;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How map ends when a command or an input lets it down. */
class MapFailureTest extends Scene {
  @BeforeEach
  void writeInput() {
    write("in", "a\nb\nc\n");
  }

  @Test
  void aFailedChunkStopsItsSiblingsAndTheirChildren() {
    write("result", "old\n");
    Shell.Result result =
        run(
            """
            bigcount map in -j 2 --chunk-size 2 -o result -- bash -c '
              echo partial; : >"ran.$BIGCOUNT_CHUNK"
              ((BIGCOUNT_CHUNK == 0)) || { await test -e child; echo broken >&2; exit 7; }
              (trap "" TERM; : >child; exec sleep 600) & wait'
            """);
    assertEquals(
        new Shell.Result(
            2,
            "",
            """
            bigcount: chunk 1 wrote to standard error:
            broken
            bigcount: chunk 1: bash failed with status 7
            """),
        result);
    assertEquals("old\n", read("result"));
    assertEquals("child\nin\nran.0\nran.1\nresult\n", output("ls -A"));
  }

  @Test
  void aKilledCommandIsNeverRunAgain() {
    assertRefuses(
        "bigcount map in -j 1 -- sh -c 'echo ran >>runs; kill -KILL $$'", "chunk 0", "SIGKILL");
    assertEquals("ran\n", read("runs"));
  }

  @Test
  void aMissingProgramIsNamed() {
    assertRefuses("bigcount map in -- 'wc -l'", "cannot run wc -l", "sh -c");
  }

  @Test
  void aFullOutputIsAnError() {
    assertRefuses("bigcount map in -- cat >/dev/full", "No space left");
  }

  @Test
  void aFullTemporaryDiskIsSeenEvenIfTheCommandIgnoresIt() {
    assertRefuses(
        "(ulimit -f 100; bigcount map -o in in -- sh -c 'seq 500000 2>/dev/null || :')",
        "cannot write in",
        "-T");
    assertEquals("a\nb\nc\n", read("in"));
  }

  @ParameterizedTest
  @CsvSource({"truncate -s 1 %s", "printf x | dd of=%s bs=1 seek=28 conv=notrunc status=none"})
  void aSpoiltOutputIsNotPublished(String spoil) {
    assertRefuses(
        "bigcount map in -o in -j 1 --chunk-size 2 -- sh -c 'cat; [ $BIGCOUNT_CHUNK = 0 ] || "
            + spoil.formatted("$BIGCOUNT_SCRATCH/../part.task0")
            + "'",
        "damaged");
    assertEquals("a\nb\nc\n", read("in"));
  }

  @Test
  void aFileThatChangesAfterItWasReadIsRefused() {
    assertRefuses("bigcount map in -j 1 -- sh -c 'cat; : >in'", "cannot read in: ", "truncated");
  }

  @Test
  void theBrokenEndOfAStreamReachesNoCommand() {
    String script =
        """
        seq 900000 | gzip -1 >whole.gz; head -c -100 whole.gz >cut.gz
        bigcount map cut.gz --chunk-size 1G -- touch ran
        """;
    assertRefuses(script, "cut.gz", "cut short");
    assertEquals("cut.gz\nin\nwhole.gz\n", output("ls"));
  }

  @ParameterizedTest
  @CsvSource({
    "truncate -s 2 in, truncated",
    "mv in in.1; seq 10 >in, another file took its place",
    "rm in, no such file"
  })
  void aFileThatChangesUnderTheRunIsRefused(String change, String words) {
    assertRefuses(
        "bigcount map in -j 1 --chunk-size 2 -- sh -c 'cat; " + change + "'",
        "cannot read in: ",
        words);
  }

  @Test
  void whatIsAppendedDuringTheRunIsLeftOut() {
    assertEquals("a\nb\nc\n", output("bigcount map in -j 1 -- sh -c 'echo d >>in; cat'"));
  }

  @Test
  void aCommandThatReadsTheTerminalFailsAndDoesNotHang() {
    assumeInstalled("script");
    Shell.Result result = run("script -qec 'bigcount map in -j 1 -- cat /dev/tty' /dev/null");
    assertEquals(2, result.status());
    assertContains(result.out(), "chunk 0: cat failed");
  }

  @Test
  void suspendingTheDriverSuspendsTheCommands() {
    String script =
        """
        start bigcount map in -j 1 -- bash -c 'pause_at command; cat'
        await test -e at.command
        kill -TSTP -- "-$driver"
        await is_in_state "$driver" T
        await is_in_state "$(<at.command)" T
        : >go
        kill -CONT -- "-$driver"
        finish
        """;
    assertEquals("a\nb\nc\n", output(script));
  }
}
