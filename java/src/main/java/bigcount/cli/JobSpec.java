package bigcount.cli;

import bigcount.command.Command;
import bigcount.command.rows.SelectRows;
import bigcount.engine.rows.RowRule;
import bigcount.job.plan.Explainer;
import bigcount.job.plan.Request;
import bigcount.job.plan.StatedReadings;
import bigcount.job.run.Coordinator;
import bigcount.job.run.Engine;
import bigcount.job.work.Status;
import bigcount.print.Destination;
import bigcount.print.Format;
import bigcount.query.KeySpec;
import bigcount.query.OtherFields;
import bigcount.query.Query;
import java.util.List;

/** A command that runs as a job: plan, workers, merge. */
abstract class JobSpec extends Spec {
  private static final int MOST_BUCKETS = 1 << 20;

  JobSpec(String operands, String summary, List<Flag> ownFlags, String... examples) {
    super(operands, summary, ownFlags, examples);
  }

  abstract Command command(Arguments arguments);

  /** What the command reads of a record beside its key. */
  OtherFields otherFields(Arguments arguments) {
    return OtherFields.NONE;
  }

  Request request(Arguments arguments) {
    Command command = command(arguments);
    int inputs = arguments.operands().size();
    if (command.query().joins() && inputs != 2) {
      throw arguments.usage(arguments.command.word() + " takes two inputs, not " + inputs);
    }
    KeySpec keys = KeyOptions.read(arguments, command, otherFields(arguments));
    List<String> fieldsOfB = KeyOptions.fieldsOfB(arguments, keys);
    StatedReadings readings = ReadingOptions.read(arguments, keys);
    return new Request(
        keys, fieldsOfB, readings, RunFlags.read(arguments), command, arguments.signature());
  }

  /** The operands that name inputs. */
  List<String> inputs(Arguments arguments) {
    return arguments.operands();
  }

  @Override
  Status run(Arguments arguments, Engine engine) {
    Request request = request(arguments);
    List<String> inputs =
        inputs(arguments).isEmpty() && !arguments.has(Flag.FILES_FROM)
            ? List.of("-")
            : inputs(arguments);
    return arguments.has(Flag.EXPLAIN)
        ? print(Explainer.explain(request, inputs))
        : Coordinator.start(request, inputs, engine);
  }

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

  static Command selectRows(Arguments arguments, RowRule.Kind kind, long times) {
    return new SelectRows(
        new RowRule(kind, times), arguments.has(Flag.NUMERIC), records(arguments));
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

  /** What --order names. */
  static Query.Order order(Arguments arguments, String otherwise) {
    String word = arguments.choice(Flag.ORDER, otherwise);
    return word.equals("COUNT") ? Query.Order.WEIGHT : Query.Order.valueOf(word);
  }

  static int buckets(Arguments arguments) {
    return (int) arguments.number(Flag.BUCKETS, 2, MOST_BUCKETS, 0);
  }
}
