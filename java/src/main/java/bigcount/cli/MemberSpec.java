package bigcount.cli;

import bigcount.command.Member;
import bigcount.index.Index;
import bigcount.key.KeySpec;
import bigcount.plan.Request;
import bigcount.run.Engine;
import bigcount.run.KeyLookup;
import bigcount.work.Status;
import java.nio.file.Path;
import java.util.List;

/** bigcount member. */
final class MemberSpec extends JobSpec {
  MemberSpec() {
    super(
        "INDEX [FILE...]",
        "print the lines whose key is in an index",
        "member blocked.index --log access.log",
        "member blocked.index -k 192.0.2.7");
  }

  @Override
  List<Flag> ownFlags() {
    return List.of(Flag.INVERT, Flag.KEY, Flag.OUTPUT);
  }

  @Override
  Member command(Arguments arguments) {
    if (arguments.operands().isEmpty()) {
      throw arguments.usage("member needs an index, made by bigcount index");
    }
    return new Member(
        Path.of(arguments.operands().get(0)), arguments.has(Flag.INVERT), destination(arguments));
  }

  /** Keys are looked up in the form in which they were indexed. */
  @Override
  Request request(Arguments arguments, boolean progressByDefault) {
    Member member = command(arguments);
    KeySpec keys = KeyOptions.read(arguments);
    try (Index index = new Index(member.index(), 0)) {
      KeySpec.Shape own = keys.shape();
      keys =
          keys.withShape(
              new KeySpec.Shape(
                  own.numeric() || index.isNumeric(),
                  own.ignoreCase() || index.ignoresCase(),
                  own.trim() || index.trims()));
    }
    List<String> files = arguments.operands().subList(1, arguments.operands().size());
    return new Request(
        keys,
        List.of(),
        false,
        orStandardInput(files),
        RunFlags.read(arguments, progressByDefault),
        member,
        arguments.signature() + " " + member.fingerprint());
  }

  @Override
  Status run(Arguments arguments, Engine engine, boolean progressByDefault) {
    if (!arguments.has(Flag.KEY)) {
      return super.run(arguments, engine, progressByDefault);
    }
    if (arguments.operands().size() > 1) {
      throw arguments.usage("member takes keys from -k or from files, not from both");
    }
    // There is no input to cut, to resume or to report on.
    arguments.exclude(
        Flag.KEY, Flag.SPLIT, Flag.CHUNK_SIZE, Flag.RESUME, Flag.ENGINE, Flag.STATS, Flag.PROGRESS);
    Request request = request(arguments, false);
    request.command().cautions().forEach(engine::notice);
    return KeyLookup.run(request, arguments.all(Flag.KEY), scratchForOutput(arguments, engine));
  }
}
