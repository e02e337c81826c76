package bigcount.cli;

import bigcount.command.Command;
import bigcount.command.index.BuildIndex;
import bigcount.command.join.JoinRows;
import bigcount.command.map.MapChunks;
import bigcount.command.member.Member;
import bigcount.command.missing.Missing;
import bigcount.command.report.Report;
import bigcount.command.shard.Shard;
import bigcount.engine.index.Index;
import bigcount.engine.join.RowRule;
import bigcount.print.Destination;
import bigcount.query.Field;
import bigcount.query.step.Steps;
import java.nio.file.Path;
import java.util.List;

/** Reads the options of the commands that have a folder of their own. */
final class ToolOptions {
  private static final double DEFAULT_FALSE_POSITIVES = 0.0001;

  private ToolOptions() {}

  static Command join(Arguments arguments) {
    List<String> take = arguments.fields(Flag.TAKE);
    for (String field : take) {
      if (field.isBlank()) {
        throw arguments.invalid(Flag.TAKE, "names, or numbers from 1");
      }
      if (Steps.findItems(Field.of(field).steps())) {
        throw arguments.invalid(Flag.TAKE, "fields that have one value each");
      }
    }
    RowRule.Kind kind = arguments.has(Flag.LEFT) ? RowRule.Kind.NOT_IN_B : RowRule.Kind.IN_B;
    return new JoinRows(new RowRule(kind, 0), false, take, OutputOptions.destination(arguments));
  }

  static Command shard(Arguments arguments) {
    arguments.require(Flag.SHARDS);
    arguments.require(Flag.FOLDER);
    return new Shard(
        (int) arguments.number(Flag.SHARDS, 1, Shard.MOST_SHARDS, 0), arguments.path(Flag.FOLDER));
  }

  static Command missing(Arguments arguments) {
    arguments.exclude(Flag.ALL, Flag.ROWS, Flag.BUCKETS);
    long usual = arguments.has(Flag.ALL) ? Long.MAX_VALUE : 1;
    long limit = arguments.number(Flag.ROWS, 1, Long.MAX_VALUE, usual);
    if (limit > 1) {
      arguments.exclude(Flag.BUCKETS, Flag.ROWS);
    }
    long[] range = arguments.range(0, 0xFFFFFFFFL);
    return new Missing(
        range[0], range[1], limit, Presets.buckets(arguments), OutputOptions.figures(arguments));
  }

  static Command index(Arguments arguments) {
    arguments.require(Flag.INDEX_FILE);
    double rate = arguments.has(Flag.BLOOM) ? DEFAULT_FALSE_POSITIVES : 0;
    if (arguments.has(Flag.FALSE_POSITIVES)) {
      arguments.requireFor(Flag.FALSE_POSITIVES, Flag.BLOOM);
      String typed = arguments.text(Flag.FALSE_POSITIVES);
      rate = arguments.fraction(Flag.FALSE_POSITIVES, typed).doubleValue();
      if (rate < 1e-9 || rate > 0.5) {
        throw arguments.invalid(Flag.FALSE_POSITIVES, "a rate from 0.000000001 to 0.5");
      }
    }
    return new BuildIndex(arguments.binaryOutput(Flag.INDEX_FILE), rate);
  }

  static Command member(Arguments arguments) {
    if (arguments.operands().isEmpty()) {
      throw arguments.usage("member needs an index, made by bigcount index");
    }
    Destination destination = OutputOptions.destination(arguments);
    Path path = Path.of(arguments.operands().get(0));
    try (Index index = new Index(path, 0)) {
      return new Member(
          path, index.fingerprint(), index.isBloom(), arguments.has(Flag.INVERT), destination);
    }
  }

  static Command map(Arguments arguments) {
    List<Path> copies = arguments.all(Flag.COPY).stream().map(Path::of).toList();
    return new MapChunks(
        new Command.Program(arguments.has(Flag.LINE_NUMBERS), copies),
        OutputOptions.destination(arguments));
  }

  static Command report(Arguments arguments) {
    arguments.require(Flag.FOLDER);
    return new Report(
        (int) arguments.number(Flag.ROWS, 1, Report.MOST_SHOWN, Presets.DEFAULT_ROWS),
        arguments.path(Flag.FOLDER));
  }
}
