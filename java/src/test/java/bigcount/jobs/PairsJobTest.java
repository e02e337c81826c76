package bigcount.jobs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.support.Choices;
import bigcount.support.LogLife;
import bigcount.support.PinnedSeed;
import bigcount.support.Plain;
import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What join and --add-to promise through the real scripts: little disk, and safety from faults. */
class PairsJobTest extends Scene {
  private static final String ADD = "bigcount count --add-to total ";

  /** Kills a run after some milliseconds, and with it its guard, so that nothing is cleaned up. */
  private static final String KILL =
      """
      mkdir -p killed
      start TMPDIR="$PWD/killed" bash -c '%s'
      sleep 0.%03d
      exec 2>/dev/null
      kill -9 -- "-$driver"
      while pids=$(grep -lzx "TMPDIR=$PWD/killed" /proc/[0-9]*/environ | cut -d/ -f3); [[ $pids ]]; do
        kill -9 $pids
      done
      wait
      """;

  @ParameterizedTest
  @ValueSource(
      strings = {"", "--split lines --chunk-size 200K -j 3", "--split ranges -m 256M -j 2"})
  void joinAgreesWithCoreutils(String way) {
    output(
        """
        keys() { bigcount gen ints --records 40000 --range 1..30000 --seed "$1" | sort; }
        keys 1 | awk '{ print $1 "\\t" NR "\\ta" }' >a.tsv
        keys 2 | awk '{ print $1 "\\t" NR }' >b.tsv
        """);
    String ours = "bigcount join -f 1 --no-header a.tsv b.tsv 2>/dev/null " + way;
    String theirs = "join -t $'\\t' a.tsv b.tsv";
    Plain.assertSameText(output(theirs), output(ours), "inner");
    Plain.assertSameText(output(theirs + " -a 1 -o auto"), output(ours + " --left"), "left");
  }

  @Test
  void aSmallBNeedsNoTemporaryDisk() {
    output("seq 300000 | sed 's/.*/&\\tb&/' >b.tsv");
    assertEquals(
        read("b.tsv"),
        output("(ulimit -f 64; seq 300000 | bigcount join -f 1 --field-b 1 - b.tsv) | cat"));
  }

  @Test
  void aResumedJoinDoesOnlyTheRest() {
    writeWords();
    String job = "bigcount join --field-b 1 words b.tsv -j 1 --chunk-size 20000";
    String expected = output("seq 1000 1200 | sed 's/.*/w&\\t&/' >b.tsv; " + job);
    String resumed = "hook_stages; " + job + " --resume kept";
    assertRefuses("hook() { [[ $1 != merge ]] || exit 3; }\n" + resumed);
    takeStages();
    assertEquals(expected, output(resumed));
    assertEquals(List.of("merge"), takeStages());
  }

  @Test
  void aTotalSurvivesKillsAndRunsAtOnce() throws IOException {
    Choices luck = new Choices(PinnedSeed.SEED);
    LogLife life = new LogLife(luck, shell.folder.resolve("logs"));
    String context = "TEST_SEED=" + PinnedSeed.SEED;
    Supplier<String> add =
        () ->
            ADD
                + life.options()
                + " --alike "
                + life.alike()
                + luck.pick(" logs/*", " logs --chunk-size 30K -j 2")
                + " 2>>notices";
    Runnable run =
        () -> {
          output(luck.oneIn(2) ? add.get() : add.get() + " & " + add.get() + " && wait $!");
          Plain.assertSameText(life.noteRun(), output("bigcount count total"), context);
        };

    run.run();
    for (int round = 0; round < 8; round++) {
      for (int step = 0; step < 4; step++) {
        life.step(run);
      }
      String before = output("bigcount count total");
      output(KILL.formatted(add.get(), luck.below(700)));
      String after = output("bigcount count total");
      assertTrue(after.equals(before) || after.equals(life.totalAfterRun()), context);
      run.run();
    }
    assertEquals("", output("ls -A | grep '^\\.' || :"), "claims that were left");
  }

  @Test
  void aSecondRunWaitsForTheFirst() {
    output(
        """
        echo a >a; echo b >b
        hook() { [[ $1 != merge ]] || pause_at merge; }
        (hook_stages; bigcount count --add-to total a --split ranges 2>/dev/null) &
        await test -e at.merge
        bigcount count --add-to total b 2>said &
        await grep -q waiting said
        touch go
        wait
        """);
    assertEquals("1\ta\n1\tb\n", output("bigcount count total"));
  }

  @Test
  void aRunWhoseClaimWasTakenChangesNothing() {
    output("echo a >a; echo b >b; " + ADD + "a 2>/dev/null");
    assertRefuses(
        "hook() { [[ $1 != merge ]] || rmdir .bigcount.claim.*; }; hook_stages; "
            + ADD
            + "b --split ranges",
        "taken total over");
    assertEquals("1\ta\n", output("bigcount count total"));
  }
}
