package bigcount.cli;

import bigcount.base.Failure;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.apache.commons.text.WordUtils;

/** The text of -h, which fits a screen, and of --help, which has everything. */
final class Help {
  static final String TAGLINE = "exact counts of files far bigger than memory";

  private static final int WIDTH = 80;
  private static final int OPTION_COLUMN = 26;
  private static final int COMMAND_COLUMN = 12;

  /** Every command has at least so many. */
  private static final int SHORT_EXAMPLES = 2;

  private static final List<String> FIRST_COMMANDS =
      List.of("top", "count", "distinct", "uniq", "group", "describe", "compare", "join");

  /** The shared options that -h shows. */
  private static final List<Flag> FIRST_FLAGS = List.of(Flag.FIELD, Flag.WHERE, Flag.LOG);

  private Help() {}

  /** What the words ask to see, or null if they are a command to run. */
  static String forWords(List<String> words) {
    String topic = words.size() > 1 ? words.get(1) : "";
    // A link such as bigcount-top puts its command first.
    return switch (topic.equals("--version") ? topic : words.get(0)) {
      case "--version", "-V", "version" -> "bigcount " + Main.version() + "\n";
      case "-h" -> about(topic, true);
      case "--help", "help" -> about(topic, false);
      case "--man" -> ManPage.render();
      case "--completions" -> Completions.forShell(topic);
      default -> null;
    };
  }

  private static String about(String word, boolean brief) {
    if (word.isEmpty() || word.equals("help") || word.startsWith("-")) {
      return overview(brief);
    }
    if (Topic.WORDS.contains(word)) {
      return Topic.values()[Topic.WORDS.indexOf(word)].text();
    }
    return of(CommandSpec.named(word, Topic.WORDS), brief);
  }

  private static String overview(boolean brief) {
    StringBuilder text = new StringBuilder("bigcount: " + TAGLINE + "\n\n");
    text.append("Usage: bigcount COMMAND [OPTIONS] [FILE...]\n\nCommands:\n");
    List<String> others = new ArrayList<>(CommandSpec.words());
    others.removeAll(FIRST_COMMANDS);
    for (String word : brief ? FIRST_COMMANDS : CommandSpec.words()) {
      text.append(entry(word, CommandSpec.named(word, List.of()).summary, COMMAND_COLUMN));
    }
    if (brief) {
      text.append(entry("and", String.join(", ", others), COMMAND_COLUMN));
    } else {
      text.append("\nTopics, for bigcount help TOPIC:\n");
      for (Topic topic : Topic.values()) {
        text.append(entry(Topic.WORDS.get(topic.ordinal()), topic.summary, COMMAND_COLUMN));
      }
      text.append("\nWith no FILE, or with -, standard input is read.\n");
      text.append("Also: bigcount --version, --man, --completions bash|zsh.\n");
    }
    return text + examples(CommandSpec.TOP, brief) + more("bigcount COMMAND -h, or ");
  }

  /** The last line. */
  private static String more(String beforeTopics) {
    return "\nMore: " + beforeTopics + "bigcount help " + String.join("|", Topic.WORDS) + "\n";
  }

  static String of(CommandSpec command, boolean brief) {
    String call = "bigcount " + command.word();
    String usage = "Usage: " + call + " [OPTIONS] " + command.operands + "\n";
    String top = usage + wrap(sentence(command.summary), 0) + examples(command, brief);
    String flags = brief ? ownFlags(command) : allFlags(command);
    return top + flags + more(brief ? call + " --help, or " : "");
  }

  /**
   * Each with its description up to the first semicolon. Aggregates are many, and their names say
   * what they are.
   */
  private static String ownFlags(CommandSpec command) {
    StringBuilder text = new StringBuilder("\n");
    List<String> aggregates = new ArrayList<>();
    for (Flag flag : command.flags()) {
      if (flag.group == Flag.Group.AGGREGATE) {
        aggregates.add(flag.synopsis.replace(' ', '\u00A0'));
      } else if (FIRST_FLAGS.contains(flag) || command.ownFlags.contains(flag)) {
        text.append(entry(flag, flag.description.split(";")[0]));
      }
    }
    return text + (aggregates.isEmpty() ? "" : "  " + wrap(String.join(", ", aggregates), 2));
  }

  private static String allFlags(CommandSpec command) {
    StringBuilder text = new StringBuilder();
    for (Flag.Group group : Flag.Group.values()) {
      String title = "\n" + group.title + ":\n";
      for (Flag flag : command.flags()) {
        if (flag.group == group) {
          text.append(title).append(entry(flag, flag.description));
          title = "";
        }
      }
    }
    return text.toString();
  }

  static String sentence(String summary) {
    return Character.toUpperCase(summary.charAt(0)) + summary.substring(1) + ".";
  }

  private static String examples(CommandSpec command, boolean brief) {
    List<String> shown = brief ? command.examples.subList(0, SHORT_EXAMPLES) : command.examples;
    return "\nExamples:\n  bigcount " + String.join("\n  bigcount ", shown) + "\n";
  }

  private static String entry(Flag flag, String description) {
    return entry((flag.letter == null ? "    " : "") + flag.synopsis, description, OPTION_COLUMN);
  }

  /** A name, and from a column on its description. */
  static String entry(String name, String description, int column) {
    int used = name.length() + 2;
    String gap = used + 2 > column ? "\n" + " ".repeat(column) : " ".repeat(column - used);
    return "  " + name + gap + wrap(description, column);
  }

  /**
   * Goes on from the column {@code indent}, and starts each further line there. A no-break space
   * becomes a blank at which no line ends.
   */
  private static String wrap(String words, int indent) {
    String lines = WordUtils.wrap(words, WIDTH - indent, "\n" + " ".repeat(indent), false);
    return lines.replace('\u00A0', ' ') + "\n";
  }

  /** A page or a template from the jar. */
  static String resource(String name) {
    try {
      return IOUtils.resourceToString("/bigcount/help/" + name, StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw Failure.cannot("read " + name + " from the jar", e);
    }
  }
}
