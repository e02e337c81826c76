package bigcount.job.plan;

import bigcount.base.Sizes;
import bigcount.format.Layout;
import bigcount.io.source.Content;
import bigcount.io.source.Head;
import bigcount.io.source.Source;
import bigcount.job.plan.Input.Route;
import bigcount.job.work.WorkFolder;
import bigcount.query.scan.RecordBoundaries;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** Cuts input for the user's program, which sees each chunk once, and knows its number. */
record ProgramCutting(Request request) implements Cutting {
  private static final long STREAM_CHUNK = 16 * Sizes.MB;

  /** The user's program may be slow, and uneven. */
  private static final long LARGEST_CHUNK = 256 * Sizes.MB;

  @Override
  public ChunkSizes chunkSizes() {
    return new ChunkSizes(STREAM_CHUNK, LARGEST_CHUNK, LARGEST_CHUNK);
  }

  /** A tiny packed file is unpacked, since as a plain file it can share a chunk with others. */
  @Override
  public Source prepareOneOfSeveral(Source file, WorkFolder folder) {
    if (!file.isEncoded() || file.size() >= Head.SIZE / 4) {
      return file;
    }
    try (Content content = file.open()) {
      if (!content.head().complete()) {
        return file;
      }
      Source copy = content.store(file, folder.newFile());
      file.checkUnchanged();
      return copy.isPlain() ? copy : file;
    }
  }

  /** An archive shows a second file only at its end, too late for a program that has run. */
  @Override
  public boolean mustStore(Head stream) {
    return !stream.name().isEmpty();
  }

  @Override
  public Route routeOfStream() {
    return Route.FED;
  }

  /** Only the feeder knows the line at which a chunk of split starts. */
  @Override
  public Route routeOfFile(Source file, Layout layout, boolean bySplit) {
    return bySplit || layout == null ? Route.FED : Route.IN_PLACE;
  }

  /** Files share a chunk if they have the same header, and no record runs from one to the next. */
  @Override
  public List<Task> tasks(List<Input> inputs, long target) {
    TaskPacker packer = new TaskPacker(target);
    byte[] preamble = null;
    for (Input input : inputs) {
      if (!input.isInTasks()) {
        packer.endTask();
      } else if (needsChunk(input, inputs.size() == 1)) {
        Layout layout = input.plannedLayout();
        boolean marked = layout.bodyStart() > request.bodyStart(layout);
        if (marked || !Arrays.equals(preamble, layout.preamble().bytes())) {
          packer.endTask();
        }
        preamble = layout.preamble().bytes();
        add(input, packer);
      }
    }
    return packer.finish();
  }

  /** A header with no rows is a chunk only if nothing else could pass it on. */
  private boolean needsChunk(Input input, boolean alone) {
    long size = input.source().size();
    return size > request.bodyStart(input.plannedLayout()) || alone && size > 0;
  }

  private void add(Input input, TaskPacker packer) {
    Source source = input.source();
    Layout layout = input.plannedLayout();
    if (layout.quotesLineEnds()) {
      try (CsvScan scan = new CsvScan(source, layout, request.keys())) {
        packer.addInRanges(input, scan::next, false);
        scan.next(source.size());
      } catch (IOException e) {
        throw source.unreadable(e);
      }
    } else {
      packer.addInRanges(input, new RecordBoundaries(source, layout)::next, false);
    }
    if (source.bytesAt(source.size() - 1, 1)[0] != '\n') {
      packer.endTask();
    }
  }
}
