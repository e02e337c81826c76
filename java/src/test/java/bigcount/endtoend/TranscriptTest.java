package bigcount.endtoend;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import bigcount.support.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Replays the transcripts in test-data/cases, whose README describes them. */
@Execution(ExecutionMode.CONCURRENT)
class TranscriptTest {
  private static final Path CASES = Shell.ROOT.resolve("test-data/cases");
  private static final String PROMPT = "$ ";

  static List<String> transcripts() {
    return Stream.of(CASES.toFile().list())
        .filter(name -> name.matches("(" + System.getProperty("only", ".*") + ")\\.txt"))
        .sorted()
        .toList();
  }

  @ParameterizedTest
  @MethodSource("transcripts")
  void replays(String name, @TempDir Path base) throws IOException {
    String recorded = Files.readString(CASES.resolve(name), ISO_8859_1);
    Shell shell = new Shell(base);
    StringBuilder replayed = new StringBuilder();
    for (String line : recorded.split("\n")) {
      if (line.startsWith("# ")) {
        replayed.append(replayed.isEmpty() ? "" : "\n").append(line).append('\n');
      } else if (line.startsWith(PROMPT)) {
        // Through a file, since this JVM's locale may garble an argument that is not ASCII.
        Files.writeString(base.resolve("step"), line.substring(PROMPT.length()), ISO_8859_1);
        replayed.append(line).append('\n').append(shown(shell.run("source ../step"), shell));
      }
    }
    if (Boolean.getBoolean("record")) {
      Files.writeString(CASES.resolve(name), replayed, ISO_8859_1);
    } else {
      assertSameLines(recorded, replayed.toString(), name);
    }
  }

  private static String shown(Shell.Result result, Shell shell) {
    String errors =
        result.err().replace(shell.folder.toString(), ".").replaceAll("(?dm)^(?=.)", "! ");
    return result.out() + errors + (result.status() == 0 ? "" : "[exit " + result.status() + "]\n");
  }

  private static void assertSameLines(String recorded, String replayed, String name) {
    assertFalse(replayed.isEmpty(), name + " has no commands");
    String[] expected = recorded.split("\n(?=\\$ )");
    String[] actual = replayed.split("\n(?=\\$ )");
    for (int step = 0; step < expected.length; step++) {
      assertEquals(expected[step], actual[step], name);
    }
  }
}
