package bigcount.cli;

import bigcount.command.member.Member;
import bigcount.engine.index.Index;
import bigcount.job.plan.Request;
import bigcount.job.plan.StatedReadings;
import bigcount.job.run.Engine;
import bigcount.job.run.KeyLookup;
import bigcount.job.work.Status;
import bigcount.print.Destination;
import bigcount.query.KeySpec;
import java.nio.file.Path;
import java.util.List;

/** bigcount member. */
final class MemberSpec extends JobSpec {
  MemberSpec() {
    super(
        "INDEX [FILE...]",
        "print the lines whose key is in an index",
        List.of(Flag.INVERT, Flag.KEY, Flag.OUTPUT),
        "member blocked.index --log access.log",
        "member blocked.index -k 192.0.2.7");
  }

  @Override
  Member command(Arguments arguments) {
    if (arguments.operands().isEmpty()) {
      throw arguments.usage("member needs an index, made by bigcount index");
    }
    Destination destination = destination(arguments);
    Path path = Path.of(arguments.operands().get(0));
    try (Index index = new Index(path, 0)) {
      return new Member(
          path, index.fingerprint(), index.isBloom(), arguments.has(Flag.INVERT), destination);
    }
  }

  @Override
  List<String> inputs(Arguments arguments) {
    return arguments.operands().subList(1, arguments.operands().size());
  }

  /** Keys are looked up in the form in which they were indexed. */
  @Override
  Request request(Arguments arguments) {
    Member member = command(arguments);
    KeySpec typed = KeyOptions.read(arguments, member);
    try (Index index = new Index(member.index(), 0)) {
      KeySpec keys = typed.withShape(index.spelling(typed.shape()));
      String signature = arguments.signature() + " " + member.fingerprint();
      StatedReadings readings = ReadingOptions.read(arguments, keys);
      return new Request(keys, List.of(), readings, RunFlags.read(arguments), member, signature);
    }
  }

  @Override
  Status run(Arguments arguments, Engine engine) {
    if (!arguments.has(Flag.KEY)) {
      return super.run(arguments, engine);
    }
    if (arguments.operands().size() > 1) {
      throw arguments.usage("member takes keys from -k or from files, not from both");
    }
    // There is no input to cut, to resume or to report on.
    arguments.exclude(
        Flag.KEY,
        Flag.EXPLAIN,
        Flag.INCLUDE,
        Flag.FILES_FROM,
        Flag.SPLIT,
        Flag.CHUNK_SIZE,
        Flag.RESUME,
        Flag.ENGINE,
        Flag.STATS,
        Flag.PROGRESS);
    Request request = request(arguments);
    if (!request.command().caution().isEmpty()) {
      engine.notice(request.command().caution());
    }
    return KeyLookup.run(request, arguments.all(Flag.KEY), scratchForOutput(arguments, engine));
  }
}
