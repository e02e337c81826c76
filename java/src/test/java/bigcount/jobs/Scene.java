package bigcount.jobs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import bigcount.support.Shell;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A test whose scripts have the functions of scene.sh, and must leave no process running. */
abstract class Scene {
  /** Only there to turn a hang into a failure. */
  static final Duration PATIENCE = Duration.ofSeconds(30);

  Shell shell;

  @BeforeEach
  void createShell(@TempDir Path base) {
    shell = new Shell(base);
  }

  @AfterEach
  void leavesNoProcess() {
    eventually(() -> processes().isEmpty());
    List<ProcessHandle> strays = processes();
    List<String> commands = strays.stream().map(stray -> procFile(stray, "cmdline")).toList();
    strays.forEach(ProcessHandle::destroyForcibly);
    assertEquals(List.of(), commands, "stray processes");
  }

  /** All that this test has started, orphans included: they inherit its TMPDIR. */
  List<ProcessHandle> processes() {
    String mark = "TMPDIR=" + shell.temp + "\0";
    return ProcessHandle.allProcesses()
        .filter(process -> procFile(process, "environ").contains(mark))
        .toList();
  }

  static String procFile(ProcessHandle process, String name) {
    try {
      return Files.readString(Path.of("/proc/" + process.pid(), name), StandardCharsets.ISO_8859_1);
    } catch (IOException goneOrNotOurs) {
      return "";
    }
  }

  static boolean eventually(BooleanSupplier condition) {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() > deadline) {
        return false;
      }
      LockSupport.parkNanos(2_000_000);
    }
    return true;
  }

  static String inScene(String script) {
    return "JAVA_HOME='%s'; export JAVA_HOME; source \"$ROOT/java/src/test/sh/scene.sh\"\n%s"
        .formatted(System.getProperty("java.home"), script);
  }

  Shell.Result run(String script) {
    return shell.run(inScene(script));
  }

  /** The output of a script that must succeed and have nothing to say. */
  String output(String script) {
    Shell.Result result = run(script);
    assertEquals("", result.err(), script);
    assertEquals(0, result.status(), script);
    return result.out();
  }

  void assertRefuses(String script, String... words) {
    shell.assertRefuses(inScene(script), words);
  }

  static void assertContains(String text, String part) {
    assertTrue(text.contains(part), () -> "no '" + part + "' in: " + text);
  }

  void assumeInstalled(String program) {
    assumeTrue(shell.run("command -v " + program).status() == 0, program + " is not installed");
  }

  /** Writes the file words, of 60,000 bytes in lines of six, and returns its counts. */
  String writeWords() {
    Random random = new Random(1);
    StringBuilder words = new StringBuilder();
    for (int line = 0; line < 10_000; line++) {
      words.append("w").append(1000 + random.nextInt(1 + random.nextInt(200))).append('\n');
    }
    write("words", words.toString());
    return output("plain_count words");
  }

  void write(String name, String content) {
    try {
      Files.writeString(shell.folder.resolve(name), content, StandardCharsets.ISO_8859_1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  String read(String name) {
    try {
      return Files.readString(shell.folder.resolve(name), StandardCharsets.ISO_8859_1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The stages that hooked-java has seen since the last call, sorted, as in "task 0". */
  List<String> takeStages() {
    List<String> stages = read("stages").lines().map(String::strip).sorted().toList();
    write("stages", "");
    return stages;
  }
}
