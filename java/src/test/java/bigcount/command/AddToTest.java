package bigcount.command;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.Failure;
import bigcount.job.run.InProcess;
import bigcount.support.Choices;
import bigcount.support.LogLife;
import bigcount.support.Plain;
import bigcount.support.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** count --add-to counts each record once, whatever becomes of the files between the runs. */
class AddToTest {
  @AutoClose private final InProcess bigcount = new InProcess();

  @Property(tries = 20)
  void aLogIsCountedOnceThroughItsLife(@ForAll long seed) throws IOException {
    Choices luck = new Choices(seed);
    try (InProcess own = new InProcess().limit(1 + luck.below(3), 64_000L << luck.below(8))) {
      LogLife life = new LogLife(luck, Path.of(own.path("logs")));
      String total = own.path(luck.pick("all.counts", "all.counts", "all.counts.gz"));
      Runnable run =
          () -> {
            String way = luck.pick("", " --chunk-size 9000", " --chunk-size 9000 --engine slurm");
            String add = "count " + life.options() + way + " --add-to " + total;
            try {
              own.run(add, own.path("logs"));
            } catch (Failure refusal) {
              assertTrue(refusal.getMessage().contains("--alike"), refusal::getMessage);
              own.run(add, "--alike", life.alike(), own.path("logs"));
            }
            Plain.assertSameText(life.noteRun(), own.output("count", total), "the total");
          };
      for (int step = 0; step < 50; step++) {
        life.step(run);
        if (luck.oneIn(3)) {
          run.run();
        }
      }
    }
  }

  private static String lines(String prefix, int from, int to) {
    return Plain.lines(IntStream.range(from, to).mapToObj(number -> prefix + number));
  }

  /** Returns what the run had to say. */
  private String add(String... contents) {
    List<String> words = new ArrayList<>(List.of(bigcount.path("total")));
    for (String content : contents) {
      words.add(bigcount.write("input" + words.size(), content));
    }
    return String.join(
        "\n", bigcount.run("count --add-to", words.toArray(String[]::new)).notices());
  }

  /** {@code words} are options, and the names of files that have been written. */
  private String addFiles(String words) {
    List<String> line = new ArrayList<>(List.of(bigcount.path("total")));
    for (String word : words.split(" ")) {
      line.add(Files.exists(Path.of(bigcount.path(word))) ? bigcount.path(word) : word);
    }
    return String.join("\n", bigcount.run("count --add-to", line.toArray(String[]::new)).notices());
  }

  private void assertAsks(String words) {
    String message = assertThrows(Failure.class, () -> addFiles(words)).getMessage();
    assertTrue(message.contains("--alike new") && message.contains("--alike copy"), message);
  }

  private void move(String from, String to) throws IOException {
    Files.move(Path.of(bigcount.path(from)), Path.of(bigcount.path(to)));
  }

  private void append(String name, String text) throws IOException {
    Files.writeString(Path.of(bigcount.path(name)), text, StandardOpenOption.APPEND);
  }

  private void assertTotal(String... contents) {
    Plain.assertSameText(
        Plain.table(String.join("", contents).lines().toList()),
        bigcount.output("count", bigcount.path("total")),
        "the total");
  }

  @Test
  void aChangeAnywhereMakesAnotherInput() {
    // It spans two segments of the fingerprint, and the change lies on no sampled page.
    String first = ("x".repeat(999) + "\n").repeat(17_000);
    String second = first.substring(0, 9_000_500) + "y" + first.substring(9_000_501);
    add(first);
    assertTrue(add(second).contains("shares its first"));
    add(first + "more\n", second);
    assertTotal(first, second, "more\n");
  }

  @Test
  void aShorterInputWithAnotherEndIsNew() {
    String start = lines("line", 0, 20_000);
    bigcount.write("first", start + "a long last line\n");
    bigcount.write("second", start + "short\n");
    addFiles("first");
    assertTrue(addFiles("second").contains("all of it counts as new"));
    assertTotal(start, "a long last line\n", start, "short\n");
  }

  @Test
  void anOlderCopyIsKnownWhileTheLongerFileIsThere() throws IOException {
    String log = lines("line", 0, 20_000);
    bigcount.write("log", log);
    addFiles("log");
    bigcount.write("most", lines("line", 0, 19_900));
    bigcount.write("half", lines("line", 0, 10_000));
    assertTrue(addFiles("most half").startsWith("added 0 records"));

    Files.delete(Path.of(bigcount.path("log")));
    move("half", "renamed");
    assertTrue(addFiles("renamed").startsWith("added 0 records"));
    bigcount.write("third", lines("line", 0, 7000));
    assertAsks("third");
    addFiles("third --alike copy");
    addFiles("third");
    assertTotal(log);
  }

  @Test
  void aLongLogThatIsCutBackMayBeEitherAndIsAskedAbout() {
    add(lines("line", 0, 20_000));
    bigcount.write("input1", lines("line", 0, 10_000));
    assertAsks("input1");
    addFiles("input1 --alike new");
    assertTotal(lines("line", 0, 20_000), lines("line", 0, 10_000));
  }

