package bigcount.query.scan;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import bigcount.job.run.InProcess;
import bigcount.support.Choices;
import bigcount.support.Plain;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class LowerCaseTest {
  /** Among them letters that shrink, grow, or depend on their place in the word. */
  private static final String[] LETTERS = "A z É ß Ж я Σ Ω İ Ⱥ K Ḁ 中 𐐀 😀 -".split(" ");

  private static String asBytes(String text) {
    return new String(text.getBytes(UTF_8), ISO_8859_1);
  }

  @Property(tries = 20)
  void keysAreLowerCasedAsStringsAre(@ForAll long seed) {
    Choices luck = new Choices(seed);
    List<String> words = luck.list(500, () -> "É" + luck.soup(6, LETTERS));
    Stream<String> lower = words.stream().map(word -> asBytes(word.toLowerCase(Locale.ROOT)));
    try (InProcess bigcount = new InProcess()) {
      String file =
          bigcount.writeLines("words", words.stream().map(LowerCaseTest::asBytes).toList());
      assertEquals(Plain.lines(lower.sorted().distinct()), bigcount.output("uniq -i", file));
    }
  }
}
