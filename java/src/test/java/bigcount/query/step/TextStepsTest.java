package bigcount.query.step;

import static bigcount.query.step.StepCheck.check;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.Failure;
import bigcount.job.run.InProcess;
import bigcount.query.step.StepCheck.Case;
import bigcount.support.Choices;
import bigcount.support.Plain;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The steps on text and items, and values that a step cannot take. */
class TextStepsTest {
  private static final String[] TEXT = "a Z é Ж 中 𐐀 0 7 42 / - _ . ' ’ \u0301 😀 ,".split(" ");

  private static final Pattern WORD =
      Pattern.compile("[\\p{L}\\d_](?:[\\p{L}\\d_\\p{Mn}]|['’](?=[\\p{L}\\d_]))*+");

  /** Half of it is ASCII, with the neighbours of the letters and digits, which has its own lane. */
  private static String prose(Choices luck) {
    String[] ascii = "a,z,A,Z,0,9,_,word, , , ,@,[,`,{,/,:,^".split(",");
    int most = luck.oneIn(100) ? 5000 : 40;
    return luck.soup(most, luck.oneIn(2) ? ascii : TEXT) + luck.soup(9, TEXT);
  }

  @Property(tries = 10)
  void shapeMasksIds(@ForAll long seed) {
    Choices luck = new Choices(seed);
    Pattern run = Pattern.compile("[\\p{L}\\p{Nd}]+");
    check(
        luck,
        "2:shape",
        () -> {
          String text = luck.soup(20, TEXT);
          return new Case(
              text,
              run.matcher(text)
                  .replaceAll(
                      found ->
                          found.group().matches("\\d.*|(\\D*\\d){4}.*") ? "#" : found.group()));
        });
  }

  @Property(tries = 10)
  void lengthCountsCharacters(@ForAll long seed) {
    Choices luck = new Choices(seed);
    check(
        luck,
        "2:length",
        () -> {
          String text = luck.soup(20, TEXT);
          return new Case(text, "" + text.codePointCount(0, text.length()));
        });
  }

  @Property(tries = 10)
  void runsOfWordsStayInTheirRecord(@ForAll long seed) {
    Choices luck = new Choices(seed);
    int size = 1 + luck.below(4);
    check(
        luck,
        "2:ngrams" + size,
        () -> {
          String text = prose(luck);
          List<String> words = WORD.matcher(text).results().map(MatchResult::group).toList();
          List<String> runs = new ArrayList<>();
          for (int end = size; end <= words.size(); end++) {
            runs.add(String.join(" ", words.subList(end - size, end)));
          }
          return new Case(text, runs);
        });
  }

  @Property(tries = 5)
  void textIsComposed(@ForAll long seed) {
    Choices luck = new Choices(seed);
    check(
        luck,
        "2:nfc",
        () -> {
          String text = luck.soup(6, "e é \u0301 \u0323 \u212B \u1100 \u1161 \u02FF 😀".split(" "));
          return new Case(text, Normalizer.normalize(text, Normalizer.Form.NFC));
        });
  }

  @Property(tries = 20)
  void everyMatchIsAKey(@ForAll long seed) {
    Choices luck = new Choices(seed);
    String source =
        luck.pick(
            "a+", "a*", "^a", "\\ba", "a\\B", "=(1*)", "(a)|b", "a*?b", "(?<=é)a+", "(.)\\1", "é=");
    String inWord = "[\\p{L}\\d]";
    Pattern pattern =
        Pattern.compile(
            source.replace("\\b", "(?<!" + inWord + ")").replace("\\B", "(?=" + inWord + ")"));
    check(
        luck,
        "2",
        () -> {
          String text = luck.soup(luck.oneIn(100) ? 3000 : 12, "a", "b", "=", "1", " ", "é", "😀");
          return new Case(
              text,
              pattern
                  .matcher(text)
                  .results()
                  .map(match -> match.group(match.groupCount()))
                  .filter(key -> key != null && !key.isEmpty())
                  .toList());
        },
        "--extract-all",
        source);
  }

