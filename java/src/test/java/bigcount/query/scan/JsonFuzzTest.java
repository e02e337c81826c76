package bigcount.query.scan;

import bigcount.support.Choices;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Holds the JSON reader against Jackson, on lines that share their shapes and on damaged ones. */
class JsonFuzzTest {
  private static final JsonFactory JACKSON = new JsonFactory();
  private static final String LONG_NAME = "a_name_that_is_longer_than_three_words";

  /** Stands for a scalar, which each line of a shape fills in anew. */
  private static final String HOLE = "@";

  private static String object(Choices luck, int depth) {
    List<String> members =
        luck.list(
            luck.below(4),
            () -> {
              String name =
                  luck.pick("a", "a", "b", "\\u0061", "a.b", "b,\\\"a", "0", "\\\"", "", LONG_NAME);
              return blanks(luck) + '"' + name + '"' + blanks(luck) + ":" + value(luck, depth);
            });
    return "{" + String.join(",", members) + blanks(luck) + "}";
  }

  private static String value(Choices luck, int depth) {
    String value =
        switch (depth == 0 ? 2 : luck.below(5)) {
          case 0 -> object(luck, depth - 1);
          case 1 ->
              "[" + String.join(",", luck.list(luck.below(3), () -> value(luck, depth - 1))) + "]";
          default -> HOLE;
        };
    return blanks(luck) + value + blanks(luck);
  }

  private static String blanks(Choices luck) {
    return luck.oneIn(8) ? luck.pick(" ", "\t", "  ") : "";
  }

  private static String scalar(Choices luck) {
    // Points, exponents and ends at every place of two words, and some that are no numbers.
    if (luck.oneIn(5)) {
      return luck.digits(1 + luck.below(17))
          + luck.pick("", ".", ".", ".")
          + luck.digits(luck.below(12))
          + luck.pick("", "", "", "e1", ".5");
    }
    if (luck.oneIn(2)) {
      return luck.pick(
          "0",
          "-0",
          "12",
          "1.50",
          "-1e+9",
          "2E3",
          "123456789012345678901",
          "true",
          "false",
          "null");
    }
    return '"'
        + luck.soup(
            4,
            "x",
            "eight ch",
            "\\\"",
            "\\\\",
            "\\/",
            "\\n",
            "\\t",
            "\\u00e9",
            "\u00E9",
            "\\u20AC",
            "\\uD83D\\ude00",
            "},",
            "!#")
        + '"';
  }

  private static String line(String shape, Choices luck) {
    StringBuilder line = new StringBuilder(shape);
    for (int hole; (hole = line.indexOf(HOLE)) >= 0; ) {
      line.replace(hole, hole + 1, scalar(luck));
    }
    // Half a surrogate pair has no UTF-8 to compare with.
    if (luck.oneIn(4) && line.indexOf("uD83D") < 0) {
      int at = luck.below(line.length() + 1);
      String damage =
          luck.pick("", "\"", "\\", ",", ":", "}", "]", "{}", "0", ".", "e", "-", "\t", "u", " ");
      line.replace(at, Math.min(line.length(), at + luck.below(3)), damage);
    }
    // An object and a comma is an array's item, which is never skipped.
    return line.toString().replaceFirst(",\\s*$", ";");
  }

  /** Every dotted name of the line with its value; null if the line is no JSON object. */
  private static Map<String, String> members(String line) {
    Map<String, String> members = new HashMap<>();
    try (JsonParser parser = JACKSON.createParser(line.toCharArray())) {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        return null;
      }
      read(parser, line, "", members);
      return parser.nextToken() == null ? members : null;
    } catch (IOException invalid) {
      return null;
    }
  }

  private static void read(JsonParser parser, String line, String path, Map<String, String> members)
      throws IOException {
    JsonToken first = parser.currentToken();
    if (first.isScalarValue()) {
      members.put(path, first == JsonToken.VALUE_NULL ? null : parser.getText());
      return;
    }
    int start = (int) parser.currentTokenLocation().getCharOffset();
    for (int item = 0; !parser.nextToken().isStructEnd(); item++) {
      String step = Integer.toString(item);
      if (first == JsonToken.START_OBJECT) {
        step = parser.currentName();
        parser.nextToken();
      }
      read(parser, line, path + "." + step, members);
    }
    members.put(path, line.substring(start, (int) parser.currentLocation().getCharOffset()));
  }

  /** One char for each byte, as the test's files are written and read. */
  private static String utf8(String text) {
    return new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
  }

  @Property(tries = 120)
  void membersAreWhatJacksonFinds(@ForAll long seed) {
    Choices luck = new Choices(seed);
    String field = luck.pick("a", "a", "a.b", "a.0", "b.1.a", LONG_NAME);
    String[] shapes = luck.list(luck.size(600), () -> object(luck, 3)).toArray(String[]::new);
    Expected expected = new Expected();
    // A second line that starts with a comma or a brace would make the file one document.
    StringBuilder input = new StringBuilder(("{\"" + field + "\":1}\n").repeat(2));
    expected.keys.addAll(List.of("1", "1"));
    expected.printed = CsvFuzzTest::escape;
    for (int left = luck.size(3000); left > 0; left--) {
      String line = line(luck.pick(shapes), luck);
      input.append(utf8(line)).append(luck.pick("\n", "\r\n"));
      Map<String, String> members = members(line);
      if (line.isBlank()) {
        expected.blank++;
      } else if (members == null) {
        expected.bad++;
      } else if (members.get("." + field) == null) {
        expected.missing++;
      } else {
        expected.keys.add(utf8(members.get("." + field)));
      }
    }
    expected.assertCounted(input.toString(), luck, "--skip-bad -f " + field);
  }
}
