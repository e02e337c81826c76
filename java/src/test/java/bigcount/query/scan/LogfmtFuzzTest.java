package bigcount.query.scan;

import bigcount.support.Choices;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Holds the reader of logfmt to one made of regular expressions, on any soup of its marks. */
class LogfmtFuzzTest {
  private static final String QUOTED = "\"((?:[^\"\\\\]|\\\\.)*)\"";
  private static final Pattern PAIR =
      Pattern.compile(
          "(?:"
              + QUOTED
              + "|(?!"
              + QUOTED
              + ")([^ \t=]+))=(?:"
              + QUOTED
              + "(?![^ \t])|(?!\")([^ \t]*)|(\"))");
  private static final Pattern WORD = Pattern.compile("(?:" + QUOTED + ")?[^ \t]*");
  private static final Map<String, String> ESCAPES =
      Map.of("\\\"", "\"", "\\\\", "\\", "\\n", "\n", "\\x41", "A", "\\u00e9", "\u00C3\u00A9");

  /** Null if the line is bad. */
  private static Map<String, String> pairs(String line) {
    Map<String, String> pairs = new HashMap<>();
    for (String rest = line.strip(); !rest.isEmpty(); ) {
      Matcher next = PAIR.matcher(rest);
      if (!next.lookingAt()) {
        next.usePattern(WORD).lookingAt();
      } else if (next.group(6) != null) {
        return null;
      } else {
        String key = next.group(1) == null ? next.group(3) : next.group(1);
        pairs.put(key, next.group(4) == null ? next.group(5) : decode(next.group(4)));
      }
      rest = rest.substring(next.end()).strip();
    }
    return pairs.isEmpty() ? null : pairs;
  }

  private static String decode(String quoted) {
    return Pattern.compile("\\\\([\"\\\\n]|x41|u00e9)")
        .matcher(quoted)
        .replaceAll(escape -> Matcher.quoteReplacement(ESCAPES.get(escape.group())));
  }

  @Property(tries = 60)
  void aKeyHasTheValueOfItsLastPair(@ForAll long seed) {
    Choices luck = new Choices(seed);
    String key = luck.pick("k", "kk.long_key");
    String[] pieces = {
      " k=",
      " kk.long_key=",
      " k=\"",
      "\" ",
      " \"k\"=",
      " ",
      "\t",
      "=",
      "\"",
      "k",
      "some-long-text",
      "\\\"",
      "\\\\",
      "\\n",
      "\\x41",
      "\\u00e9",
      "\\q",
      "\033[1m"
    };
    List<String> lines = luck.list(luck.size(1500), () -> luck.soup(8, pieces));
    lines.add(key + "=1");
    Expected expected = new Expected();
    expected.printed = text -> text.replace("\\", "\\\\").replace("\n", "\\n").replace("\t", "\\t");
    for (String coloured : lines) {
      String line = coloured.replace("\033[1m", "");
      Map<String, String> pairs = pairs(line);
      if (line.isBlank()) {
        expected.blank++;
      } else if (pairs == null) {
        expected.bad++;
      } else if (pairs.containsKey(key)) {
        expected.keys.add(pairs.get(key));
      } else {
        expected.missing++;
      }
    }
    expected.assertCounted(String.join("\n", lines), luck, "--logfmt --skip-bad -f " + key);
  }
}
