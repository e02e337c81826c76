package bigcount.value.pattern;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.support.Choices;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Java's syntax means what it means to java.util.regex. */
class BytePatternTest {
  private static final String[] ATOMS =
      ("a a a b b A 1 é 😀 - . \\. \\\\ \\d \\D \\t \\h \\x61 \\u00e9 \\x{1F600} \\0141 \\p{Lu} \\PL"
              + " \\Q.\\E [ab] [^a] [\\d.] [^\\s] [^\\]] [a\\-b] [a-b&&[^a]] [[a][1]] \\S")
          .split(" ");
  private static final String[] UNREPEATED =
      "^ $ \\A \\z ab ab1 (?i) (?-i) (?iu) (?s) (?=a) (?!b) (?<=a) (?<![b1]) (?<=😀|a1) \\Qa.\\E"
          .split(" ");
  private static final String[] QUANTIFIERS = "* + ? {2} {1,} {0,2}".split(" ");
  private static final String[] TEXT = "a,a,a,b,ab,A,B,1,é,É,-,.,\\,], ,\t,\r,\n ,😀".split(",");

  private static String sequence(Choices luck, int depth) {
    StringBuilder pattern = new StringBuilder();
    for (int parts = luck.below(4); parts > 0; parts--) {
      if (luck.oneIn(4)) {
        pattern.append(luck.pick(UNREPEATED));
        continue;
      }
      boolean group = depth < 2 && luck.oneIn(3);
      // Java keeps captures from attempts that failed inside atomic or repeated groups.
      String opening = depth == 0 ? luck.pick("(", "(", "(?:", "(?>") : luck.pick("(?:", "(?i:");
      pattern.append(group ? opening + branches(luck, depth + 1) + ")" : luck.pick(ATOMS));
      if (luck.oneIn(2)) {
        pattern.append(luck.pick(QUANTIFIERS)).append(luck.pick("", "", "?", group ? "" : "+"));
      }
    }
    return pattern.toString();
  }

  /** Each branch takes a character, since engines differ in how they repeat nothing. */
  private static String branches(Choices luck, int depth) {
    return String.join(
        "|", luck.list(1 + luck.below(2), () -> luck.pick(ATOMS) + sequence(luck, depth)));
  }

  @Property(tries = 3000)
  void meansWhatJavaSays(@ForAll long seed) {
    Choices luck = new Choices(seed);
    String pattern = "(?:)" + sequence(luck, 0) + (luck.oneIn(4) ? "|" + sequence(luck, 0) : "");
    // The last character keeps Java from matching between the halves of another.
    Pattern reference = Pattern.compile(pattern + "😀{0}", Pattern.UNIX_LINES);
    BytePattern filter = new BytePattern(pattern, false);
    BytePattern extractor = new BytePattern(pattern, true);
    for (int tries = 0; tries < 12; tries++) {
      String line = "\n".repeat(luck.oneIn(20) ? luck.below(300) : 0) + "_";
      line = (luck.oneIn(2) ? line : "") + luck.soup(10, TEXT);
      Matcher matcher = reference.matcher(line);
      boolean found = matcher.find();
      String key = found ? matcher.group(Math.min(1, matcher.groupCount())) : null;
      assertEquals(found, matches(filter, line), pattern + " in <" + line + ">");
      assertEquals(key, extract(extractor, line), pattern + " in <" + line + ">");
    }
  }

  /** The neighbours must not take part in a match. */
  private static ByteBuilder surround(String line) {
    return new ByteBuilder(0).add("ab" + line + "ab");
  }

  private static boolean matches(BytePattern pattern, String line) {
    ByteBuilder bytes = surround(line);
    boolean found = pattern.matches(bytes.array(), 2, bytes.size() - 2);
    int chance = pattern.firstChance(bytes.array(), 2, bytes.size());
    assertEquals(found, pattern.matches(bytes.array(), 2, bytes.size() - 2, chance));
    return found;
  }

  private static String extract(BytePattern pattern, String line) {
    ByteBuilder bytes = surround(line);
    return pattern.find(bytes.array(), 2, 2, bytes.size() - 2) && pattern.match.keyFrom >= 0
        ? new String(
            bytes.array(),
            pattern.match.keyFrom,
            pattern.match.keyTo - pattern.match.keyFrom,
            UTF_8)
        : null;
  }

