package bigcount.cli;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** bigcount(1), from the definitions of the commands and options. */
final class ManPage {
  private static final String DESCRIPTION =
      """
      bigcount cuts its input into chunks, counts each in a process of its own, and merges the counts,
      all under one memory cap. Every answer is exact unless you ask for a Bloom filter.
      By default the key is the whole line, and keys sort in byte order in any locale.
      With no FILE, or with -, standard input is read. Several files count as one input.
      Files may be compressed with gzip, or with zstd, bzip2 or xz if that program is installed.
      """;

  private static final String CLOSING =
      """
      .SH ENVIRONMENT
      .TP
      .B TMPDIR
      The default for \\-T.
      .TP
      .B JAVA_HOME
      The Java to run, 17 or later. Without it, java is taken from the PATH.
      .TP
      .B BIGCOUNT_JAVA_OPTIONS
      More options for every JVM, separated by blanks.
      .TP
      .B SBATCH_PARTITION, SBATCH_TIMELIMIT, SBATCH_MEM_PER_NODE, ...
      As for sbatch, with \\-\\-engine slurm.
      .TP
      .B BIGCOUNT_TRACE
      If set, the scripts print each command that they run.
      .TP
      .B BIGCOUNT_CHUNK, BIGCOUNT_SCRATCH, BIGCOUNT_FIRST_LINE
      Set by map for its command: the chunk's number from 0, a private folder, and the first line's number.
      .SH EXIT STATUS
      0 when done, 1 when member or missing found nothing, 2 for any error.
      .SH SEE ALSO
      .BR sort (1),
      .BR uniq (1),
      .BR comm (1),
      .BR split (1)
      """;

  private ManPage() {}

  static String render() {
    StringBuilder page =
        new StringBuilder(
            ".TH BIGCOUNT 1 \"\" \"bigcount " + Main.version() + "\" \"User Commands\"\n");
    page.append(".SH NAME\nbigcount \\- ").append(Help.TAGLINE).append('\n');
    page.append(".SH SYNOPSIS\n.B bigcount\nCOMMAND [OPTIONS] [FILE...]\n");
    page.append(".SH DESCRIPTION\n").append(escape(DESCRIPTION)).append(".SH COMMANDS\n");
    for (CommandSpec command : CommandSpec.values()) {
      appendCommand(command, page);
    }
    for (Flag.Group group :
        List.of(Flag.Group.KEY, Flag.Group.READ, Flag.Group.WRITE, Flag.Group.RUN)) {
      page.append(".SH ").append(group.title.toUpperCase(Locale.ROOT)).append('\n');
      for (Flag flag : Flag.values()) {
        if (flag.group == group) {
          appendFlag(flag, group == Flag.Group.WRITE ? " (" + takers(flag) + ")" : "", page);
        }
      }
    }
    for (Topic topic : Topic.values()) {
      page.append(".SH ")
          .append(topic.name())
          .append("\n.nf\n")
          .append(escape(topic.text()))
          .append(".fi\n");
    }
    return page.append(CLOSING).toString();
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
