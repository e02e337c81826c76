package bigcount.cli;

import bigcount.base.Failure;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;

/** A parsed command line, with typed values and messages that name the option. */
final class Arguments {
  private static final String SIZE_UNITS = "KMGT";

  /** No argument can hold a zero byte. */
  private static final String VALUE_MARK = "\0";

  final CommandSpec command;
  private final List<Flag> flags;
  private final CommandLine line;

  /** {@code words} starts with the command. */
  private Arguments(List<String> words) {
    command = command(words.get(0));
    flags = command.flags();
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
      line = parser.parse(options, attachValues(words.subList(1, words.size())));
    } catch (UnrecognizedOptionException e) {
      throw unknownOption(e.getOption());
    } catch (MissingArgumentException e) {
      throw usage("--" + e.getOption().getLongOpt() + " needs a value");
    } catch (ParseException e) {
      throw usage(e.getMessage());
    }
  }

  /** From a whole command line. What follows map's -- is for the script, which runs it as typed. */
  static Arguments of(List<String> words) {
    boolean map = words.get(0).equals(CommandSpec.MAP.word());
    int end = map && words.contains("--") ? words.indexOf("--") : words.size();
    for (String word : words.subList(0, end)) {
      if (word.indexOf('\uFFFD') >= 0) {
        String problem =
            "UTF-8".equals(System.getProperty("sun.jnu.encoding"))
                ? "is not valid text in UTF-8; a file of such a name can be read with <"
                : "needs a UTF-8 locale; install C.UTF-8, and for the bare jar set LC_ALL to it";
        throw new Failure("'" + word + "' " + problem);
      }
    }
    Arguments arguments = new Arguments(words.subList(0, end));
    if (map && end >= words.size() - 1 && !arguments.has(Flag.HELP)) {
      throw arguments.usage("map needs a command after --, as in: bigcount map FILE -- wc -l");
    }
    return arguments;
  }

  static CommandSpec command(String word) {
    for (CommandSpec command : CommandSpec.values()) {
      if (command.word().equals(word)) {
        return command;
      }
    }
    if (word.startsWith("-")) {
      throw new Failure(
          "the command comes before options such as " + word + "; see bigcount --help");
    }
    String hint = Spelling.suggest(word, CommandSpec.words());
    throw new Failure("there is no command '" + word + "'; " + hint + "see bigcount --help");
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
      return usage(option + " takes no value");
    }
    String hint = Spelling.suggest(option, known) + seeHelp();
    return new Failure(command.word() + " has no option " + option + "; " + hint);
  }

  private String seeHelp() {
    return "see bigcount " + command.word() + " --help";
  }

  Failure usage(String problem) {
    return new Failure(problem + "; " + seeHelp());
  }

  List<String> operands() {
    return Arrays.asList(line.getArgs());
  }

  /** Whether any of them is given. */
  boolean has(Flag... any) {
    for (Flag flag : any) {
      if (flags.contains(flag) && line.hasOption(flag.longName)) {
        return true;
      }
    }
    return false;
  }

  void require(Flag flag) {
    if (!has(flag)) {
      throw usage(command.word() + " needs " + flag.typed() + " " + flag.argument);
    }
  }

  /** Fails if the first is given with any of the others. */
  void exclude(Flag flag, Flag... others) {
    for (Flag other : others) {
      if (has(flag) && has(other)) {
        throw usage(flag.typed() + " and " + other.typed() + " do not go together");
      }
    }
  }

  List<String> all(Flag flag) {
    List<String> values = new ArrayList<>();
    for (String value :
        has(flag) && flag.argument != null ? line.getOptionValues(flag.longName) : new String[0]) {
      values.add(value.startsWith(VALUE_MARK) ? value.substring(1) : value);
    }
    return values;
  }

  /** The value of an option that takes only one, or null. */
  String text(Flag flag) {
    List<String> values = all(flag);
    for (String value : values) {
      if (!value.equals(values.get(0))) {
        throw usage(
            flag.typed() + " is given twice, as '" + values.get(0) + "' and '" + value + "'");
      }
    }
    return values.isEmpty() ? null : values.get(0);
  }

  Path path(Flag flag) {
    if (has(flag) && text(flag).isEmpty()) {
      throw invalid(flag, "a name");
    }
    return has(flag) ? Path.of(text(flag)) : null;
  }

  /** Null for standard output. */
  Path output() {
    return namesStandardOutput(Flag.OUTPUT) ? null : path(Flag.OUTPUT);
  }

  /** Where a count file or an index goes; their writers need a path even for standard output. */
  Path binaryOutput(Flag flag) {
    return namesStandardOutput(flag) ? Path.of("/dev/fd/1") : path(flag);
  }

  private boolean namesStandardOutput(Flag flag) {
    return List.of("-", "/dev/stdout").contains(String.valueOf(text(flag)));
  }

  Failure invalid(Flag flag, String expected) {
    return usage(
        flag.typed() + " takes " + expected + ", not '" + String.join("' and '", all(flag)) + "'");
  }

  long number(Flag flag, long least, long most, long otherwise) {
    if (!has(flag)) {
      return otherwise;
    }
    Long value = integer(text(flag));
    if (value == null || value < least || value > most) {
      String from = least == Long.MIN_VALUE ? "" : " from " + least;
      throw invalid(flag, "a whole number" + from + (most == Long.MAX_VALUE ? "" : " to " + most));
    }
    return value;
  }

  private static Long integer(String text) {
    try {
      return Long.valueOf(text);
    } catch (NumberFormatException none) {
      return null;
    }
  }

  /** Bytes, from 512, 64K, 1.5G, 2GB or 2GiB; 0 if not given. */
  long size(Flag flag) {
    if (!has(flag)) {
      return 0;
    }
    String text = text(flag).toUpperCase(Locale.ROOT);
    int end = text.length() - (text.endsWith("IB") ? 2 : text.endsWith("B") ? 1 : 0);
    int unit = end > 0 ? SIZE_UNITS.indexOf(text.charAt(end - 1)) + 1 : 0;
    try {
      double bytes =
          Double.parseDouble(text.substring(0, unit > 0 ? end - 1 : end)) * (1L << 10 * unit);
      if (bytes >= 1 && bytes < 0x1p60) {
        return (long) bytes;
      }
    } catch (NumberFormatException e) {
      // Refused below, like a size out of range.
    }
    throw invalid(flag, "a size such as 64K, 512M or 2G");
  }

  BigDecimal fraction(Flag flag, String text) {
    try {
      BigDecimal value = new BigDecimal(text.strip());
      if (value.signum() >= 0
          && value.compareTo(BigDecimal.ONE) <= 0
          && Math.abs(value.scale()) < 100) {
        return value;
      }
    } catch (NumberFormatException e) {
      // Refused below, like a value out of range.
    }
    throw invalid(flag, "fractions from 0 to 1, such as 0.99");
  }

  /** LO..HI, as two longs. */
  long[] range(long low, long high) {
    String text = has(Flag.RANGE) ? text(Flag.RANGE) : low + ".." + high;
    int dots = text.indexOf("..");
    Long first = dots < 0 ? null : integer(text.substring(0, dots));
    Long last = first == null ? null : integer(text.substring(dots + 2));
    if (last == null || first > last) {
      throw invalid(Flag.RANGE, "two integers in rising order, as in 1..100");
    }
    return new long[] {first, last};
  }

  /** One of the alternatives in the flag's argument, in upper case. */
  String choice(Flag flag, String otherwise) {
    if (has(flag) && !flag.choices().contains(text(flag))) {
      throw invalid(flag, flag.argument.replace("|", " or "));
    }
    return (has(flag) ? text(flag) : otherwise).toUpperCase(Locale.ROOT);
  }

  /** The version, the command and every option that shapes the work, in a fixed order. */
  String signature() {
    List<Flag> ignored = List.of(Flag.STATS, Flag.PROGRESS, Flag.QUIET, Flag.RESUME, Flag.OUTPUT);
    List<Flag> targets = List.of(Flag.SAVE, Flag.COUNT_FILE, Flag.FOLDER, Flag.INDEX_FILE);
    StringBuilder signature = new StringBuilder(Main.version() + " " + command.word());
    for (Flag flag : flags) {
      if (has(flag) && !ignored.contains(flag)) {
        signature.append(" --").append(flag.longName);
        for (String value : targets.contains(flag) ? List.<String>of() : all(flag)) {
          signature.append(VALUE_MARK).append(value).append(VALUE_MARK);
        }
      }
    }
    return signature.toString();
  }
}
