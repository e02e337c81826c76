package bigcount.job.run;

import bigcount.base.Ascii;
import bigcount.format.Layout;
import bigcount.io.countfile.CountFile;
import bigcount.io.source.Source;
import bigcount.job.plan.Chunker;
import bigcount.job.plan.Input;
import bigcount.job.plan.LineCount;
import bigcount.job.plan.Plan;
import bigcount.query.scan.BlockReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** Has split cut the next chunk of a plain file's range, and turns it into a part as it comes. */
record PipedChunk(Plan plan, Stage stage) {
  /** Starts split -l at a place in the file, and gives its first chunk. */
  interface Split {
    InputStream start(long offset, long lines, int terminator) throws IOException;
  }

  /**
   * The split that bin/lib/split-chunk holds ready reads this JVM's standard input, and writes to
   * descriptor 3.
   */
  static InputStream startSplitOfScript(long offset, long lines, int terminator)
      throws IOException {
    new FileInputStream(FileDescriptor.in).getChannel().position(offset);
    InputStream chunk = new FileInputStream("/dev/fd/3");
    String options = "\0" + lines + "\0" + (char) terminator + "\0";
    new FileOutputStream(FileDescriptor.out).write(Ascii.bytes(options));
    return chunk;
  }

  /** Returns where the chunk ended, and leaves that in a note for the script. */
  long run(long memory, Split split) {
    if (!stage.isDone(plan)) {
      count(plan.inputs().get(stage.input()), memory, split);
    }
    long end = end();
    FedChunk.noteEnd(plan.folder(), stage.name(), end);
    return end;
  }

  private long end() {
    CountFile part = PartSet.open(plan, PassNotes.load(plan.folder()), stage.name());
    return stage.offset() + part.number(PartWriter.LENGTH);
  }

  /** Where a range goes on behind the chunks that an earlier attempt has counted. */
  static long skipDone(Plan plan, Input input, long from, long to) {
    Stage next = Stage.ofPipe(input.number(), from, to);
    while (next.offset() < to && next.isDone(plan)) {
      next = Stage.ofPipe(input.number(), new PipedChunk(plan, next).end(), to);
    }
    return next.offset();
  }

  private void count(Input input, long memory, Split split) {
    Source source = input.source();
    Layout layout = plan.layout(input);

    source.checkUnchanged();
    LineCount sample = LineCount.of(source, stage.offset(), layout);
    long lines = sample.linesPerChunk(Chunker.pipedSize(plan, stage.limit() - stage.offset()));

    try (PartWriter part = new PartWriter(plan, stage, 1, memory);
        SplitOutput chunk =
            new SplitOutput(
                split.start(stage.offset(), lines, sample.terminator()), source, layout, stage)) {
      if (stage.offset() == layout.bodyStart()) {
        layout.countPreamble(part.totals);
      }
      int longest = plan.budget().longestRecord();
      part.read(input, new BlockReader(chunk, source, stage.offset(), 0, longest), layout);
      part.cover(stage.offset(), chunk.position() - stage.offset());
      part.publish();
    } catch (IOException e) {
      throw source.unreadable(e);
    }
  }
}
