package bigcount.support;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs bash with the real scripts on its PATH, in a folder of its own with its own TMPDIR. */
public final class Shell {
  /** The checkout; Maven runs the tests in its java folder. */
  public static final Path ROOT = Path.of("").toAbsolutePath().getParent();

  /** Only there to turn a hang into a failure. */
  public Duration patience = Duration.ofMinutes(3);

  /** Output is read as ISO 8859-1, so that each byte is one char. */
  public record Result(int status, String out, String err) {}

  public final Path folder;
  public final Path temp;
  private final Path base;

  public Shell(Path base) {
    this.base = base;
    try {
      folder = Files.createDirectories(base.resolve("cwd"));
      temp = Files.createDirectories(base.resolve("tmp"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A command that has not started; $ROOT and $JAR are set, and the locale is C. */
  public ProcessBuilder command(String script) {
    ProcessBuilder builder = new ProcessBuilder("bash", "-o", "pipefail", "-c", script);
    Map<String, String> environment = builder.environment();
    environment.put("PATH", ROOT.resolve("bin") + ":" + environment.get("PATH"));
    environment.put("ROOT", ROOT.toString());
    environment.put("JAR", ROOT.resolve("java/target/bigcount.jar").toString());
    environment.put("TMPDIR", temp.toString());
    environment.put("LC_ALL", "C");
    return builder.directory(folder.toFile()).redirectInput(new File("/dev/null"));
  }

  /** Also fails if the script leaves a temporary file. */
  public Result run(String script) {
    Path out = base.resolve("stdout");
    Path err = base.resolve("stderr");
    try {
      Process process =
          command(script).redirectOutput(out.toFile()).redirectError(err.toFile()).start();
      if (!process.waitFor(patience.toSeconds(), TimeUnit.SECONDS)) {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
        fail("hangs: " + script);
      }
      assertEquals(List.of(), List.of(temp.toFile().list()), "temporary files left by: " + script);
      return new Result(
          process.exitValue(),
          Files.readString(out, StandardCharsets.ISO_8859_1),
          Files.readString(err, StandardCharsets.ISO_8859_1));
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(script, e);
    }
  }

  /** The standard output of a script that must succeed. */
  public String output(String script) {
    Result result = run(script);
    assertEquals(0, result.status(), () -> script + "\n" + result.err());
    return result.out();
  }

  /** The script must exit 2 with no result, and with one line that holds all the words. */
  public void assertRefuses(String script, String... words) {
    Result result = run(script);
    String context = script + "\n" + result.err();
    assertEquals(2, result.status(), context);
    assertEquals("", result.out(), context);
    assertTrue(result.err().matches("bigcount: [^\n]*\n"), context);
    for (String word : words) {
      assertTrue(result.err().contains(word), () -> "no '" + word + "' from " + context);
    }
  }
}
