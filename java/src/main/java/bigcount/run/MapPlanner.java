package bigcount.run;

import bigcount.base.Failure;
import bigcount.base.Sizes;
import bigcount.base.Totals;
import bigcount.format.Layout;
import bigcount.format.LayoutFinder;
import bigcount.key.KeySpec;
import bigcount.output.StagedFile;
import bigcount.plan.Budget;
import bigcount.plan.Chunker;
import bigcount.plan.Planner;
import bigcount.plan.RunOptions;
import bigcount.read.Block;
import bigcount.read.BlockReader;
import bigcount.read.RecordBoundaries;
import bigcount.source.Content;
import bigcount.source.Decoding;
import bigcount.source.Head;
import bigcount.source.Source;
import bigcount.work.Progress;
import bigcount.work.ScriptChannel;
import bigcount.work.Status;
import bigcount.work.WorkFolder;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Cuts map's input, and tells the script which bytes each run of the user's command gets. */
public final class MapPlanner {
  /**
   * What map was asked, apart from the command itself, which only the script sees.
   *
   * @param output null for standard output
   */
  public record Options(
      KeySpec keys, RunOptions run, boolean lineNumbers, List<Path> copies, Path output) {}

  private static final long LARGEST_CHUNK = 256 * Sizes.MB;
  private static final long STREAM_CHUNK = 16 * Sizes.MB;

  private final Options options;
  private final ScriptChannel driver;
  private final KeySpec keys;
  private final int jobs;
  private WorkFolder folder;
  private long line = 1;

  public MapPlanner(Options options, ScriptChannel driver) {
    this.options = options;
    this.driver = driver;
    keys = options.keys;
    jobs = Budget.jobs(options.run);
  }

  public Status run(List<String> operands) {
    checkCopies();
    if (options.output != null) {
      StagedFile.check(options.output);
    }
    List<Source> sources = Planner.inspect(operands, Decoding.BYTES);
    folder = WorkFolder.create(options.run.tempDir(), driver);
    driver.tell(
        "engine", options.run.slurm() ? "slurm" : "local", jobs, 0, 0, System.currentTimeMillis());
    driver.tell("map", options.lineNumbers);
    for (Path copy : options.copies) {
      driver.tell("copy", copy.toAbsolutePath());
    }
    if (options.output != null) {
      StagedFile output = new StagedFile(options.output, folder);
      driver.tell("output", output.path(), output.target());
    }
    if (options.run.display().progress()) {
      Progress.announce(sources, driver);
    }
    long total = 0;
    for (Source source : sources) {
      total += source.kind() == Source.Kind.PLAIN ? source.size() : 0;
    }
    for (int number = 0; number < sources.size(); number++) {
      cut(number, sources.get(number), chunkSize(total));
    }
    return Status.HANDED_OVER;
  }

  private void checkCopies() {
    Set<Path> names = new HashSet<>();
    for (Path copy : options.copies) {
      if (!Files.isReadable(copy)) {
        throw new Failure("cannot copy " + copy + ": there is no such file, or it cannot be read");
      }
      if (!names.add(copy.getFileName())) {
        throw new Failure("two --copy files are named " + copy.getFileName() + "; rename one");
      }
    }
  }

  private long chunkSize(long size) {
    if (size < 0) {
      return options.run.chunkSize() > 0 ? options.run.chunkSize() : STREAM_CHUNK;
    }
    return Chunker.chunkSize(options.run, size, jobs, LARGEST_CHUNK);
  }

  private void cut(int number, Source source, long fileChunkSize) {
    try (Content content = source.open()) {
      Head head = content.head();
      Layout layout = LayoutFinder.find(keys, source.name(), head);
      // With no header to repeat, even a byte order mark goes through unchanged.
      int start = keys.selection().header() ? layout.bodyStart() : 0;
      if (start > 0) {
        folder.write(Feeder.headName(number), Arrays.copyOf(head.bytes(), start));
      }
      boolean plain = source.kind() == Source.Kind.PLAIN;
      if (plain && options.run.split() != RunOptions.Split.LINES) {
        cutInPlace(number, source, cuts(source, layout, start, fileChunkSize));
      } else {
        BlockReader.Origin origin =
            new BlockReader.Origin(source, -1, start > 0 ? 1 + layout.skippedLines() : 1);
        BlockReader blocks =
            new BlockReader(content.from(start), origin, BlockReader.LONGEST_RECORD);
        Feeder feeder = new Feeder(folder, number, keys, layout, line);
        feeder.feed(blocks, driver, size -> plain ? fileChunkSize : chunkSize(size), new Totals());
        line = feeder.nextLine();
      }
    }
  }

  private void cutInPlace(int number, Source source, LongArrayList cuts) {
    for (int index = 1; index < cuts.size(); index++) {
      long from = cuts.getLong(index - 1);
      long to = cuts.getLong(index);
      driver.tell("piece", number, source.path(), from, to - from, line, source.inode());
      // The last line needs no newline.
      line += options.lineNumbers ? source.newlines(from, to - 1) + 1 : 0;
    }
  }

  private LongArrayList cuts(Source source, Layout layout, long start, long chunkSize) {
    LongArrayList cuts = LongArrayList.of(start);
    RecordBoundaries boundaries = new RecordBoundaries(source, layout, keys);
    if (boundaries.areGuesses()) {
      addCsvCuts(source, layout, chunkSize, cuts);
    }
    while (cuts.topLong() < source.size()) {
      cuts.add(boundaries.next(cuts.topLong() + chunkSize));
    }
    return cuts;
  }

  /** A command cannot be run again if a guess was wrong, so these cuts come from a full scan. */
  private void addCsvCuts(Source source, Layout layout, long chunkSize, LongArrayList cuts) {
    long at = Math.max(cuts.topLong(), layout.bodyStart());
    try (InputStream in = source.range(at, source.size())) {
      BlockReader blocks =
          new BlockReader(in, new BlockReader.Origin(source, at, 0), BlockReader.LONGEST_RECORD);
      for (Block block = new Block(layout, keys); blocks.next(block); at += block.length()) {
        blocks.skipsUnclosed(block, keys, new Totals());
        while (cuts.topLong() + chunkSize < at + block.length()) {
          int place = (int) Math.max(0, cuts.topLong() + chunkSize - 1 - at);
          cuts.add(Math.min(source.size(), at + block.recordEnd(place)));
        }
      }
    } catch (IOException e) {
      throw source.unreadable(e);
    }
    if (cuts.topLong() < source.size()) {
      cuts.add(source.size());
    }
  }
}