  @Test
  void aNewLogThatStartedLikeAnOldOneIsCountedWhole() {
    add("started\n");
    add("started\nmonday\n");
    add("started\n");
    assertTotal("started\nmonday\n", "started\n");
    add("started\ntuesday\n");
    assertTotal("started\nmonday\n", "started\ntuesday\n");
  }

  @ParameterizedTest
  @CsvSource({"new, 2", "copy, 1"})
  void shortFilesWithTheSameLinesAreAskedAbout(String answer, int times) {
    bigcount.write("monday", "timeout\n");
    bigcount.write("tuesday", "timeout\n");
    assertAsks("monday tuesday");
    addFiles("monday");
    assertAsks("tuesday");
    addFiles("tuesday --alike " + answer);
    assertTotal("timeout\n".repeat(times));
  }

  /** A renamed file that is written again stands for a new one with the inode of a deleted one. */
  @Test
  void aShortFileDoesNotPassForADeletedOne() throws IOException {
    bigcount.write("monday", "timeout\n");
    addFiles("monday");
    move("monday", "tuesday");
    Files.setLastModifiedTime(Path.of(bigcount.path("tuesday")), FileTime.fromMillis(0));
    assertAsks("tuesday");
  }

  @Test
  void aShortFileDoesNotPassForOneOfItsNameThatIsGone() throws IOException {
    Files.createDirectory(Path.of(bigcount.path("tuesday")));
    bigcount.write("app.log", "timeout\n");
    addFiles("app.log");
    bigcount.write("tuesday/app.log", "timeout\n");
    Files.setLastModifiedTime(Path.of(bigcount.path("tuesday/app.log")), FileTime.fromMillis(0));
    move("app.log", "elsewhere");
    assertAsks("tuesday");
  }

  @Test
  void aShortFileIsKnownWhenRenamedRotatedOrNamedTwice() throws IOException {
    bigcount.write("app.log", "a\n");
    bigcount.write("app.log.1", "a\n");
    addFiles("app.log.1 app.log app.log");
    assertTotal("a\n");

    Files.delete(Path.of(bigcount.path("app.log")));
    addFiles("app.log.1");
    move("app.log.1", "kept");
    addFiles("kept");
    move("kept", "other");
    append("other", "b\n");
    addFiles("other");
    assertTotal("a\nb\n");
  }

  @Test
  void aLogKeepsItsPlaceWhenALongerCopyIsAddedFirst() throws IOException {
    bigcount.write("app.log", lines("line", 0, 1000));
    addFiles("app.log");
    bigcount.write("backup", lines("line", 0, 1500));
    append("app.log", lines("line", 1000, 2000));
    addFiles("backup --alike new");
    addFiles("app.log backup --alike new");
    assertTotal(lines("line", 0, 2000));
  }

  @Test
  void filesThatHoldOnlyTheirHeaderAreLikeNoOther() {
    bigcount.write("a.csv", "name,n\n");
    bigcount.write("b.csv", "name,n\nx,1\n");
    bigcount.write("c.csv", "name,n\n");
    addFiles("-f name a.csv b.csv");
    addFiles("-f name c.csv");
    assertTotal("x\n");
  }

  @Test
  void aLineThatWasCountedCannotBecomeTheHeader() throws IOException {
    bigcount.write("a.csv", "name,n\n");
    addFiles("-f 1 --no-header a.csv");
    append("a.csv", "x,1\ny,2\n");
    String message = assertThrows(Failure.class, () -> addFiles("-f 1 a.csv")).getMessage();
    assertTrue(message.contains("--no-header"), message);
    addFiles("-f 1 --no-header a.csv");
    assertTotal("name\nx\ny\n");
  }

  @ParameterizedTest
  @ValueSource(ints = {10, 100, 1000})
  void manyLogsWithOneBannerAreEachCountedWhole(int bannerLines) {
    String[] logs = new String[200];
    Arrays.setAll(
        logs, index -> lines("banner", 0, bannerLines) + lines(index + ":", 0, 1 + index % 30));
    add(logs);
    assertTotal(logs);
  }

  @Test
  void oldInputsStayKnownAmongManyLaterOnes() {
    String[] logs = new String[150];
    Arrays.setAll(logs, index -> "header\n" + lines(index + ":", 0, 7 * index));
    logs[0] = "header\nfirst\n";
    add(logs);
    Arrays.setAll(logs, index -> logs[index] + (index % 2 == 0 ? "grown\n" : ""));
    assertTrue(add(logs).startsWith("added 75 records"));
    assertTotal(logs);
  }

  @Test
  void savingATotalAgainKeepsWhatItRemembers() {
    add("a\n");
    bigcount.run(
        "count --save",
        bigcount.path("total"),
        bigcount.path("total"),
        bigcount.write("more", "b\n"));
    add("a\nc\n");
    assertTotal("a\nb\nc\n");
  }

  /** Users keep totals, so the fingerprints in this one must hold for ever. */
  @Test
  void aStoredTotalStillKnowsItsInputs() throws IOException {
    Files.copy(
        Shell.ROOT.resolve("test-data/formats/total-v2.counts"), Path.of(bigcount.path("total")));
    String large = ("x".repeat(99) + "\n").repeat(170_000);
    assertTrue(add("a\nb\nc\n", large).startsWith("added 1 record "));
    assertTotal("a\nb\nc\n", large);
  }
}
