package bigcount.cli;

import bigcount.base.Scratch;
import bigcount.command.Command;
import bigcount.command.member.Member;
import bigcount.job.plan.Explainer;
import bigcount.job.plan.Request;
import bigcount.job.plan.StatedReadings;
import bigcount.job.run.Coordinator;
import bigcount.job.run.Engine;
import bigcount.job.work.Status;
import bigcount.query.KeySpec;
import java.util.ArrayList;
import java.util.List;

/** Turns a command line into a request, and has it run. */
final class Jobs {
  private Jobs() {}

  static Status run(Arguments arguments, Engine engine) {
    if (arguments.has(Flag.KEY)) {
      return lookUp(arguments, engine);
    }
    Request request = request(arguments);
    List<String> inputs = new ArrayList<>(arguments.operands());
    if (arguments.command() == CommandSpec.MEMBER) {
      inputs.remove(0);
    }
    if (inputs.isEmpty() && !arguments.has(Flag.FILES_FROM)) {
      inputs.add("-");
    }
    return arguments.has(Flag.EXPLAIN)
        ? Main.print(Explainer.explain(request, inputs, engine))
        : Coordinator.start(request, inputs, engine);
  }

  static Request request(Arguments arguments) {
    Command command = new Presets(arguments).command();
    int inputs = arguments.operands().size();
    if (command.query().joins() && inputs != 2) {
      throw arguments.usage(arguments.command().word() + " takes two inputs, not " + inputs);
    }
    KeySpec keys = new KeyOptions(arguments, command).read();
    String signature = arguments.signature();
    if (command instanceof Member member) {
      keys = member.asIndexed(keys);
      signature += " " + member.fingerprint();
    }
    List<String> fieldsOfB = new KeyOptions(arguments, command).fieldsOfB(keys);
    StatedReadings readings = new ReadingOptions(arguments).read(keys);
    boolean keyIsOpen = !arguments.has(Flag.FIELD) && keys.shape().keys().equals(List.of("ip"));
    Request.Logs logs = keyIsOpen ? Request.Logs.WITH_OPEN_KEY : Request.Logs.OPEN;
    return new Request(
        keys, fieldsOfB, readings, RunFlags.read(arguments), command, signature, logs);
  }

  /** member -k needs no plan, no worker and no temporary file. */
  private static Status lookUp(Arguments arguments, Engine engine) {
    if (arguments.operands().size() > 1) {
      throw arguments.usage("member takes keys from -k or from files, not from both");
    }
    // There is no input to cut, to resume or to report on.
    arguments.exclude(Flag.KEY, Flag.EXPLAIN, Flag.INCLUDE, Flag.FILES_FROM, Flag.SPLIT);
    arguments.exclude(
        Flag.KEY, Flag.CHUNK_SIZE, Flag.RESUME, Flag.ENGINE, Flag.STATS, Flag.PROGRESS);
    Request request = request(arguments);
    Member member = (Member) request.command();
    if (!member.caution().isEmpty()) {
      engine.notice(member.caution());
    }
    Scratch scratch = OutputOptions.scratch(arguments, engine);
    boolean found = member.lookUp(request.keys(), arguments.all(Flag.KEY), scratch);
    return found ? Status.DONE : Status.NOTHING_FOUND;
  }
}
