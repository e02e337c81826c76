package bigcount.job.run;

import bigcount.base.BadInput;
import bigcount.base.Failure;
import bigcount.format.Layout;
import bigcount.io.source.Content;
import bigcount.io.source.FileRange;
import bigcount.io.source.Source;
import bigcount.job.plan.Input;
import bigcount.job.plan.Plan;
import bigcount.job.plan.Task;
import bigcount.query.scan.BlockReader;
import java.io.IOException;
import java.io.InputStream;

/** Turns one task, or one chunk that split made, into a part. */
record Worker(Plan plan, long memory) {
  void runTask(Stage task) {
    try (PartWriter part = new PartWriter(plan, task, 1, memory)) {
      for (Task.Range range : plan.tasks().get(task.number()).ranges()) {
        Input input = plan.inputs().get(range.input());
        if (input.isPlanned()) {
          readRange(input, range, part);
        } else {
          try (Content content = input.source().open()) {
            part.readWhole(input, content);
          }
        }
      }
      part.publish();
    }
  }

  private void readRange(Input input, Task.Range range, PartWriter part) {
    Source source = input.source();
    Layout layout = plan.layout(input);
    if (range.from() == 0) {
      layout.countPreamble(part.totals);
    }
    long from = plan.bodyStart(range);
    try (FileRange bytes = source.range(from, range.to(), plan.budget().window())) {
      BlockReader blocks = new BlockReader(bytes, source, from, 0, plan.budget().longestRecord());
      blocks.extendWith(() -> bytes.extendTo(source.size()));
      part.read(input, blocks, layout);
      if (bytes.end() > range.to()) {
        part.set(PartWriter.OVERRAN, true);
      }
    } catch (BadInput bad) {
      if (range.from() == 0 || !layout.spansLines()) {
        throw bad;
      }
      part.set(PartWriter.FAILURE, bad.getMessage());
    } catch (InternalError fault) {
      // How the JVM reports a mapped page that is no longer there.
      throw source.unreadable(FileRange.truncated());
    }
  }

  void runChunk(Stage chunk) {
    Input input = plan.inputs().get(chunk.input());
    FedChunk fed = FedChunk.load(plan.folder(), chunk);
    try (PartWriter part = new PartWriter(plan, chunk, 1, memory);
        InputStream in = fed.open(plan.folder())) {
      int longest = plan.budget().longestRecord();
      Layout layout = plan.layout(input);
      long start = layout.bodyStart() + fed.start() - fed.carry().length;
      part.read(
          input, new BlockReader(in, input.source(), start, fed.firstLine(), longest), layout);
      part.publishChunk(fed);
    } catch (IOException e) {
      throw Failure.cannot("read " + plan.folder().resolve(chunk.name()), e);
    }
  }
}
