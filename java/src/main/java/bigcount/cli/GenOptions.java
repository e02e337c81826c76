package bigcount.cli;

import bigcount.base.Failure;
import bigcount.command.gen.Generator;
import bigcount.command.gen.Kind;
import bigcount.io.output.Output;
import bigcount.job.run.Engine;
import bigcount.job.work.Status;
import java.io.IOException;
import java.util.List;

/** Reads the options of gen, which has no input and so is no job. */
final class GenOptions {
  static final List<String> KINDS = Arguments.words(Kind.values());

  private GenOptions() {}

  static Status run(Arguments arguments, Engine engine) {
    arguments.exclude(Flag.RECORDS, Flag.SIZE);
    if (!arguments.has(Flag.RECORDS, Flag.SIZE)) {
      throw arguments.usage("gen needs --records N or --size SIZE");
    }
    Generator generator =
        new Generator(
            kind(arguments), arguments.number(Flag.SEED, Long.MIN_VALUE, Long.MAX_VALUE, 1));
    if (arguments.has(Flag.RANGE)) {
      long[] range = arguments.range(0, 0);
      generator = generator.withRange(range[0], range[1]);
    }
    long records = arguments.number(Flag.RECORDS, 0, Long.MAX_VALUE, 0);
    long size = arguments.size(Flag.SIZE);
    Output output = Output.open(arguments.output(), OutputOptions.scratch(arguments, engine));
    try {
      if (size > 0) {
        generator.writeSize(size, output);
      } else {
        generator.writeRecords(records, output);
      }
    } catch (IOException e) {
      throw Failure.cannot("write the output", e);
    }
    output.commit();
    return Status.DONE;
  }

  private static Kind kind(Arguments arguments) {
    int index = arguments.operands().size() == 1 ? KINDS.indexOf(arguments.operands().get(0)) : -1;
    if (index < 0) {
      throw arguments.usage("gen takes one kind of data: " + String.join(", ", KINDS));
    }
    return Kind.values()[index];
  }
}
