package bigcount.cli;

import bigcount.base.Failure;
import java.util.List;

/** Completion scripts for bash and zsh, from the definitions of the commands and options. */
final class Completions {
  private static final String BASH =
      """
      # bash completion for bigcount
      _bigcount() {
        local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words=
        # Bash makes three words of --split=lines.
        if [[ $current == = ]]; then
          current=
        elif [[ $previous == = ]]; then
          previous=${COMP_WORDS[COMP_CWORD - 2]}
        fi
        COMPREPLY=()
        if [[ ${COMP_WORDS[1]} == map && $previous == -- ]]; then
          mapfile -t COMPREPLY < <(compgen -c -- "$current")
        elif [[ " ${COMP_WORDS[*]:1:COMP_CWORD-1} " == *' -- '* ]]; then
          return
        elif ((COMP_CWORD == 1)); then
          words='@COMMANDS@ help --help --version'
        elif [[ ${COMP_WORDS[1]} == help ]]; then
          words='@COMMANDS@ @TOPICS@'
        elif [[ $current == -* ]]; then
          case ${COMP_WORDS[1]} in
      @OPTIONS@    esac
        else
          case $previous in
      @CHOICES@    esac
        fi
        [[ -z $words ]] || mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
      }
      complete -o default -F _bigcount bigcount
      """;

  private static final String ZSH =
      """
      #compdef bigcount
      local -a subcommands
      subcommands=(
      @COMMANDS@)
      if ((CURRENT == 2)); then
        _describe command subcommands
        return
      fi
      shift words
      ((CURRENT--))
      local dashes=$words[(i)--]
      if [[ $words[1] == map ]] && ((dashes < CURRENT)); then
        shift $dashes words
        ((CURRENT -= dashes))
        _normal
        return
      fi
      case $words[1] in
        help) _describe command subcommands; compadd @TOPICS@ ;;
      @OPTIONS@esac
      """;

  private Completions() {}

  static String forShell(String shell) {
    return switch (shell) {
      case "bash" -> bash();
      case "zsh" -> zsh();
      default -> throw new Failure("--completions takes bash or zsh");
    };
  }

  private static String bash() {
    StringBuilder options = new StringBuilder();
    for (CommandSpec command : CommandSpec.values()) {
      options.append(
          bashCase(command.word(), command.flags().stream().map(Flag::longForm).toList()));
    }
    StringBuilder choices = new StringBuilder(bashCase(CommandSpec.GEN.word(), GenOptions.kinds()));
    for (Flag flag : Flag.values()) {
      choices.append(bashCase(flag.longForm(), flag.choices()));
    }
    return BASH.replace("@TOPICS@", String.join(" ", Topic.words()))
        .replace("@COMMANDS@", String.join(" ", CommandSpec.words()))
        .replace("@OPTIONS@", options)
        .replace("@CHOICES@", choices);
  }

  private static String bashCase(String pattern, List<String> words) {
    return words.isEmpty()
        ? ""
        : "      " + pattern + ") words='" + String.join(" ", words) + "' ;;\n";
  }

  private static String zsh() {
    StringBuilder commands = new StringBuilder();
    StringBuilder options = new StringBuilder();
    for (CommandSpec command : CommandSpec.values()) {
      commands.append("  ").append(quote(command.word() + ":" + command.summary)).append('\n');
      options.append("  ").append(command.word()).append(") _arguments -s -S \\\n");
      for (Flag flag : command.flags()) {
        String name = "--" + flag.longName + (flag.argument == null ? "" : "=");
        String letter = "-" + flag.letter + (flag.argument == null ? "" : "+");
        String names = flag.letter == null ? name : "{" + letter + "," + name + "}";
        String description = "[" + flag.description.replace("\\", "\\\\") + "]";
        options.append("    '*'" + names + quote(description + zshArgument(flag)) + " \\\n");
      }
      String operands =
          command == CommandSpec.GEN
              ? "1:kind:(" + String.join(" ", GenOptions.kinds()) + ")"
              : "*:file:_files";
      options.append("    ").append(quote(operands)).append(" ;;\n");
    }
    return ZSH.replace("@TOPICS@", String.join(" ", Topic.words()))
        .replace("@COMMANDS@", commands)
        .replace("@OPTIONS@", options);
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

  private static String quote(String text) {
    return "'" + text.replace("'", "'\\''") + "'";
  }
}
