package bigcount.cli;

import bigcount.base.Scratch;
import bigcount.io.output.Output;
import bigcount.job.run.Engine;
import bigcount.job.work.WorkFolder;
import bigcount.print.Destination;
import bigcount.print.Format;

/** Reads and checks the options that say where and how an answer is printed. */
final class OutputOptions {
  private OutputOptions() {}

  static Destination destination(Arguments arguments) {
    return destination(arguments, false);
  }

  private static Destination destination(Arguments arguments, boolean alignsCharts) {
    Format format = Format.valueOf(arguments.choice(Flag.FORMAT, "tsv"));
    if (format != Format.TSV && (format != Format.TABLE || !alignsCharts)) {
      arguments.exclude(Flag.CHART, Flag.FORMAT);
    }
    return new Destination(arguments.output(), format, arguments.has(Flag.CHART));
  }

  /** For --rows, whose records are printed as they were written. */
  static Destination records(Arguments arguments) {
    arguments.exclude(
        Flag.WHOLE_ROWS, Flag.FORMAT, Flag.ORDER, Flag.CHART, Flag.EACH, Flag.SUM, Flag.BY);
    return destination(arguments);
  }

  /** For an answer that has no counts, and so none to pad as uniq -c does. */
  static Destination figures(Arguments arguments) {
    Destination destination = destination(arguments, true);
    if (destination.format() == Format.UNIQ) {
      throw arguments.invalid(Flag.FORMAT, "tsv or csv or json or table here");
    }
    return destination;
  }

  /** For an answer with a header, which a terminal shows as a table. */
  static Destination table(Arguments arguments) {
    Destination plain = figures(arguments);
    return arguments.has(Flag.FORMAT) || !plain.isTerminal() ? plain : plain.asTable();
  }

  /** A folder for a command that needs one only to write its output. Null if it does not. */
  static Scratch scratch(Arguments arguments, Engine engine) {
    if (arguments.output() == null) {
      return null;
    }
    Output.check(arguments.output());
    return WorkFolder.create(RunFlags.tempDir(arguments), engine);
  }
}
