package bigcount.cli;

import bigcount.base.Failure;
import bigcount.base.Utf8;
import bigcount.output.Output;
import bigcount.run.Launch;
import bigcount.work.ScriptChannel;
import bigcount.work.Status;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * The jar's entry. The scripts say through system properties what they want: bigcount.driver, with
 * the descriptor and pid to talk to, for the first JVM, or bigcount.stage for a later one.
 */
public final class Main {
  private Main() {}

  public static void main(String[] words) {
    long start = Long.getLong("bigcount.start", System.currentTimeMillis());
    String descriptor = System.getProperty("bigcount.driver");
    ScriptChannel driver =
        descriptor == null
            ? null
            : new ScriptChannel(
                descriptor,
                Long.getLong("bigcount.pid"),
                () -> Runtime.getRuntime().halt(Status.FAILED.code));
    Launch launch = new Launch(List.of(words), driver, start, Main::say);
    boolean progress = Boolean.getBoolean("bigcount.progress");
    boolean stage = Boolean.getBoolean("bigcount.stage");
    Status status = attempt(launch, stage, progress);
    if (driver != null) {
      driver.tell("exit", status.code);
    }
    boolean bare = driver == null && !stage;
    System.exit(bare && status == Status.NOTHING_FOUND ? 1 : status.code);
  }

  private static Status attempt(Launch launch, boolean stage, boolean progress) {
    String problem;
    try {
      if (stage) {
        return launch.runStage(words -> new Requests(new Arguments(words), progress).request());
      }
      return Commands.run(launch, progress);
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
    if (problem != null && launch.driver() != null) {
      // The script says it, once its progress bar is out of the way.
      launch.driver().tell("error", Utf8.visible(problem));
    } else if (problem != null) {
      say(problem);
    }
    return Status.FAILED;
  }

  private static void say(String message) {
    byte[] line = ("bigcount: " + Utf8.visible(message) + "\n").getBytes(StandardCharsets.UTF_8);
    System.err.write(line, 0, line.length);
  }

  static String version() {
    return Main.class.getPackage().getImplementationVersion();
  }
}
