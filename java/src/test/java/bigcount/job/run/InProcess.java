package bigcount.job.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import bigcount.base.Sizes;
import bigcount.cli.CommandLines;
import bigcount.job.work.Status;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FileUtils;

/**
 * Runs command lines through the real coordinator, plan file, feeder, workers and merge in this
 * JVM, by default with less memory than any user could ask for. All text is ISO 8859-1: a char is a
 * byte, and strings sort as keys do.
 */
public final class InProcess implements AutoCloseable {
  private static final List<String> WRITE_THEIR_OWN = List.of("-o", "--save", "--add-to");

  /** {@code notices} are the lines for standard error. */
  public record Run(String out, List<String> notices, boolean found, int passes, int reducers) {}

  private final Path folder;
  private final List<Process> writers = new ArrayList<>();
  private boolean keepsPlan;
  private int threads = 1;
  private long written;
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

  /** Leaves the budget and the partitions as the planner chose them, whatever limits were set. */
  public void keepPlan() {
    keepsPlan = true;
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
      written += content.length();
      Files.deleteIfExists(folder.resolve(name));
      return Files.writeString(folder.resolve(name), content, ISO_8859_1).toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the path of a FIFO, which gives the content to the first that opens it. */
  public String pipe(String content) {
    String file = write("piped" + writers.size(), content);
    try {
      new ProcessBuilder("mkfifo", file + ".fifo").start().waitFor();
      writers.add(new ProcessBuilder("cp", file, file + ".fifo").start());
      return file + ".fifo";
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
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
    // Which runs go through split follows from the data, so a seed repeats them.
    if (line.contains("--chunk-size")
        && !line.contains("--split")
        && !line.contains("--buckets")
        && written++ % 4 == 0) {
      line.addAll(List.of("--split", "lines"));
    }
    Path work = folder.resolve("work");
    line.addAll(List.of("-T", work.toString()));
    List<String> notices = new ArrayList<>();
    TestEngine.Limits limits = new TestEngine.Limits(threads, threadMemory, partitionCount);
    TestEngine engine =
        new TestEngine(keepsPlan ? Optional.empty() : Optional.of(limits), notices::add);
    try {
      Files.createDirectory(work);
      Status status = CommandLines.run(line, engine);
      return new Run(
          read("stdout"), notices, status == Status.DONE, engine.merges, engine.reducers);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      engine.stop();
      FileUtils.deleteQuietly(work.toFile());
    }
  }

  @Override
  public void close() {
    writers.forEach(Process::destroy);
    FileUtils.deleteQuietly(folder.toFile());
  }
}