  @Property(tries = 10)
  void wordsAreFoundInAnyScript(@ForAll long seed) {
    Choices luck = new Choices(seed);
    check(
        luck,
        "2:words:lower",
        () -> {
          String text = prose(luck);
          return new Case(
              text,
              WORD.matcher(text)
                  .results()
                  .map(MatchResult::group)
                  .map(found -> found.toLowerCase(Locale.ROOT))
                  .toList());
        });
  }

  @Property(tries = 10)
  void itemsComeFromArraysAndLists(@ForAll long seed) {
    Choices luck = new Choices(seed);
    check(
        luck,
        "2:each",
        () -> {
          List<String> items = luck.list(luck.below(5), () -> luck.pick("a", "b c", "12", "é"));
          if (luck.oneIn(2)) {
            return new Case(String.join(luck.pick(",", ", ", ",,"), items), items);
          }
          List<String> keys = new ArrayList<>(items);
          String array =
              items.stream()
                  .map(item -> item.equals("12") ? item : '"' + item.replace("é", "\\u00e9") + '"')
                  .collect(Collectors.joining(luck.pick(",", " , ", ",null,")));
          if (!items.isEmpty() && luck.oneIn(3)) {
            array += ",\"x,]\\\"\",{\"k\":[1,\"}\"]}";
            keys.addAll(List.of("x,]\"", "{\"k\":[1,\"}\"]}"));
          }
          return new Case("[" + array + "]", keys);
        });
  }

  @Property(tries = 10)
  void itemsOfItemsKeepTheirRecord(@ForAll long seed) {
    Choices luck = new Choices(seed);
    check(
        luck,
        "2:each:words",
        () -> {
          String text = "z" + luck.soup(luck.size(900), " a", " bb", ",c");
          return new Case(text, List.of(text.split("[ ,]")));
        });
  }

  @Property(tries = 20)
  void capturesAreJavasGroups(@ForAll long seed) {
    Choices luck = new Choices(seed);
    String source =
        luck.pick(
            "(?<a>[ab]+)=(?<b>\\d*)",
            "(x)?(?<a>a.*?)(?<b>=|1)",
            "(?:(?<a>a)|(?<b>b+))=",
            "(?<a>.)(?=1)(?<b>\\d+)");
    Pattern pattern = Pattern.compile(source);
    String name = luck.pick("a", "b");
    check(
        luck,
        name,
        () -> {
          String text = luck.soup(8, "a", "b", "=", "1", "x", "é");
          Matcher match = pattern.matcher(text);
          return new Case(
              text,
              match.find() && match.group(name) != null ? List.of(match.group(name)) : List.of());
        },
        "--capture",
        "2~" + source);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "/24|nobody",
        "/24|192.0.2.256",
        "host|/a/b",
        "host|no url",
        "host|file:///a",
        "page|index.html",
        "bin10|ten",
        "seconds|250",
        "seconds|1:30",
        "seconds|P1M",
        "seconds|5 moons",
        "seconds|0:61:00",
        "seconds|-1 day, 23:00:00",
        "each|[1,]",
        "each|['a']",
        "each|[\"a]",
        "each|{\"a\":1}",
        "week|2024-03",
        "5m|2024-03-04"
      },
      quoteCharacter = '`')
  void aValueThatAStepCannotTakeIsBad(String step, String value) {
    try (InProcess bigcount = new InProcess()) {
      String file = bigcount.write("values", "x\t-\nx\t\nx\t" + value + "\n");
      Failure failure =
          assertThrows(
              Failure.class, () -> bigcount.run("count --tsv --no-header -f 2:" + step, file));
      assertTrue(
          failure.getMessage().startsWith(file + ", line 3: '" + value + "' "),
          failure.getMessage());
    }
  }

  @Property(tries = 10)
  void aTestOnItemsKeepsEachRecordOnce(@ForAll long seed) {
    Choices luck = new Choices(seed);
    List<String> lines =
        luck.list(luck.size(2000), () -> "k" + luck.soup(luck.size(40), " a", " b", " ab"));
    try (InProcess bigcount = new InProcess()) {
      String file = bigcount.writeLines("lines", lines);
      assertEquals(
          Plain.lines(
              lines.stream().filter(line -> List.of(line.split(" ")).contains("a")).sorted()),
          bigcount.output("sort --where 0:words=a", file));
    }
  }
}
