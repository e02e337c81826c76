package bigcount.cli;

import bigcount.command.Command;
import bigcount.command.SelectRows;
import bigcount.key.KeySpec;
import bigcount.merge.Join;
import bigcount.output.Destination;
import bigcount.output.Format;
import bigcount.plan.Request;
import bigcount.rows.RowRule;
import bigcount.run.Coordinator;
import bigcount.run.Engine;
import bigcount.work.Status;
import java.util.List;

/** A command that runs as a job: plan, workers, merge. */
abstract class JobSpec extends Spec {
  private static final int MOST_BUCKETS = 1 << 20;

  JobSpec(String operands, String summary, String... examples) {
    super(operands, summary, examples);
  }

  abstract Command command(Arguments arguments);

  Request request(Arguments arguments, boolean progressByDefault) {
    Command command = command(arguments);
    List<String> operands = arguments.operands();
    if (command.join() != Join.ALL && operands.size() != 2) {
      throw arguments.usage(arguments.command.word() + " takes two inputs, not " + operands.size());
    }
    KeySpec keys = KeyOptions.read(arguments);
    return new Request(
        keys,
        KeyOptions.fieldsOfB(arguments, keys),
        impliesNumeric(),
        orStandardInput(operands),
        RunFlags.read(arguments, progressByDefault),
        command,
        arguments.signature());
  }

  @Override
  Status run(Arguments arguments, Engine engine, boolean progressByDefault) {
    return Coordinator.start(request(arguments, progressByDefault), engine);
  }

  static List<String> orStandardInput(List<String> operands) {
    return operands.isEmpty() ? List.of("-") : operands;
  }

  static Destination destination(Arguments arguments) {
    Format format = Format.valueOf(arguments.choice(Flag.FORMAT, "tsv"));
    if (format != Format.TSV) {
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

  static Command selectRows(Arguments arguments, RowRule.Kind kind, long times) {
    return new SelectRows(
        new RowRule(kind, times), arguments.has(Flag.NUMERIC), records(arguments));
  }

  /** For an answer that has no counts, and so none to pad as uniq -c does. */
  static Destination figures(Arguments arguments) {
    Destination destination = destination(arguments);
    if (destination.format() == Format.UNIQ) {
      throw arguments.invalid(Flag.FORMAT, "tsv or csv or json here");
    }
    return destination;
  }

  static int buckets(Arguments arguments) {
    return (int) arguments.number(Flag.BUCKETS, 2, MOST_BUCKETS, 0);
  }
}
