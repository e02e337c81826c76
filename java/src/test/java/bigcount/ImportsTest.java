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
  /** A layer may use only those before it. */
  private static final List<String> LAYERS =
      List.of(
          "base", "value", "io", "format", "schema", "query", "engine", "print", "command", "job",
          "cli");

  /** So may a folder of the engine. */
  private static final List<String> ENGINE =
      List.of("table", "exchange", "merge", "top", "rank", "group", "join", "index");

  private static final Path SOURCE = Shell.ROOT.resolve("java/src/main/java/bigcount");

  /** A layer, and the folder or the class in it. */
  private static final Pattern OWN_CLASS =
      Pattern.compile("(?<!package )\\bbigcount\\.([a-z]+)\\.(\\w+)");

  private static final Pattern ONLY_FOR_CLI =
      Pattern.compile("org\\.apache\\.commons\\.cli|\\.(exit|halt)\\(|System\\.(out|err)\\b");

  private static List<Path> sources() throws IOException {
    try (Stream<Path> files = Files.walk(SOURCE)) {
      return files.filter(Files::isRegularFile).toList();
    }
  }

  private static String layer(Path source) {
    return SOURCE.relativize(source).getName(0).toString();
  }

  private static boolean mayUse(Path source, String layer, String part) {
    String own = layer(source);
    if (layer.equals("command") && (own.equals("command") || own.equals("job"))) {
      return part.equals("Command") || source.getParent().endsWith(Path.of(layer, part));
    }
    boolean readsInput = layer.equals("format") || layer.equals("schema");
    return LAYERS.indexOf(layer) <= LAYERS.indexOf(own) && !(own.equals("engine") && readsInput);
  }

  @Test
  void importsRunOneWay() throws IOException {
    List<String> upward = new ArrayList<>();
    for (Path source : sources()) {
      assertTrue(LAYERS.contains(layer(source)), "give " + layer(source) + " its place in LAYERS");
      assertTrue(Files.exists(SOURCE.resolve(layer(source)).resolve("package-info.java")));
      for (Matcher used = OWN_CLASS.matcher(Files.readString(source)); used.find(); ) {
        if (!mayUse(source, used.group(1), used.group(2))) {
          upward.add(source.getFileName() + " uses " + used.group());
        }
      }
    }
    assertEquals(List.of(), upward);
  }

  @Test
  void theEnginesFoldersUseEachOtherOneWay() throws IOException {
    List<String> upward = new ArrayList<>();
    for (Path source : sources()) {
      int own = ENGINE.indexOf(source.getParent().getFileName().toString());
      Matcher used = OWN_CLASS.matcher(Files.readString(source));
      while (layer(source).equals("engine") && used.find()) {
        if (used.group(1).equals("engine") && ENGINE.indexOf(used.group(2)) > own) {
          upward.add(source.getFileName() + " uses " + used.group());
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
