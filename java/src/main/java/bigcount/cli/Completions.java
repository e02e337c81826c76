package bigcount.cli;

import static bigcount.schema.Form.shellWord;

import bigcount.base.Failure;
import java.util.List;

/** Completion scripts for bash and zsh, from the definitions of the commands and options. */
final class Completions {
  private Completions() {}

  static String forShell(String shell) {
    if (!shell.equals("bash") && !shell.equals("zsh")) {
      throw new Failure("--completions takes bash or zsh");
    }
    String template =
        Help.resource("completion." + shell).replace("@TOPICS@", String.join(" ", Topic.WORDS));
    return shell.equals("bash") ? bash(template) : zsh(template);
  }

  private static String bash(String template) {
    StringBuilder options = new StringBuilder();
    for (CommandSpec command : CommandSpec.values()) {
      options.append(
          bashCase(command.word(), command.flags().stream().map(Flag::longForm).toList()));
    }
    StringBuilder choices = new StringBuilder(bashCase(CommandSpec.GEN.word(), GenOptions.KINDS));
    for (Flag flag : Flag.values()) {
      choices.append(bashCase(flag.longForm(), flag.choices()));
    }
    return template
        .replace("@COMMANDS@", String.join(" ", CommandSpec.words()))
        .replace("@OPTIONS@", options)
        .replace("@CHOICES@", choices);
  }

  private static String bashCase(String pattern, List<String> words) {
    return words.isEmpty()
        ? ""
        : "      " + pattern + ") words='" + String.join(" ", words) + "' ;;\n";
  }

  private static String zsh(String template) {
    StringBuilder commands = new StringBuilder();
    StringBuilder options = new StringBuilder();
    for (CommandSpec command : CommandSpec.values()) {
      commands.append("  ").append(shellWord(command.word() + ":" + command.summary)).append('\n');
      options.append("  ").append(command.word()).append(") _arguments -s -S \\\n");
      for (Flag flag : command.flags()) {
        String name = flag.longForm() + (flag.argument == null ? "" : "=");
        String letter = "-" + flag.letter + (flag.argument == null ? "" : "+");
        String names = flag.letter == null ? name : "{" + letter + "," + name + "}";
        String description = "[" + flag.description.replace("\\", "\\\\") + "]";
        options.append("    '*'" + names + shellWord(description + zshArgument(flag)) + " \\\n");
      }
      String operands =
          command == CommandSpec.GEN
              ? "1:kind:(" + String.join(" ", GenOptions.KINDS) + ")"
              : "*:file:_files";
      options.append("    ").append(shellWord(operands)).append(" ;;\n");
    }
    return template.replace("@COMMANDS@", commands).replace("@OPTIONS@", options);
  }

  private static String zshArgument(Flag flag) {
    if (flag.argument == null) {
      return "";
    }
    String action =
        flag.argument.equals("FILE") ? "_files" : flag.argument.equals("DIR") ? "_files -/" : " ";
    String choices = "(" + String.join(" ", flag.choices()) + ")";
    return ":" + flag.longName + ":" + (flag.choices().isEmpty() ? action : choices);
  }
}
