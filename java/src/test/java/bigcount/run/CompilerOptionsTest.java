package bigcount.run;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The JVM says nothing of a name that matches no method, so a renaming would only cost time. */
class CompilerOptionsTest {
  private static final Path CLASSES = Path.of("target/classes");

  @Test
  void everyNameMatchesAMethod() throws Exception {
    List<String> unmatched = new ArrayList<>(CompilerOptions.NEVER_INLINED);
    for (String type : classNames()) {
      for (Method method :
          Class.forName(type, false, getClass().getClassLoader()).getDeclaredMethods()) {
        unmatched.removeIf(name -> matches(name, type + "::" + method.getName()));
      }
    }
    assertEquals(List.of(), unmatched);
  }

  private static boolean matches(String name, String method) {
    return method.matches(Pattern.quote(name).replace("*", "\\E.*\\Q"));
  }

  private static List<String> classNames() throws IOException {
    try (Stream<Path> files = Files.walk(CLASSES)) {
      return files
          .map(file -> CLASSES.relativize(file).toString())
          .filter(file -> file.endsWith(".class"))
          .map(file -> file.replace(".class", "").replace('/', '.'))
          .toList();
    }
  }
}
