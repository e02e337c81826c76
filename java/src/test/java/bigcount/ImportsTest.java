package bigcount;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.support.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps the packages in layers. */
class ImportsTest {
  /** A package may use only those before it. */
  private static final List<String> LAYERS =
      List.of(
          "base",
          "generate",
          "source",
          "pattern",
          "time",
          "address",
          "number",
          "key",
          "records",
          "step",
          "field",
          "table",
          "json",
          "log",
          "wrapper",
          "reading",
          "scan",
          "countfile",
          "ledger",
          "counting",
          "merge",
          "output",
          "index",
          "listing",
          "rank",
          "group",
          "aggregate",
          "describe",
          "rows",
          "report",
          "command",
          "work",
          "plan",
          "run",
          "cli");

  private static final Pattern OWN_CLASS = Pattern.compile("\\bbigcount\\.([a-z]+)\\.[A-Z]");
  private static final Pattern ONLY_FOR_CLI =
      Pattern.compile("org\\.apache\\.commons\\.cli|\\.(exit|halt)\\(|System\\.(out|err)\\b");

  private static List<Path> sources() throws IOException {
    try (Stream<Path> files = Files.walk(Shell.ROOT.resolve("java/src/main/java"))) {
      return files.filter(Files::isRegularFile).toList();
    }
  }

  private static String layer(Path source) {
    return source.getParent().getFileName().toString();
  }

  @Test
  void importsRunOneWay() throws IOException {
    List<String> upward = new ArrayList<>();
    for (Path source : sources()) {
      assertTrue(LAYERS.contains(layer(source)), "give " + layer(source) + " its place in LAYERS");
      for (Matcher used = OWN_CLASS.matcher(Files.readString(source)); used.find(); ) {
        if (LAYERS.indexOf(used.group(1)) > LAYERS.indexOf(layer(source))) {
          upward.add(source.getFileName() + " uses " + used.group(1));
        }
      }
    }
    assertEquals(List.of(), upward);
  }

  @Test
  void onlyCliParsesOptionsWritesMessagesOrExits() throws IOException {
    List<String> layers = new ArrayList<>();
    for (Path source : sources()) {
      if (ONLY_FOR_CLI.matcher(Files.readString(source)).find()) {
        layers.add(layer(source));
      }
    }
    assertEquals(List.of("cli"), layers.stream().distinct().toList());
  }
}