  @Test
  void readsEachSpellingAsItsWritersMeanIt() {
    String[][] patternLineKey = {
      {"\\[([^\\]]+)\\]", "a [b c] d", "b c"},
      {"[\\w.-]+", "\\Mü.l-r/", "Mü.l-r"},
      {"[^\\s[]+", " s\\w[", "s\\w"},
      {"[a-z\\-_]+", "^a-_", "a-_"},
      {"[!-\\/]+", "A!/", "!/"},
      {"[a-c-e]+", "d-ae", "-ae"},
      {"[:digit:]+", "dig12", "12"},
      {"[а-я]+", "a да", "да"},
      {"(?i)\\<CAT\\>[\\/]{,1}", "cats Cat\\", "Cat\\"},
      {"\\'(.*?)\\'", "'a' 'b'", "a"},
      {"\\.(htm|html)", "a.html", "html"},
      {"\\.(?:htm|html)", "a.html", ".htm"},
      {"(?x) a [b c]+ # note\n d", "a d abcd", "abcd"},
      {"(?m)^b$", "a\nb\nc", "b"},
      {"(?<twice>.)\\k<twice>", "abbc", "b"},
      {"(?<=\\bid=)\\w+\\b", "éid=1 𐐀id=2 id=é3", "é3"},
      {"a\\R\\cA\\uD83D\\uDE00", "a\r\n\001😀", "a\r\n\001😀"},
      {"x*", "abc", ""}
    };
    for (String[] row : patternLineKey) {
      assertEquals(row[2], extract(new BytePattern(row[0], true), row[1]), row[0]);
    }
  }

  @Test
  void refusesWhatIsMalformedAmbiguousOrTooBig() {
    String patterns =
        "( [a [z-a] a\\ a{2,1} a{1,2,3} [[:foo:]] (a)\\2 \\p{Foo} \\xZ (?P=a) (?<=a*b*|(a|bc)*) \\k<a>"
            + " [a-z&&[^b]] (a{1000}){1000} a{9999999999} ";
    for (String pattern : (patterns + "(".repeat(5000)).split(" ")) {
      assertThrows(Failure.class, () -> new BytePattern(pattern, false), pattern);
    }
  }

  @Property(tries = 3000)
  void anyTextIsRefusedOrRuns(@ForAll long seed) {
    String marks =
        "\\ \\ [ ] [: :] [. ( (? ) { } , - ^ & | * + ? < > = ! a x p u c k Q E 0 1 2 é #"
            + " [ ] && \\d \\w \\X \\R (?x) (?i) (?<= (?:) \\b{g}";
    String text = new Choices(seed).soup(9, marks.split(" "));
    try {
      new BytePattern(text, false);
    } catch (Failure refusal) {
      assertTrue(refusal.getMessage().startsWith("bad pattern"));
      return;
    }
    matches(new BytePattern(text, false), text);
    String key = extract(new BytePattern(text, true), text);
    assertTrue(key == null || text.contains(key));
  }

  /** A backtracking engine would overflow its stack, or never finish. */
  @Test
  void readsALongLineOnce() {
    String line = "ab".repeat(500_000);
    for (String text : List.of(".*a.*b.*\\d", "(a|b)*\\d", "((a*)*b*)*\\d", "\\w{1,200}\\d")) {
      BytePattern pattern = new BytePattern(text, false);
      assertFalse(matches(pattern, line), text);
      assertNull(extract(new BytePattern(text, true), line), text);
      assertTrue(matches(pattern, line + "1"), text);
    }
  }

  @Property(tries = 3)
  void staysRightWhenTheTableIsEmptied(@ForAll long seed) {
    Choices luck = new Choices(seed);
    BytePattern pattern = new BytePattern("(a.{30})$", false);
    BytePattern extractor = new BytePattern("(a.{30})$", true);
    for (int tries = 0; tries < 300; tries++) {
      String line = String.join("", luck.list(200, () -> luck.pick("a", "é")));
      String tail = line.substring(line.length() - 31);
      assertEquals(tail.startsWith("a"), matches(pattern, line));
      assertEquals(tail.startsWith("a") ? tail : null, extract(extractor, line));
    }
  }
}
