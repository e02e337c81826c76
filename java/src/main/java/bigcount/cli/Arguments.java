package bigcount.cli;

import bigcount.base.Failure;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * A parsed command line, with typed values and messages that name the option.
 *
 * @param options in the order in which they were typed, but for those that only some inputs have
 * @param ofInputs those others, for each --input in turn
 */
record Arguments(
    CommandSpec command, List<Given> options, List<List<Given>> ofInputs, List<String> operands) {
  private static final String SIZE_UNITS = "KMGT";

  /** One use of an option. The value of a switch is empty. */
  record Given(Flag flag, String value) {}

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
    Arguments arguments =
        new CommandLineParser(CommandSpec.named(words.get(0))).parse(words.subList(1, end));
    if (map && end >= words.size() - 1 && !arguments.has(Flag.HELP)) {
      throw arguments.usage("map needs a command after --, as in: bigcount map FILE -- wc -l");
    }
    return arguments;
  }

  /** The names of some constants, as the user types them. */
  static List<String> words(Enum<?>[] constants) {
    List<String> words = new ArrayList<>();
    for (Enum<?> constant : constants) {
      words.add(constant.name().toLowerCase(Locale.ROOT));
    }
    return words;
  }

  Failure usage(String problem) {
    return command.usage(problem);
  }

  /** Whether any of them is given. */
  boolean has(Flag... any) {
    for (Flag flag : any) {
      if (!all(flag).isEmpty()) {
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

  /** Fails if the first is given without the second. */
  void requireFor(Flag flag, Flag needed) {
    if (has(flag) && !has(needed)) {
      throw usage(flag.typed() + " needs " + needed.typed());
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
    for (Given option : options) {
      if (option.flag == flag) {
        values.add(option.value);
      }
    }
    return values;
  }

  /** The value of an option that takes only one, or null. */
  String text(Flag flag) {
    List<String> values = all(flag);
    for (String value : values) {
      if (!value.equals(values.get(0))) {
        throw givenTwice(flag, values.get(0), value);
      }
    }
    return values.isEmpty() ? null : values.get(0);
  }

  Failure givenTwice(Flag flag, String first, String second) {
    return usage(flag.typed() + " is given twice, as '" + first + "' and '" + second + "'");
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

  boolean namesStandardOutput(Flag flag) {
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
    try {
      long value = Long.parseLong(text(flag));
      if (value >= least && value <= most) {
        return value;
      }
    } catch (NumberFormatException e) {
      // Refused below, like a number out of range.
    }
    String from = least == Long.MIN_VALUE ? "" : " from " + least;
    throw invalid(flag, "a whole number" + from + (most == Long.MAX_VALUE ? "" : " to " + most));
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
    try {
      long first = Long.parseLong(text.substring(0, Math.max(dots, 0)));
      long last = Long.parseLong(text.substring(dots + 2));
      if (first <= last) {
        return new long[] {first, last};
      }
    } catch (NumberFormatException e) {
      // Refused below, like ends in the wrong order.
    }
    throw invalid(Flag.RANGE, "two integers in rising order, as in 1..100");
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

    StringBuilder signature = new StringBuilder(Main.version() + " " + command.word());
    for (Flag flag : command.flags()) {
      if (has(flag) && !ignored.contains(flag)) {
        signature.append(" --").append(flag.longName);
        boolean matters = flag.argument != null && !flag.isTarget();
        for (String value : matters ? all(flag) : List.<String>of()) {
          signature.append('\0').append(value).append('\0');
        }
      }
    }
    for (Given option : options) {
      signature.append(option.flag.group == Flag.Group.AGGREGATE ? " " + option.flag.longName : "");
    }
    for (List<Given> section : ofInputs) {
      for (Given option : section) {
        signature.append(" " + option.flag.longForm() + "\0" + option.value + "\0");
      }
    }
    return signature.toString();
  }
}
