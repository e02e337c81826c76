package bigcount.cli;

import bigcount.base.Failure;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** The text of -h, which fits a screen, and of --help, which has everything. */
final class Help {
  static final String TAGLINE = "exact counts of files far bigger than memory";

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
    HelpText text = new HelpText().add("bigcount: " + TAGLINE + "\n\n");
    text.add("Usage: bigcount COMMAND [OPTIONS] [FILE...]\n\nCommands:\n");
    List<String> others = new ArrayList<>(CommandSpec.words());
    others.removeAll(FIRST_COMMANDS);
    for (String word : brief ? FIRST_COMMANDS : CommandSpec.words()) {
      text.entry(word, CommandSpec.named(word, List.of()).summary, COMMAND_COLUMN);
    }
    if (brief) {
      text.entry("and", String.join(", ", others), COMMAND_COLUMN);
    } else {
      text.add("\nTopics, for bigcount help TOPIC:\n");
      for (Topic topic : Topic.values()) {
        text.entry(Topic.WORDS.get(topic.ordinal()), topic.summary, COMMAND_COLUMN);
      }
      text.add("\nWith no FILE, or with -, standard input is read.\n");
      text.add("Also: bigcount --version, --man, --completions bash|zsh.\n");
    }
    addExamples(CommandSpec.TOP, brief, text.add("\n"));
    return text.add("\nMore: bigcount COMMAND -h, or " + seeTopics()).toString();
  }

  private static String seeTopics() {
    return "bigcount help " + String.join("|", Topic.WORDS) + "\n";
  }

  static String of(CommandSpec command, boolean brief) {
    HelpText text = new HelpText();
    text.add("Usage: bigcount " + command.word() + " [OPTIONS] " + command.operands + "\n");
    text.wrap(sentence(command.summary), 0);
    addExamples(command, brief, text.add("\n"));
    if (brief) {
      addOwnFlags(command, text.add("\n"));
    } else {
      addAllFlags(command, text);
    }
    String more = brief ? "bigcount " + command.word() + " --help, or " : "";
    return text.add("\nMore: " + more + seeTopics()).toString();
  }

  /** Aggregates are many, and their names say what they are. */
  private static void addOwnFlags(CommandSpec command, HelpText text) {
    List<String> aggregates = new ArrayList<>();
    for (Flag flag : command.flags()) {
      if (flag.group == Flag.Group.AGGREGATE) {
        aggregates.add(flag.synopsis.replace(' ', '\u00A0'));
      } else if (FIRST_FLAGS.contains(flag) || command.ownFlags.contains(flag)) {
        addFlag(flag, flag.gist(), text);
      }
    }
    if (!aggregates.isEmpty()) {
      text.add("  ").wrap(String.join(", ", aggregates), 2);
    }
  }

  private static void addAllFlags(CommandSpec command, HelpText text) {
    for (Flag.Group group : Flag.Group.values()) {
      String title = "\n" + group.title + ":\n";
      for (Flag flag : command.flags()) {
        if (flag.group == group) {
          addFlag(flag, flag.description, text.add(title));
          title = "";
        }
      }
    }
  }

  private static void addFlag(Flag flag, String description, HelpText text) {
    text.entry((flag.letter == null ? "    " : "") + flag.synopsis, description, OPTION_COLUMN);
  }

  static String sentence(String summary) {
    return Character.toUpperCase(summary.charAt(0)) + summary.substring(1) + ".";
  }

  private static void addExamples(CommandSpec command, boolean brief, HelpText text) {
    text.add("Examples:\n");
    int shown = brief ? SHORT_EXAMPLES : command.examples.size();
    for (String example : command.examples.subList(0, shown)) {
      text.add("  bigcount " + example + "\n");
    }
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
