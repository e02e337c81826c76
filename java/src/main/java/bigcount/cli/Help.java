package bigcount.cli;

import java.util.List;
import org.apache.commons.text.WordUtils;

/** The text of --help. */
final class Help {
  static final String TAGLINE = "exact counts of files far bigger than memory";

  private static final int WIDTH = 80;
  private static final int OPTION_COLUMN = 26;
  private static final int COMMAND_COLUMN = 12;

  private Help() {}

  /** What the words ask to see, or null if they are a command to run. */
  static String forWords(List<String> words) {
    String topic = words.size() > 1 ? words.get(1) : "";
    // A link such as bigcount-top puts its command first.
    return switch (topic.equals("--version") ? topic : words.get(0)) {
      case "--version", "-V", "version" -> "bigcount " + Main.version() + "\n";
      case "--help", "-h", "help" -> isGeneral(topic) ? overview() : of(Arguments.command(topic));
      case "--man" -> ManPage.render();
      case "--completions" -> Completions.forShell(topic);
      default -> null;
    };
  }

  private static boolean isGeneral(String topic) {
    return topic.isEmpty() || topic.equals("help") || topic.startsWith("-");
  }

  private static String overview() {
    StringBuilder text = new StringBuilder("bigcount: " + TAGLINE + "\n\n");
    text.append("Usage: bigcount COMMAND [OPTIONS] [FILE...]\n\nCommands:\n");
    for (CommandSpec command : CommandSpec.values()) {
      appendEntry(command.word(), command.spec.summary, COMMAND_COLUMN, text);
    }
    text.append("\nWith no FILE, or with -, standard input is read.\n");
    text.append("bigcount COMMAND --help shows a command's options.\n");
    text.append("Also: bigcount --version, --man, --completions bash|zsh.\n\nExamples:\n");
    for (CommandSpec command : List.of(CommandSpec.MODE, CommandSpec.TOP, CommandSpec.COMMON)) {
      appendExamples(command, text);
    }
    return text.toString();
  }

  static String of(CommandSpec command) {
    StringBuilder text = new StringBuilder("Usage: bigcount " + command.word());
    text.append(" [OPTIONS] " + command.spec.operands + "\n");
    wrap(sentence(command.spec.summary), 0, text);
    appendExamples(command, text.append("\nExamples:\n"));
    for (Flag.Group group : Flag.Group.values()) {
      String title = "\n" + group.title + ":\n";
      for (Flag flag : command.flags()) {
        if (flag.group == group) {
          String name = (flag.letter == null ? "    " : "") + flag.synopsis;
          appendEntry(name, flag.description, OPTION_COLUMN, text.append(title));
          title = "";
        }
      }
    }
    return text.toString();
  }

  static String sentence(String summary) {
    return Character.toUpperCase(summary.charAt(0)) + summary.substring(1) + ".";
  }

  private static void appendExamples(CommandSpec command, StringBuilder text) {
    for (String example : command.spec.examples) {
      text.append("  bigcount ").append(example).append('\n');
    }
  }

  private static void appendEntry(String name, String description, int column, StringBuilder text) {
    int used = name.length() + 2;
    text.append("  ")
        .append(name)
        .append(used + 2 > column ? "\n" + " ".repeat(column) : " ".repeat(column - used));
    wrap(description, column, text);
  }

  private static void wrap(String words, int indent, StringBuilder text) {
    String newLine = "\n" + " ".repeat(indent);
    text.append(WordUtils.wrap(words, WIDTH - indent, newLine, false)).append('\n');
  }
}
