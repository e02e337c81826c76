package bigcount.manual;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import bigcount.support.Shell;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the manual's examples, and each recipe beside the pipeline that it replaces. */
class RecipesTest {
  private static final String DATA =
      """
      cp "$ROOT/test-data/User.dat" .
      bigcount gen log --records 3000 -o access.log
      bigcount gen log --records 3000 --seed 2 | gzip >access.log.1.gz
      bigcount gen json --records 3000 -o access.jsonl
      bigcount gen csv --records 3000 | grep -v '"' >orders.csv
      bigcount gen queries --records 5000 -o queries.txt
      bigcount gen urls --records 5000 -o a.txt
      bigcount gen urls --records 5000 --seed 2 -o b.txt
      bigcount gen ints --records 5000 --range 0..2000 -o ids.txt
      bigcount gen phones --records 5000 -o phones.txt
      cut -d' ' -f1 access.log | grep -E '^[0-9.]+$' | sed -n 1,20p >blocked.txt
      """;

  @TestFactory
  Stream<DynamicTest> recipesGiveWhatTheirPipelinesDo(@TempDir Path base) throws IOException {
    Shell shell = new Shell(base);
    shell.output("set -e\n" + DATA);
    List<String> recipes = List.of(blocks("bin/RECIPES.md", "sh").get(0).split("\n\n"));
    assertTrue(recipes.size() > 10, "the recipes were not found");
    return recipes.stream()
        .map(recipe -> recipe.lines().toList())
        .map(lines -> dynamicTest(lines.get(0), () -> compare(lines, shell)));
  }

  static List<String> pagesWithExamples() throws IOException {
    List<String> pages = new ArrayList<>(List.of("README.md"));
    try (DirectoryStream<Path> files =
        Files.newDirectoryStream(Shell.ROOT.resolve("bin"), "*.md")) {
      for (Path file : files) {
        if (Files.readString(file).contains("```console")) {
          pages.add("bin/" + file.getFileName());
        }
      }
    }
    return pages;
  }

  @ParameterizedTest
  @MethodSource("pagesWithExamples")
  void examplesShowTheirRealOutput(String page, @TempDir Path base) throws IOException {
    Shell shell = new Shell(base);
    for (String session : blocks(page, "console")) {
      for (String step : session.substring("$ ".length()).split("(?m)^\\$ ")) {
        String[] example = step.split("\n", 2);
        // Through a file, since this JVM's locale may garble an argument that is not ASCII.
        Files.writeString(base.resolve("step"), example[0], ISO_8859_1);
        assertEquals(example[1], shell.output("source ../step"), example[0]);
      }
    }
  }

  private static List<String> blocks(String page, String language) throws IOException {
    String[] pieces =
        Files.readString(Shell.ROOT.resolve(page), ISO_8859_1).split("```" + language + "\n");
    assertTrue(pieces.length > 1, page + " has no example");
    return Stream.of(pieces)
        .skip(1)
        .map(piece -> piece.substring(0, piece.indexOf("```")))
        .toList();
  }

  /** A recipe is a title, a pipeline, both as comments, and then commands. */
  private static void compare(List<String> lines, Shell shell) {
    String expected = shell.output("set +o pipefail; " + lines.get(1).substring("# ".length()));
    String actual = shell.output("set -e\n" + String.join("\n", lines.subList(2, lines.size())));
    assertFalse(expected.isEmpty(), "the data does not exercise this recipe");
    assertEquals(expected.replaceAll("(?m)^ +(\\d+) ", "$1\t"), actual);
  }
}
