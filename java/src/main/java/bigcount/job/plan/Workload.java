package bigcount.job.plan;

import bigcount.base.Sizes;
import bigcount.format.Layout;
import bigcount.io.source.Head;
import bigcount.io.source.Source;
import java.util.List;
import java.util.Map;

/** Judges by the sizes of a job's inputs how many threads and processes are worth starting. */
public record Workload(Request request, List<Source> sources) {
  /** Up to this much, one thread is done before a second would help. */
  private static final long ONE_THREAD_INPUT = 24 * Sizes.MB;

  /** Up to this much, a job is done before the optimising compiler could pay for itself. */
  private static final long SHORT_INPUT = 48 * Sizes.MB;

  /** Up to this much, starting worker JVMs and a merge JVM would be much of the job. */
  private static final long ONE_JVM_INPUT = 256 * Sizes.MB;

  /** A cautious guess at the memory that a byte of input may take. */
  private static final int MEMORY_PER_BYTE = 16;

  /** A compressed byte costs about this many plain ones, and a file this many bytes to open. */
  private static final int ENCODED_WEIGHT = 12;

  private static final int FILE_WEIGHT = 4 * Sizes.KB;

  /** The work in a source, in bytes of plain input. That of a stream is not known, and is 0. */
  public static long weight(Source source) {
    long unread = source.size() - (source.isPlain() ? source.excerpt().from() : 0);
    return source.decoderMemory() > 0 ? ENCODED_WEIGHT * unread : unread;
  }

  long weight() {
    long total = 0;
    for (Source source : sources) {
      total += weight(source);
    }
    return total;
  }

  private long weightWithOpening() {
    return weight() + (long) FILE_WEIGHT * sources.size();
  }

  boolean fitsOneThread() {
    return request.mayRunInOneJvm() && weightWithOpening() <= ONE_THREAD_INPUT;
  }

  /** Whether the first JVM does the tasks itself. One packed file cannot be shared out anyway. */
  public boolean fitsOneJvm() {
    boolean indivisible = sources.size() == 1 && sources.get(0).isEncoded();
    return request.mayRunInOneJvm()
        && (indivisible || request.endsEarly() || weight() <= ONE_JVM_INPUT);
  }

  /** False only if the input is small, or if the first JVM just plans for workers that read it. */
  public boolean mayKeepFirstJvmBusy() {
    for (Source source : sources) {
      if (source.isStream() || source.isArchive()) {
        return true;
      }
    }
    return weightWithOpening() > shortInput()
        && (fitsOneJvm()
            || request.mayJoinInMemory()
            || request.command().total() != null
            || request.runsProgram()
            || request.run().split() == RunOptions.Split.LINES && mayNeedFeeder());
  }

  /** Short work runs with no limit on its heap, so it must be too small to come near the cap. */
  private long shortInput() {
    long cap = request.run().memory();
    return cap == 0 ? SHORT_INPUT : Math.min(SHORT_INPUT, cap / MEMORY_PER_BYTE);
  }

  private boolean mayNeedFeeder() {
    ReadingSurvey survey = new ReadingSurvey(request, sources, Map.of());
    for (int input = 0; input < sources.size(); input++) {
      Source file = sources.get(input);
      Head head = file.isPlain() ? file.head() : Head.of(new byte[0]);
      if (!SavedCounts.areIn(head, request)) {
        Layout layout = file.isPlain() ? survey.layout(input, head) : null;
        if (Planner.routeUnderSplit(request, file, layout) == Input.Route.FED) {
          return true;
        }
      }
    }
    return false;
  }
}
