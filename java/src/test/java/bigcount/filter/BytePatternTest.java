package bigcount.filter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import bigcount.base.Failure;
import bigcount.base.Words;
import bigcount.support.Choices;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The short cuts for plain text must never change what a pattern means. */
class BytePatternTest {
  private static final String[] SYNTAX =
      ("a a b ab 1 é - . * + ? ^ $ | ( ) [ ] { } \\ {2} {0,1} (a) (b|1) (?:ab) [ab] [^a] [(] []a]"
              + " \\. \\$ \\\\ \\d \\b \\B \\t \\1 \\Q \\E \\x61 (?i) (?=a) (?<=a) 😀"
              + " | | (ab|1-) (?:a|é) (^a|b$) (a|) (a(b|1)) (\\bab|b)")
          .split(" ");
  private static final String[] TEXT = {
    "a", "a", "b", "ab", "A", "1", "é", "-", ".", "$", "\\", "(", "]", " ", "\t", "\r", "😀"
  };

  @Property(tries = 30_000, seed = "1")
  void meansWhatTheRegexEngineSays(@ForAll long seed) {
    Choices luck = new Choices(seed);
    String pattern = luck.pick("", "", "^") + luck.soup(6, SYNTAX);
    Pattern reference;
    try {
      reference = Pattern.compile(pattern, Pattern.UNIX_LINES);
    } catch (PatternSyntaxException e) {
      assertThrows(Failure.class, () -> BytePattern.check(pattern), pattern);
      return;
    }
    BytePattern.check(pattern);
    BytePattern actual = new BytePattern(pattern);
    for (String line :
        luck.list(
            12, () -> "_".repeat(luck.oneIn(8) ? luck.below(300) : 0) + luck.soup(10, TEXT))) {
      assertAgree(reference.matcher(line), actual, line);
    }
  }

  private static void assertAgree(Matcher reference, BytePattern actual, String line) {
    // The neighbours must not take part in a match.
    byte[] around = ("ab" + line + "ab").getBytes(UTF_8);
    byte[] bytes = Words.padded(around, 0, around.length);
    String context = reference.pattern() + " in <" + line + ">";
    boolean found = reference.find();
    assertEquals(found, actual.matches(bytes, 2, around.length - 2), context);
    int chance = actual.firstChance(bytes, 2, around.length);
    assertEquals(found, actual.matches(bytes, 2, around.length - 2, chance), context);
    String group = found ? reference.group(Math.min(1, reference.groupCount())) : null;
    if (group != null && !UTF_8.newEncoder().canEncode(group)) {
      // The engine can match half of a surrogate pair, which no bytes stand for.
      return;
    }
    String extracted =
        actual.extract(bytes, 2, around.length - 2)
            ? new String(bytes, actual.keyFrom, actual.keyTo - actual.keyFrom, UTF_8)
            : null;
    assertEquals(group, extracted, context);
  }
}
