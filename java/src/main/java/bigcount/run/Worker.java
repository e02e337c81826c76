package bigcount.run;

import bigcount.base.Failure;
import bigcount.format.Layout;
import bigcount.format.LayoutFinder;
import bigcount.plan.Input;
import bigcount.plan.Plan;
import bigcount.plan.Planner;
import bigcount.plan.Task;
import bigcount.read.BlockReader;
import bigcount.source.Content;
import bigcount.source.FileRange;
import bigcount.source.Head;
import bigcount.source.Source;
import bigcount.work.WorkFolder;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Turns one task, or one chunk that split made, into a count file. */
record Worker(Plan plan, long memory) {
  void runTask(int number) {
    try (PartWriter part = new PartWriter(plan, Task.name(number), 1, memory)) {
      for (Task.Piece piece : plan.tasks().get(number).pieces()) {
        Input input = plan.inputs().get(piece.input());
        if (input.route() == Input.Route.SAVED) {
          part.readSaved(input.source());
        } else if (input.source().kind() == Source.Kind.ENCODED) {
          readEncoded(input, part);
        } else {
          readPiece(input, piece, part);
        }
      }
      part.publish();
    }
  }

  private Layout layout(Source source, Head head) {
    return LayoutFinder.find(plan.keys(), source.name(), head);
  }

  private BlockReader blocks(InputStream in, Source source, long start, long firstLine) {
    return new BlockReader(
        in, new BlockReader.Origin(source, start, firstLine), plan.budget().longestRecord());
  }

  private void readEncoded(Input input, PartWriter part) {
    Source source = input.source();
    try (Content content = source.open()) {
      if (Planner.isCountFile(content.head())) {
        part.readSaved(content.store(source, plan.folder().newFile()));
        return;
      }
      Layout layout = layout(source, content.head());
      part.notePreamble(input, layout);
      part.read(
          blocks(content.from(layout.bodyStart()), source, -1, 1 + layout.skippedLines()), layout);
    }
  }

  private void readPiece(Input input, Task.Piece piece, PartWriter part) {
    Source source = input.source();
    Layout layout = layout(source, source.rawHead());
    if (piece.from() == 0) {
      part.notePreamble(input, layout);
    }
    long from = Math.max(piece.from(), layout.bodyStart());
    try (FileRange range = source.range(from, piece.to(), plan.budget().window())) {
      BlockReader blocks = blocks(range, source, from, 0);
      blocks.extendWith(() -> range.extendTo(source.size()));
      part.read(blocks, layout);
      if (range.end() > piece.to()) {
        part.set(PartWriter.OVERRAN, true);
      }
    } catch (BlockReader.BadInput bad) {
      if (piece.from() == 0 || !layout.quotesLineEnds()) {
        throw bad;
      }
      part.set(PartWriter.FAILURE, bad.getMessage());
    } catch (InternalError fault) {
      // How the JVM reports a mapped page that is no longer there.
      throw source.unreadable(FileRange.truncated());
    } catch (IOException e) {
      throw source.unreadable(e);
    }
  }

  /** {@code offset} is where the chunk starts in what split read. */
  void runChunk(int inputNumber, int number, long offset) {
    Input input = plan.inputs().get(inputNumber);
    Path chunk = plan.folder().resolve(Feeder.chunkName(inputNumber, number));
    try (PartWriter part = new PartWriter(plan, Feeder.chunkName(inputNumber, number), 1, memory)) {
      long length = Files.size(chunk);
      if (input.route() == Input.Route.SPLIT) {
        readCopy(input, chunk, offset, length, part);
      } else {
        readFed(input, chunk, number, length, part);
      }
      part.set(PartWriter.LENGTH, length);
      part.publish();
      Files.delete(chunk);
    } catch (IOException e) {
      throw Failure.cannot("read " + chunk, e);
    }
  }

  /** Leaves out the file's preamble, and whatever was added to it after the run began. */
  private void readCopy(Input input, Path chunk, long offset, long length, PartWriter part)
      throws IOException {
    Source source = input.source();
    Layout layout = layout(source, source.rawHead());
    if (offset == 0) {
      part.notePreamble(input, layout);
    }
    long from = Math.max(offset, layout.bodyStart());
    try (InputStream in =
        FileRange.open(
            chunk,
            from - offset,
            Math.min(length, source.size() - offset),
            plan.budget().window())) {
      part.read(blocks(in, source, from, 0), layout);
    }
  }

  /** A record that split cut in two is read with the chunk in which it ends. */
  private void readFed(Input input, Path chunk, int number, long length, PartWriter part)
      throws IOException {
    WorkFolder folder = plan.folder();
    Layout layout = layout(input.source(), Head.of(folder.read(Feeder.headName(input.number()))));
    byte[] carry = folder.read(Feeder.carryName(input.number(), number));
    long unfinished =
        folder.resolve(Feeder.carryName(input.number(), number + 1)).toFile().length();
    if (unfinished >= carry.length + length) {
      return;
    }
    try (InputStream in =
        new SequenceInputStream(
            new ByteArrayInputStream(carry), new FileRange(chunk, 0, length - unfinished))) {
      part.read(
          blocks(in, input.source(), -1, Feeder.firstLine(folder, input.number(), number)), layout);
    }
  }
}
