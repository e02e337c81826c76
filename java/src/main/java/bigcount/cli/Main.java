package bigcount.cli;

import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.Parallel;
import bigcount.base.Utf8;
import bigcount.io.output.Output;
import bigcount.job.run.Coordinator;
import bigcount.job.run.Engine;
import bigcount.job.run.ScriptEngine;
import bigcount.job.work.ScriptChannel;
import bigcount.job.work.Status;
import bigcount.job.work.WorkFolder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * The jar's entry. The scripts say through system properties what they want: bigcount.stage for a
 * JVM after the first, and bigcount.driver, a descriptor, for one that they listen to.
 */
public final class Main {
  /** Java finds the working folder by its name, which it can read only if that is UTF-8. */
  private static final String WORKING_FOLDER_BY_LINK = "/proc/self/cwd";

  private final List<String> words;
  private final boolean stage = Boolean.getBoolean("bigcount.stage");

  /** Null for the bare jar. */
  private final ScriptChannel script;

  private Main(List<String> words) {
    this.words = words;
    String descriptor = System.getProperty("bigcount.driver");
    Runnable halt = () -> Runtime.getRuntime().halt(Status.FAILED.code);
    Long pid = Long.getLong("bigcount.pid");
    script = descriptor == null ? null : new ScriptChannel(descriptor, pid, halt);
  }

  public static void main(String[] words) {
    Parallel.start(new Preloader());
    Main main = new Main(Arrays.asList(words));
    Status status = main.attempt();
    if (main.script != null) {
      main.script.tell("exit", status.code);
    }
    System.exit(status.code);
  }

  private Status attempt() {
    String problem;
    try {
      return stage ? runStage() : runCommand();
    } catch (Output.PipeClosed closed) {
      return Status.DONE;
    } catch (Failure failure) {
      problem = failure.getMessage();
    } catch (OutOfMemoryError e) {
      problem = "out of memory; raise --memory (and -Xmx, for the bare jar), or lower --jobs";
    } catch (RuntimeException | Error e) {
      StackTraceElement[] trace = e.getStackTrace();
      problem =
          "internal error, please report it: " + e + (trace.length > 0 ? " in " + trace[0] : "");
    }
    if (problem != null && script != null) {
      // The script says it, once its progress bar is out of the way.
      script.tell("error", Utf8.visible(problem));
    } else if (problem != null) {
      say(problem);
    }
    return Status.FAILED;
  }

  /** The words are the work folder, and then the stage. */
  private Status runStage() {
    WorkFolder folder = new WorkFolder(Path.of(words.get(0)));
    switch (words.get(1)) {
      case "merge":
        return Coordinator.merge(folder, engine());
      case "clean":
        folder.removeUnfinished();
        return Status.DONE;
      default:
        return Coordinator.runStage(folder, words.subList(1, words.size()));
    }
  }

  private Status runCommand() {
    if (words.isEmpty()) {
      throw new Failure("name a command, as in: bigcount top FILE; see bigcount --help");
    }
    String text = Help.forWords(words);
    if (text != null) {
      return print(text);
    }
    Arguments arguments = Arguments.of(words);
    if (arguments.has(Flag.HELP)) {
      return print(Help.of(arguments.command(), !words.contains(Flag.HELP.longForm())));
    }
    if (script == null) {
      RunFlags.refuseWhatNeedsTheScript(arguments);
    } else if (System.getProperty("user.dir").indexOf('\uFFFD') >= 0) {
      script.tell("rename-folder", WORKING_FOLDER_BY_LINK);
      return Status.HANDED_OVER;
    }
    Engine engine = engine();
    if (arguments.command() != CommandSpec.GEN) {
      return Jobs.run(arguments, engine);
    }
    // A job finds out from its inputs how long it is, but gen has none.
    return engine.restartsForLongWork(0) ? Status.HANDED_OVER : GenOptions.run(arguments, engine);
  }

  static Status print(String text) {
    Output.open(null, null).drain(new ByteBuilder(0).add(text));
    return Status.DONE;
  }

  private Engine engine() {
    long start = Long.getLong("bigcount.start", System.currentTimeMillis());
    return script != null ? new ScriptEngine(script, start, !stage) : new Engine(Main::say, start);
  }

  private static void say(String message) {
    String line = "bigcount: " + Utf8.visible(message).replace("\t", "\\t") + "\n";
    System.err.writeBytes(line.getBytes(StandardCharsets.UTF_8));
  }

  static String version() {
    return Main.class.getPackage().getImplementationVersion();
  }
}
