package bigcount.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import bigcount.base.Parallel;
import bigcount.base.Sizes;
import bigcount.cli.CommandLines;
import bigcount.plan.Budget;
import bigcount.plan.Input;
import bigcount.plan.Plan;
import bigcount.plan.Planner;
import bigcount.plan.RangeSampler;
import bigcount.plan.Request;
import bigcount.source.Source;
import bigcount.table.Partitioning;
import bigcount.work.Status;
import bigcount.work.WorkFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;

/**
 * Runs command lines through the real planner, workers and merge in this JVM, with less memory than
 * any user could ask for. All text is ISO 8859-1: a char is a byte, and strings sort as keys do.
 */
public final class InProcess implements AutoCloseable {
  private static final List<String> WRITE_THEIR_OWN = List.of("-o", "--save");
  private static final int MOST_PASSES = 2000;

  /** {@code notices} are the lines for standard error. */
  public record Run(String out, List<String> notices, boolean found, int passes) {}

  private final Path folder;
  private int threads = 1;
  private int partitionCount = 1;
  private long threadMemory = 32 * Sizes.MB;

  public InProcess() {
    try {
      folder = Files.createTempDirectory("bigcount-test");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public InProcess limit(int threadCount, long memoryEach) {
    threads = threadCount;
    threadMemory = memoryEach;
    return this;
  }

  /** As many as a large input would get. */
  public void spreadOver(int partitions) {
    partitionCount = partitions;
  }

  public String path(String name) {
    return folder.resolve(name).toString();
  }

  /** Returns the file's path. */
  public String write(String name, String content) {
    try {
      Files.deleteIfExists(folder.resolve(name));
      return Files.writeString(folder.resolve(name), content, ISO_8859_1).toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public String writeLines(String name, List<?> lines) {
    StringBuilder text = new StringBuilder();
    lines.forEach(line -> text.append(line).append('\n'));
    return write(name, text.toString());
  }

  public String read(String name) {
    try {
      return Files.readString(folder.resolve(name), ISO_8859_1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public String output(String words, String... more) {
    return run(words, more).out();
  }

  /** {@code words} is cut at its blanks, and each of {@code more} is one word. */
  public Run run(String words, String... more) {
    List<String> line = new ArrayList<>(List.of(words.split(" +")));
    line.addAll(List.of(more));
    write("stdout", "");
    if (line.stream().noneMatch(WRITE_THEIR_OWN::contains)) {
      line.addAll(List.of("-o", path("stdout")));
    }
    Path work = folder.resolve("work");
    try {
      return finish(plan(CommandLines.request(line), Files.createDirectory(work)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      FileUtils.deleteQuietly(work.toFile());
    }
  }

  private Plan plan(Request request, Path work) {
    List<Source> sources = Planner.inspect(request.operands(), request.keys().decoding());
    request.command().check(sources);
    WorkFolder workFolder = new WorkFolder(work);
    Plan planned = new Planner(request, workFolder, false).plan(sources);
    Budget budget =
        new Budget(planned.budget().cap(), threads, heapFor(1), threads, heapFor(threads));

    return new Plan(
        request,
        workFolder,
        planned.profile(),
        budget,
        spread(planned),
        planned.inputs(),
        planned.tasks());
  }

  private Partitioning spread(Plan planned) {
    long seed = planned.partitioning().seed();
    if (partitionCount == 1) {
      return planned.partitioning();
    }
    if (!planned.partitioning().isOrdered()) {
      return Partitioning.byHash(partitionCount, seed);
    }
    RangeSampler sampler =
        new RangeSampler(planned.keys(), planned.profile(), partitionCount, seed);
    sampler.addFiles(
        planned.inputs().stream()
            .filter(input -> input.route() != Input.Route.SAVED)
            .map(Input::source)
            .toList());
    return Partitioning.byRanges(sampler.splitters(), seed);
  }

  /** Searches, so that the limit holds whatever share of a heap the budget sets aside. */
  private long heapFor(int threadCount) {
    long low = 0;
    long high = Sizes.GB;
    while (low < high) {
      long heap = (low + high) / 2;
      if (new Budget(0, threadCount, heap, threadCount, heap).threadMemory() < threadMemory) {
        low = heap + 1;
      } else {
        high = heap;
      }
    }
    return low;
  }

  private Run finish(Plan plan) {
    Worker worker = new Worker(plan, threadMemory);
    List<String> notices = new ArrayList<>();
    for (int pass = 1; pass <= MOST_PASSES; pass++) {
      Parallel.forEach(plan.tasks().size(), threads, worker::runTask);
      Status status = new MergeStage(plan, 0, notices::add).give();
      if (status != Status.ANOTHER_PASS) {
        return new Run(read("stdout"), notices, status == Status.DONE, pass);
      }
    }
    throw new AssertionError("the passes never end");
  }

  @Override
  public void close() {
    FileUtils.deleteQuietly(folder.toFile());
  }
}
