package bigcount.plan;

import bigcount.base.Failure;
import bigcount.base.Parallel;
import bigcount.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Turns the names of a job's inputs into sources. */
public final class Operands {
  /** From this many files on, threads pay for looking at them. */
  private static final int MANY_FILES = 1000;

  private Operands() {}

  /** Whether just looking at them is long work. */
  public static boolean areMany(List<String> operands) {
    return operands.size() >= MANY_FILES;
  }

  /** Looks at every operand, so that a mistyped name fails before any work. */
  public static List<Source> inspect(List<String> names, Request request) {
    // The list may be linked, and then each look-up would walk through it.
    List<String> operands = List.copyOf(names);

    Source[] sources = new Source[operands.size()];
    int threads = areMany(operands) ? Runtime.getRuntime().availableProcessors() : 1;
    Parallel.forEach(
        sources.length,
        threads,
        at -> sources[at] = Source.inspect(operands.get(at), request.decoding(at)));
    refuseStreamsNamedTwice(operands, sources);
    return Arrays.asList(sources);
  }

  /** The second reader would find nothing, or would wait for ever. */
  private static void refuseStreamsNamedTwice(List<String> operands, Source[] sources) {
    Set<Object> seen = new HashSet<>();
    for (int at = 0; at < sources.length && sources.length > 1; at++) {
      boolean standard = Source.isStandardInput(operands.get(at));
      boolean again = standard && !seen.add("-");
      if (sources[at].isStream()) {
        Object key = fileKey(standard ? "/dev/stdin" : operands.get(at));
        again |= !key.equals(fileKey("/dev/null")) && !seen.add(key);
      }
      if (again) {
        throw new Failure(
            sources[at].name()
                + " is named twice, but can be read only once; save it in a file first");
      }
    }
  }

  private static Object fileKey(String name) {
    try {
      return Files.readAttributes(Path.of(name), BasicFileAttributes.class).fileKey();
    } catch (IOException e) {
      throw Failure.cannot("read " + name, e);
    }
  }
}
