package bigcount.cli;

import bigcount.base.Failure;
import bigcount.value.key.FieldList;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A parsed command line, with typed values and messages that name the option.
 *
 * @param options in the order in which they were typed, but for those that only some inputs have
 * @param ofInputs for each --input, that option itself and the reading options behind it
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
        new CommandLineParser(CommandSpec.named(words.get(0), List.of()))
            .parse(words.subList(1, end));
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

  /**
   * What an option that takes only one value means. It may be given again in another spelling, as
   * --explain does.
   */
  <T> T value(Flag flag, T otherwise, String expected, Function<String, T> meaning) {
    List<String> texts = all(flag);
    T value = texts.isEmpty() ? otherwise : parse(flag, texts.get(0), expected, meaning);
    for (String text : texts) {
      if (!value.equals(parse(flag, text, expected, meaning))) {
        String both = ", as '" + texts.get(0) + "' and '" + text + "'";
        String how = flag.argument.equals("LIST") ? "; join its fields with commas" : both;
        throw usage(flag.typed() + " is given twice" + how);
      }
    }
    return value;
  }

  /** For a text that is not as expected, {@code meaning} gives null or throws. */
  private <T> T parse(Flag flag, String text, String expected, Function<String, T> meaning) {
    try {
      return Optional.ofNullable(meaning.apply(text)).orElseThrow();
    } catch (IllegalArgumentException | DateTimeException | NoSuchElementException misfit) {
      throw invalid(flag, expected);
    }
  }

  /** Null if it is not given. */
  String text(Flag flag) {
    return value(flag, null, "", text -> text);
  }

  List<String> fields(Flag flag) {
    return has(flag) ? FieldList.split(text(flag)) : List.of();
  }

  Path path(Flag flag) {
    return value(flag, null, "a name", text -> text.isEmpty() ? null : Path.of(text));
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
    String from = least == Long.MIN_VALUE ? "" : " from " + least;
    String expected = "a whole number" + from + (most == Long.MAX_VALUE ? "" : " to " + most);
    long value = value(flag, otherwise, expected, Long::valueOf);
    if (has(flag) && (value < least || value > most)) {
      throw invalid(flag, expected);
    }
    return value;
  }

  /** Bytes, from 512, 64K, 1.5G, 2GB or 2GiB; 0 if not given. */
  long size(Flag flag) {
    return value(flag, 0L, "a size such as 64K, 512M or 2G", Arguments::bytes);
  }

  private static Long bytes(String typed) {
    String text = typed.toUpperCase(Locale.ROOT);
    int end = text.length() - (text.endsWith("IB") ? 2 : text.endsWith("B") ? 1 : 0);
    int unit = end > 0 ? SIZE_UNITS.indexOf(text.charAt(end - 1)) + 1 : 0;
    BigDecimal amount = new BigDecimal(text.substring(0, unit > 0 ? end - 1 : end).strip());
    double bytes = amount.doubleValue() * (1L << 10 * unit);
    return bytes < 1 || bytes >= 0x1p60 ? null : (long) bytes;
  }

  BigDecimal fraction(Flag flag, String text) {
    return parse(flag, text.strip(), "fractions from 0 to 1, such as 0.99", Arguments::fraction);
  }

  private static BigDecimal fraction(String text) {
    BigDecimal value = new BigDecimal(text);
    boolean plain = value.signum() >= 0 && Math.abs(value.scale()) < 100;
    return plain && value.compareTo(BigDecimal.ONE) <= 0 ? value : null;
  }

  /** LO..HI, as two longs. */
  long[] range(long low, long high) {
    String text = has(Flag.RANGE) ? text(Flag.RANGE) : low + ".." + high;
    return parse(Flag.RANGE, text, "two integers in rising order, as in 1..100", Arguments::ends);
  }

  private static long[] ends(String text) {
    int dots = text.indexOf("..");
    long first = Long.parseLong(text.substring(0, Math.max(0, dots)));
    long last = Long.parseLong(text.substring(dots + 2));
    return first <= last ? new long[] {first, last} : null;
  }

  /** One of the alternatives in the flag's argument, in upper case. */
  String choice(Flag flag, String otherwise) {
    if (has(flag) && !flag.choices().contains(text(flag))) {
      throw invalid(flag, flag.argument.replace("|", " or "));
    }
    return (has(flag) ? text(flag) : otherwise).toUpperCase(Locale.ROOT);
  }

  /** For --resume: the version, the command and every option that shapes the work. */
  String signature() {
    if (!has(Flag.RESUME)) {
      return "";
    }
    List<Flag> ignored = List.of(Flag.STATS, Flag.PROGRESS, Flag.QUIET, Flag.RESUME, Flag.OUTPUT);
    List<Given> all = new ArrayList<>(options);
    // Only among the columns of group does the order of different options matter.
    all.sort(Comparator.comparing(one -> one.flag.mayAddColumn() ? Flag.COUNT : one.flag));
    all.removeIf(one -> ignored.contains(one.flag));
    ofInputs.forEach(all::addAll);
    Stream<String> words =
        all.stream().map(one -> one.flag + "\0" + (one.flag.isTarget() ? "" : one.value) + "\0");
    return Main.version() + " " + command.word() + " " + words.toList();
  }
}
