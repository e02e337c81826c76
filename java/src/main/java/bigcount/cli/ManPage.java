package bigcount.cli;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Locale;
import java.util.stream.Collectors;

/** bigcount(1), from the definitions of the commands and options. */
final class ManPage {
  private ManPage() {}

  static String render() {
    StringBuilder page = new StringBuilder();
    for (CommandSpec command : CommandSpec.values()) {
      appendCommand(command, page);
    }
    for (Flag.Group group : EnumSet.range(Flag.Group.KEY, Flag.Group.RUN)) {
      page.append(".SH ").append(group.title.toUpperCase(Locale.ROOT)).append('\n');
      for (Flag flag : Flag.values()) {
        if (flag.group == group) {
          appendFlag(flag, group == Flag.Group.WRITE ? " (" + takers(flag) + ")" : "", page);
        }
      }
    }
    for (Topic topic : Topic.values()) {
      page.append(".SH " + topic + "\n.nf\n" + escape(topic.text()) + ".fi\n");
    }
    return Help.resource("bigcount.1")
        .replace("@VERSION@", String.valueOf(Main.version()))
        .replace("@TAGLINE@", Help.TAGLINE)
        .replace("@REFERENCE@\n", page);
  }

  private static void appendCommand(CommandSpec command, StringBuilder page) {
    page.append(".SS ").append(escape(command.word() + " " + command.operands)).append('\n');
    page.append(escape(Help.sentence(command.summary))).append('\n');
    for (Flag flag : command.flags()) {
      if ((flag.group == Flag.Group.OWN || flag.group == Flag.Group.AGGREGATE)
          && flag != Flag.HELP) {
        appendFlag(flag, "", page);
      }
    }
    page.append(".PP\n.RS 4\n.EX\n");
    for (String example : command.examples) {
      page.append("bigcount ").append(escape(example)).append('\n');
    }
    page.append(".EE\n.RE\n");
  }

  private static void appendFlag(Flag flag, String note, StringBuilder page) {
    page.append(".TP\n.B ").append(escape(flag.synopsis)).append('\n');
    page.append(escape(flag.description + note)).append('\n');
  }

  private static String takers(Flag flag) {
    return Arrays.stream(CommandSpec.values())
        .filter(command -> command.flags().contains(flag))
        .map(CommandSpec::word)
        .collect(Collectors.joining(", "));
  }

  private static String escape(String text) {
    return text.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq");
  }
}
