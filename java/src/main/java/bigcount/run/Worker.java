package bigcount.run;

import bigcount.base.Failure;
import bigcount.format.Layout;
import bigcount.plan.Input;
import bigcount.plan.Plan;
import bigcount.plan.Planner;
import bigcount.plan.Task;
import bigcount.read.BlockReader;
import bigcount.source.Content;
import bigcount.source.FileRange;
import bigcount.source.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** Turns one task, or one chunk that split made, into a part. */
record Worker(Plan plan, long memory) {
  void runTask(int number) {
    try (PartWriter part = new PartWriter(plan, Task.name(number), 1, memory)) {
      for (Task.Range range : plan.tasks().get(number).ranges()) {
        Input input = plan.inputs().get(range.input());
        if (input.route() == Input.Route.SAVED) {
          part.readSaved(input, input.source());
        } else if (input.source().kind() == Source.Kind.ENCODED) {
          readEncoded(input, part);
        } else {
          readRange(input, range, part);
        }
      }
      part.publish();
    }
  }

  private BlockReader blocks(InputStream in, Source source, long start, long firstLine) {
    return new BlockReader(
        in, new BlockReader.Origin(source, start, firstLine), plan.budget().longestRecord());
  }

  private void readEncoded(Input input, PartWriter part) {
    try (Content content = input.source().open()) {
      if (Planner.holdsCounts(plan.request(), content.head())) {
        part.readSaved(input, content.store(input.source(), plan.folder().newFile()));
      } else {
        Layout layout = plan.findLayout(input, content.head());
        part.read(
            input, part.openBody(input, content, layout), layout, part.progress(input, content));
      }
    }
  }

  private void readRange(Input input, Task.Range range, PartWriter part) {
    Source source = input.source();
    Layout layout = plan.layout(input);
    if (range.from() == 0) {
      part.countPreamble(layout);
    }
    long from = Math.max(range.from(), layout.bodyStart());
    try (FileRange bytes = source.range(from, range.to(), plan.budget().window())) {
      BlockReader blocks = blocks(bytes, source, from, 0);
      blocks.extendWith(() -> bytes.extendTo(source.size()));
      part.read(input, blocks, layout, part.progress(input));
      if (bytes.end() > range.to()) {
        part.set(PartWriter.OVERRAN, true);
      }
    } catch (BlockReader.BadInput bad) {
      if (range.from() == 0 || !layout.quotesLineEnds()) {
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

  void runChunk(Stage chunk) {
    Input input = plan.inputs().get(chunk.input());
    Path file = plan.folder().resolve(chunk.name());
    try (PartWriter part = new PartWriter(plan, chunk.name(), 1, memory)) {
      FedChunk fed = FedChunk.load(plan.folder(), chunk);
      try (InputStream in = fed.open(plan.folder())) {
        part.read(
            input,
            blocks(in, input.source(), -1, fed.firstLine()),
            plan.layout(input),
            part.progress(input));
      }
      part.publishChunk(chunk, fed.start(), fed.length());
    } catch (IOException e) {
      throw Failure.cannot("read " + file, e);
    }
  }
}
