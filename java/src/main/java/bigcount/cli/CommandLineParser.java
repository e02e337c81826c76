package bigcount.cli;

import bigcount.base.Failure;
import bigcount.base.Spelling;
import bigcount.cli.Arguments.Given;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;

/** Takes the words behind a command apart into options and operands. */
record CommandLineParser(CommandSpec command, List<Flag> flags) {
  /** No argument can hold a zero byte. */
  private static final String VALUE_MARK = "\0";

  /** An option that more commands have is one of nearly all, and no list would help. */
  private static final int MOST_OWNERS = 12;

  CommandLineParser(CommandSpec command) {
    this(command, command.flags());
  }

  Arguments parse(List<String> words) {
    CommandLine line = parseOptions(attachValues(words));
    List<Given> ofJob = new ArrayList<>();
    List<List<Given>> ofInputs = new ArrayList<>();
    List<Given> ofReading = ofJob;
    for (Option option : line.getOptions()) {
      Flag flag = named(option.getLongOpt());
      Given given = new Given(flag, option.getValue("").replace(VALUE_MARK, ""));
      if (flag == Flag.INPUT) {
        ofReading = new ArrayList<>();
        ofInputs.add(ofReading);
      }
      boolean saysHowToRead = flag.group == Flag.Group.READ && flag != Flag.EXPLAIN;
      (saysHowToRead ? ofReading : ofJob).add(given);
    }
    return new Arguments(command, ofJob, ofInputs, line.getArgList());
  }

  private CommandLine parseOptions(String[] words) {
    Options options = new Options();
    for (Flag flag : flags) {
      options.addOption(flag.letter, flag.longName, flag.argument != null, flag.description);
    }
    DefaultParser parser =
        DefaultParser.builder()
            .setStripLeadingAndTrailingQuotes(false)
            .setAllowPartialMatching(false)
            .get();
    try {
      return parser.parse(options, words);
    } catch (UnrecognizedOptionException e) {
      throw unknownOption(e.getOption());
    } catch (MissingArgumentException e) {
      throw command.usage("--" + e.getOption().getLongOpt() + " needs a value");
    } catch (ParseException e) {
      throw command.usage(e.getMessage());
    }
  }

  /**
   * Joins each option to its value, as in --grep=-v, since commons-cli would take a value that
   * looks like an option for one.
   */
  private String[] attachValues(List<String> words) {
    List<String> attached = new ArrayList<>();
    for (int index = 0; index < words.size(); index++) {
      String word = words.get(index);
      if (word.equals("--")) {
        attached.addAll(words.subList(index, words.size()));
        break;
      }
      boolean letters = word.startsWith("-") && !word.startsWith("--") && word.length() > 1;
      int at = 1;
      while (letters && at < word.length() - 1 && isSwitch(word.substring(at, at + 1))) {
        at++;
      }
      String name =
          letters ? word.substring(at, at + 1) : word.startsWith("--") ? word.substring(2) : "";
      Flag flag = named(name);
      String value = letters ? word.substring(at + 1) : "";
      if (flag == null || flag.argument == null || value.isEmpty() && index + 1 == words.size()) {
        attached.add(word);
        continue;
      }
      if (at > 1) {
        attached.add(word.substring(0, at));
      }
      // The mark keeps any value, even an empty one, from being read as an option.
      value = value.isEmpty() ? words.get(++index) : value;
      attached.add(flag.longForm() + "=" + VALUE_MARK + value);
    }
    return attached.toArray(new String[0]);
  }

  private boolean isSwitch(String letter) {
    return named(letter) != null && named(letter).argument == null;
  }

  private Flag named(String name) {
    for (Flag flag : flags) {
      if (name.equals(flag.longName) || name.equals(flag.letter)) {
        return flag;
      }
    }
    return null;
  }

  private Failure unknownOption(String typed) {
    String option = typed.contains("=") ? typed.substring(0, typed.indexOf('=')) : typed;
    List<String> known = flags.stream().map(Flag::longForm).toList();
    if (known.contains(option)) {
      return command.usage(option + " takes no value");
    }
    List<String> owners = new ArrayList<>();
    for (CommandSpec other : CommandSpec.values()) {
      if (new CommandLineParser(other).named(option.replaceFirst("--?", "")) != null) {
        owners.add(other.word());
      }
    }
    String hint =
        owners.isEmpty()
            ? Spelling.suggest(option, known)
            : owners.size() > MOST_OWNERS ? "" : "it goes with " + String.join(", ", owners) + "; ";
    return new Failure(
        command.word() + " has no option " + option + "; " + hint + command.seeHelp());
  }
}
