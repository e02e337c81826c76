package bigcount.query.step;

import bigcount.base.Spelling;
import bigcount.query.step.StepKind.Effect;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Answers questions about the words of a field's steps, and makes the steps. */
public final class Steps {
  /** The words of the steps that only the program adds. */
  public static final String TRIM = "@trim";

  public static final String IGNORE_CASE = "@ignore-case";
  public static final String INPUT_PATH = "@file";

  /** Each of 100,000 inputs asks about the same few words. */
  private static final Map<String, Optional<StepKind>> KINDS = new ConcurrentHashMap<>();

  private Steps() {}

  /**
   * The word of the step that takes a named group from a match; with no name, what --extract takes.
   */
  public static String captured(String group, String pattern) {
    return "~" + group + "~" + pattern;
  }

  /** The word of the step that --extract-all takes. */
  public static String everyMatch(String pattern) {
    return "*" + pattern;
  }

  /** The word of the step that works out a --let. */
  public static String made(String name) {
    return "=" + name;
  }

  /** Whether the last of some steps is that one. */
  public static boolean endInFormula(List<String> words) {
    return words.size() == 1 && words.get(0).startsWith("=");
  }

  /** Whether a word that the user typed behind a colon is a step. */
  public static boolean isTyped(String word) {
    StepKind kind = kindOf(word);
    return kind != null && !kind.examples.isEmpty();
  }

  /** Null if the word is no step. */
  public static StepKind kindOf(String word) {
    return KINDS.computeIfAbsent(word, Steps::search).orElse(null);
  }

  /** Plain words come first, since the first regular expression costs a job milliseconds. */
  private static Optional<StepKind> search(String word) {
    for (StepKind kind : StepKind.values()) {
      if (kind.examples.contains(word.toLowerCase(Locale.ROOT)) && kind.pattern == null) {
        return Optional.of(kind);
      }
    }
    for (StepKind kind : StepKind.values()) {
      if (kind.pattern != null && word.matches(kind.pattern)) {
        return Optional.of(kind);
      }
    }
    return Optional.empty();
  }

  public static FieldStep make(StepInput input) {
    return kindOf(input.word()).make(input);
  }

  /** The first steps, whose results are still written as in the input. */
  public static List<String> keepingText(List<String> words) {
    int count = 0;
    while (count < words.size() && !kindOf(words.get(count)).effect.computes()) {
      count++;
    }
    return words.subList(0, count);
  }

  /** What the step behind those does; {@link Effect#KEEPS_TEXT} if there is none. */
  public static Effect firstComputing(List<String> words) {
    int first = keepingText(words).size();
    return first == words.size() ? Effect.KEEPS_TEXT : kindOf(words.get(first)).effect;
  }

  /** Whether the steps lead from the whole record to a field of --capture or --let. */
  public static boolean makeField(List<String> words) {
    return !words.isEmpty() && (words.get(0).startsWith("~") || words.get(0).startsWith("="));
  }

  /** Whether a record may get many values. */
  public static boolean findItems(List<String> words) {
    return has(words, Effect.FINDS_ITEMS) || has(words, Effect.DECODES_ITEMS);
  }

  /** Whether a value may hold a tab or a line end, though the input's fields do not. */
  public static boolean decode(List<String> words) {
    return has(words, Effect.DECODES) || has(words, Effect.DECODES_ITEMS);
  }

  private static boolean has(List<String> words, Effect effect) {
    for (String word : words) {
      if (kindOf(word).effect == effect) {
        return true;
      }
    }
    return false;
  }

  /** Says what may have been meant by a word behind a colon. */
  public static String whyNoStep(String word) {
    List<String> known =
        Arrays.stream(StepKind.values()).flatMap(kind -> kind.examples.stream()).toList();
    String hint = Spelling.suggest(word, known);
    if (word.matches("\\d+[a-z]+")) {
      hint = "a span must divide 60s, 60m or 24h; ";
    } else if (word.matches("/\\d+") && isTyped("/24" + word)) {
      hint = "the length for IPv6 comes second, as in :/24" + word + "; ";
    }
    return "'" + word + "' is no step; " + hint + "see bigcount help fields";
  }
}
