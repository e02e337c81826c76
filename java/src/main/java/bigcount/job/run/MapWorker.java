package bigcount.job.run;

import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.FileBytes;
import bigcount.base.Parallel;
import bigcount.base.Search;
import bigcount.base.Sizes;
import bigcount.base.Totals.Outcome;
import bigcount.base.Utf8;
import bigcount.base.Words;
import bigcount.format.Layout;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.CountFileWriter;
import bigcount.io.countfile.RawBlocks;
import bigcount.job.plan.Input;
import bigcount.job.plan.Plan;
import bigcount.job.plan.Task;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.function.LongConsumer;

/**
 * Gives one chunk to map's program and stores what it writes, since the program may not notice a
 * full disk. bin/lib/map-chunk runs the program, and makes three FIFOs: its input, its output, and
 * one for a verdict before and after it. A verdict is an empty line, or says what went wrong.
 */
final class MapWorker implements Runnable {
  private static final int BUFFER_SIZE = 64 * Sizes.KB;

  private final Plan plan;
  private final Stage stage;
  private final byte[] inputBuffer = new byte[BUFFER_SIZE + Words.SLACK];
  private boolean programReads = true;

  MapWorker(Plan plan, Stage stage) {
    this.plan = plan;
    this.stage = stage;
  }

  private File fifo(String role) {
    return plan.folder().resolve(role + "." + stage.name()).toFile();
  }

  @Override
  public void run() {
    try (OutputStream verdicts = new FileOutputStream(fifo("verdict"))) {
      String problem = "";
      try {
        serve(verdicts);
      } catch (RuntimeException | Error e) {
        problem = Utf8.visible(e instanceof Failure ? e.getMessage() : e.toString());
      }
      verdicts.write((problem + "\n").getBytes(StandardCharsets.UTF_8));
    } catch (IOException scriptIsGone) {
      // It has been stopped, and whoever stopped it says why.
    }
  }

  private void serve(OutputStream verdicts) throws IOException {
    boolean inPlace = stage.kind() == Stage.Kind.TASK;
    Input first =
        plan.inputs().get(inPlace ? plan.tasks().get(stage.number()).firstInput() : stage.input());
    FedChunk fed = inPlace ? null : FedChunk.load(plan.folder(), stage);
    first.source().checkUnchanged();
    try (PartWriter part = new PartWriter(plan, stage, 1, 0)) {
      Parallel.run(
          2,
          thread -> {
            if (thread == 0) {
              feed(first, fed, part, verdicts);
            } else {
              storeOutput(part.context.writer());
            }
          });
      if (fed != null) {
        part.publishChunk(fed);
      } else {
        part.publish();
      }
    }
  }

  /** Only once both threads run, since the program's start waits for each to open its FIFO. */
  private OutputStream startProgram(OutputStream verdicts) throws IOException {
    verdicts.write('\n');
    return new FileOutputStream(fifo("in"));
  }

  /** {@code fed} is null for a task. */
  private void feed(Input first, FedChunk fed, PartWriter part, OutputStream verdicts) {
    Input input = first;
    try (OutputStream program = startProgram(verdicts)) {
      Layout layout = plan.layout(first);
      offer(program, layout.preamble().bytes(), plan.request().bodyStart(layout));
      if (fed != null) {
        copy(first, fed.open(plan.folder()), program, part);
        return;
      }
      for (Task.Range range : plan.tasks().get(stage.number()).ranges()) {
        input = plan.inputs().get(range.input());
        copy(input, input.source().range(plan.bodyStart(range), range.to()), program, part);
      }
    } catch (IOException e) {
      throw input.source().unreadable(e);
    }
  }

  private void copy(Input input, InputStream records, OutputStream program, PartWriter part)
      throws IOException {
    LongConsumer progress = part.progress(input);
    boolean stats = plan.run().showsStats();
    boolean lineIsOpen = false;
    try (records) {
      for (int count; (count = records.read(inputBuffer, 0, BUFFER_SIZE)) > 0; ) {
        offer(program, inputBuffer, count);
        part.totals.bytes += count;
        part.totals.add(Outcome.COUNTED, stats ? Search.count(inputBuffer, 0, count, '\n') : 0);
        lineIsOpen = inputBuffer[count - 1] != '\n';
        progress.accept(count);
      }
    }
    part.totals.add(Outcome.COUNTED, lineIsOpen ? 1 : 0);
  }

  private void offer(OutputStream program, byte[] bytes, int length) {
    try {
      if (programReads) {
        program.write(bytes, 0, length);
      }
    } catch (IOException closed) {
      // A program need not read all of its chunk.
      programReads = false;
    }
  }

  private void storeOutput(CountFileWriter part) {
    RawBlocks blocks = new RawBlocks(part, BlockType.RECORDS, 1, FileBytes.LARGEST_TRANSFER);
    try (InputStream program = new FileInputStream(fifo("out"))) {
      for (int count = 0; count >= 0; ) {
        ByteBuilder block = blocks.room(0, BUFFER_SIZE, 0);
        count = program.read(block.array(), block.size(), BUFFER_SIZE);
        block.resize(block.size() + Math.max(0, count));
      }
    } catch (IOException e) {
      throw Failure.cannot("read the program's output", e);
    }
    blocks.flush();
  }
}
