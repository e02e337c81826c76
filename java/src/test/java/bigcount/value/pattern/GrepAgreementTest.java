package bigcount.value.pattern;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import bigcount.base.Words;
import bigcount.support.Choices;
import bigcount.support.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Patterns mean what they mean to the real grep -E. Lines are held as one char to a byte. */
class GrepAgreementTest {
  private static final int PATTERNS = Integer.getInteger("patterns.count", 400);
  private static final String[] ATOMS =
      ("a a a b b ab 1 é É 😀 - _ . . ] } \\. \\\\ \\{ \\( \\- \\y \\w \\W \\s \\S [ab] [^a] [a-c1]"
              + " [é😀] []a] [^]a] [\\/] [\\.] [a\\\\] [[] [a[b] [a&&b] [a-] [--1] [[.-.]a] [[=a=]] [$^]"
              + " [[:alpha:]] [^[:alnum:]] [[:upper:]1] [[:lower:]] [[:punct:]] [[:space:]] [[:print:]]"
              + " a{x a{x} a{1,x")
          .split(" ");
  private static final String[] BOUNDARIES = "^ $ \\< \\> \\b \\B \\` \\'".split(" ");
  private static final String[] QUANTIFIERS = "* * + ? {2} {,2} {1,} {1,3} {0} {,}".split(" ");
  private static final String[] TEXT =
      "a,a,a,b,b,ab,A,1,é,É,😀,-,_,.,\\,/,[,],&,{,},(,),y, , ,\t,\u00a0,\u2003,٣".split(",");

  @TempDir Path base;
  private final long seed = Long.getLong("patterns.seed", new Random().nextLong());
  private final Choices luck = new Choices(seed);

  /** Boundaries stay outside groups, because grep loses those that are repeated. */
  private String sequence(int depth, int mostQuantifiers) {
    StringBuilder pattern = new StringBuilder();
    for (int parts = 1 + luck.below(3); parts > 0; parts--) {
      pattern.append(depth == 0 && luck.oneIn(5) ? luck.pick(BOUNDARIES) : "");
      // Nested and stacked repeats of groups can take grep minutes to compile.
      boolean group = depth < 1 && luck.oneIn(4);
      pattern.append(group ? "(" + choice(depth + 1, 1) + ")" : luck.pick(ATOMS));
      for (int count = 0; count < (group ? 1 : mostQuantifiers) && luck.oneIn(3); count++) {
        pattern.append(luck.pick(QUANTIFIERS));
      }
    }
    return pattern + (depth == 0 && luck.oneIn(4) ? luck.pick(BOUNDARIES) : "");
  }

  private String choice(int depth, int mostQuantifiers) {
    String pattern = sequence(depth, mostQuantifiers);
    while (luck.oneIn(4)) {
      pattern += (depth == 0 && luck.oneIn(3) ? "\n" : "|") + sequence(depth, mostQuantifiers);
    }
    return pattern;
  }

  private List<String> lines() {
    return new ArrayList<>(
        luck.list(150, () -> new String(luck.soup(7, TEXT).getBytes(UTF_8), ISO_8859_1)));
  }

  /** For each pattern, the first thing that grep prints for each line, by the line's number. */
  private List<TreeMap<Integer, String>> grep(
      String options, List<String> patterns, List<String> lines) throws IOException {
    Shell shell = new Shell(base);
    Files.write(shell.folder.resolve("lines"), lines, ISO_8859_1);
    Files.writeString(shell.folder.resolve("patterns"), String.join("\0", patterns) + "\0");
    String script =
        "while IFS= read -rd '' p; do LC_ALL=C.UTF-8 grep -anE %s -e \"$p\" lines;"
            + " (($? < 2)) || exit; echo; done <patterns";
    List<TreeMap<Integer, String>> results = new ArrayList<>();
    TreeMap<Integer, String> result = new TreeMap<>();
    for (String row : shell.output(script.formatted(options)).lines().toList()) {
      if (row.isEmpty()) {
        results.add(result);
        result = new TreeMap<>();
      } else {
        result.putIfAbsent(Integer.parseInt(row.split(":")[0]), row.split(":", 2)[1]);
      }
    }
    return results;
  }

  private void assertAgree(boolean extracting, List<String> patterns, List<String> lines)
      throws IOException {
    List<TreeMap<Integer, String>> expected = grep(extracting ? "-o" : "", patterns, lines);
    List<String> differences = new ArrayList<>();
    for (int index = 0; index < patterns.size(); index++) {
      BytePattern pattern = new BytePattern(patterns.get(index), extracting);
      for (int number = 1; number <= lines.size(); number++) {
        String wanted = expected.get(index).get(number);
        String line = lines.get(number - 1);
        String actual = apply(pattern, extracting, line);
        if (wanted == null ? actual != null : !wanted.equals(actual)) {
          differences.add("%s in <%s>: %s".formatted(patterns.get(index), line, actual));
          break;
        }
      }
    }
    assertEquals("", String.join("\n", differences), "seed " + seed);
  }

  private static String apply(BytePattern pattern, boolean extracting, String line) {
    byte[] bytes = Words.padded(line.getBytes(ISO_8859_1), 0, line.length());
    if (!extracting) {
      return pattern.matches(bytes, 0, line.length()) ? line : null;
    }
    boolean found =
        pattern.find(bytes, 0, 0, line.length())
            && pattern.match.keyFrom >= 0
            && pattern.match.keyFrom < pattern.match.keyTo;
    return found ? line.substring(pattern.match.keyFrom, pattern.match.keyTo) : null;
  }

  @Test
  void keepsTheSameLines() throws IOException {
    assertAgree(false, luck.list(PATTERNS, () -> choice(0, 2)), lines());
  }

  @Test
  void keepsTheSameLinesForLongListsOfWords() throws IOException {
    List<String> patterns = new ArrayList<>();
    for (int words = 5; words < 100; words += 5) {
      List<String> list =
          luck.list(words, () -> "a" + luck.pick("a", "b") + luck.soup(5, "a", "b", "é", "."));
      patterns.add("(" + String.join("|", list) + ")$");
    }
    assertAgree(false, patterns, lines());
  }

  @Test
  void extractsWhatGrepPrintsFirst() throws IOException {
    assertAgree(true, luck.list(PATTERNS, () -> choice(1, 1)), lines());
  }

  @Test
  void agreesOnOddSyntaxAndOnBytesThatAreNotUtf8() throws IOException {
    String patterns =
        "*a +a ?a (*a) b|*a ^*a ^+a {1}a { ^{ a) ) () (|a)b a| a^*b a$*b a^b [\\] [^\\] [a\\]b [\\][a]"
            + " [][] [a\\-] (a)\\1 (.)\\1 ^(a|b)*\\1$ (a)\\10 (a)\\1\n(b)\\1 \\<(\\w)\\1\\> a\n"
            + " a.b ^.*$ a[^x]b a\\Wb a\\Sb a\\b \\<b a.*b (a).\\1 ^$ ^a$ ^ab b$ a|b|1|2|3|4|5|6|7|é";
    List<String> lines = lines();
    lines.addAll(List.of("", "aa0", "bb", "a\377b", "a\327b", "a\303", "\251b", "a\377a"));
    assertAgree(false, List.of(patterns.split(" ")), lines);
  }
}
