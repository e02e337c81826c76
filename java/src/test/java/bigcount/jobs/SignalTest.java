package bigcount.jobs;

import static org.junit.jupiter.api.Assertions.assertEquals;

import bigcount.support.Shell;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The driver is interrupted or killed; Scene checks that no process or file stays. */
class SignalTest extends Scene {
  private static final String PAUSED_COUNT =
      """
      hook() { pause_at worker; }
      hook_stages
      start bigcount count words -j 1 --split lines --chunk-size 20000
      await test -e at.worker
      """;

  private static final String PAUSED_MAP =
      """
      start bigcount map words -j 1 -o result -- bash -c 'sleep 600 & pause_at command'
      await test -e at.command
      """;

  private String counts;

  @BeforeEach
  void writeInput() {
    counts = writeWords();
  }

  @ParameterizedTest
  @CsvSource({"-INT -- -$driver, 130", "-TERM $driver, 143", "-HUP $driver, 129"})
  void aSignalStopsEverythingQuietly(String kill, int status) {
    Shell.Result quiet = new Shell.Result(status, "", "");
    assertEquals(quiet, run(PAUSED_COUNT + "kill " + kill + "; finish"));
    assertEquals(quiet, run(PAUSED_MAP + "kill " + kill + "; finish"));
    assertEquals("", output("shopt -s nullglob; echo -n .bigcount* result*"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"INT", "KILL"})
  void aRunThatWaitsForInputCanBeStopped(String signal) {
    String script =
        """
        mkfifo pipe; exec 3<>pipe
        start bigcount count <pipe
        seq 99999 >&3
        { kill -%s "$driver"; wait "$driver"; } 2>/dev/null
        await is_empty "$TMPDIR"
        cat out err
        """;
    assertEquals("", output(script.formatted(signal)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"$driver", "-$driver"})
  void theGuardCleansUpAfterKillNine(String target) {
    String kill =
        "{ kill -KILL -- %s; wait $driver; } 2>/dev/null; await is_empty $TMPDIR; cat out err"
            .formatted(target);
    assertEquals("", output(PAUSED_COUNT + kill));
    assertEquals("", output(PAUSED_MAP + kill));
    assertEquals("", output("shopt -s nullglob; echo -n .bigcount* result*"));
  }

  @Test
  void aCommandGetsTimeToTidyUp() {
    String script =
        """
        start bigcount map words -j 1 -- bash -c '
          trap "sleep 0.1; : >tidied; exit" TERM; pause_at command'
        await test -e at.command
        kill -TERM "$driver"
        finish
        """;
    assertEquals(new Shell.Result(143, "", ""), run(script));
    assertEquals("", read("tidied"));
  }

  @Test
  void aLaterRunClearsAnAbandonedFolderAndNoLiveOne() {
    String script =
        """
        hook() { pause_at "$who"; }
        hook_stages
        export who=live
        start bigcount count words -j 1 --chunk-size 1M -o result
        live=$driver who=doomed
        start bigcount count words -j 1 --chunk-size 1M
        await test -e at.live -a -e at.doomed
        { kill -KILL -- $(children_named bash) "-$driver"; wait "$driver"; } 2>/dev/null
        await has_ended "$(<at.doomed)"
        ls "$TMPDIR" | wc -l
        bigcount distinct /dev/null
        ls "$TMPDIR" | wc -l
        : >go
        wait "$live"
        """;
    assertEquals("2\n0\n1\n", output(script));
    assertEquals(counts, read("result"));
  }

  @Test
  void twoJobsAtOnceKeepApart() {
    String script =
        """
        hook() { [[ $1 != merge ]] || pause_at "$who"; }
        hook_stages
        head -n 500 words >few
        who=all bigcount count words --split lines --chunk-size 30000 -o all &
        who=few bigcount count few --split lines -o few.counts &
        await test -e at.all -a -e at.few
        stat -c %a "$TMPDIR"/*
        : >go
        wait
        plain_count few | cmp - few.counts
        """;
    assertEquals("700\n700\n", output(script));
    assertEquals(counts, read("all"));
  }

  /** Under load any pause may run out before it begins; one of a microsecond always does. */
  @Test
  void aPauseThatRunsOutAtOnceBlocksNoSignal() {
    String script =
        """
        for library in messages children guard cleanup; do source "$ROOT/bin/lib/$library.sh"; done
        exec {channel}</dev/null {stdout}>&1 {stderr}>&2
        start_guard
        blocked() { mapfile -t lines </proc/$$/status; printf '%s\\n' "${lines[@]}" >status; grep SigBlk status; }
        blocked >before
        for turn in {1..200}; do pause 0.000001; done
        blocked >after
        dismiss_guard
        diff before after
        """;
    assertEquals("", output(script));
  }

  @Test
  void closedStandardStreamsAreNotMistakenForFiles() {
    assertEquals("0\n", output("bigcount distinct <&-"));
    assertEquals(counts, output("bigcount count words --split lines 2>&-"));
    assertRefuses("bigcount count words >&-", "cannot write the output");
  }
}
