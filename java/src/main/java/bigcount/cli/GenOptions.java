package bigcount.cli;

import bigcount.base.Failure;
import bigcount.command.gen.Generator;
import bigcount.command.gen.Kind;
import bigcount.io.output.Output;
import bigcount.job.run.Engine;
import bigcount.job.work.Status;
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
    Kind kind = kind(arguments);
    if (arguments.has(Flag.RANGE) && kind != Kind.AGES && kind != Kind.INTS) {
      throw new Failure("--range fits only ages and ints; leave it out");
    }
    long[] range = kind == Kind.AGES ? arguments.range(18, 70) : arguments.range(0, 0xFFFFFFFFL);
    long seed = arguments.number(Flag.SEED, Long.MIN_VALUE, Long.MAX_VALUE, 1);
    long records = arguments.number(Flag.RECORDS, 0, Long.MAX_VALUE, Long.MAX_VALUE);
    long size = arguments.has(Flag.SIZE) ? arguments.size(Flag.SIZE) : Long.MAX_VALUE;
    Output output = Output.open(arguments.output(), OutputOptions.scratch(arguments, engine));
    new Generator(kind, seed, range).write(records, size, output);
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
