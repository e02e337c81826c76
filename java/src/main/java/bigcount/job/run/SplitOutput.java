package bigcount.job.run;

import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.Sizes;
import bigcount.format.Layout;
import bigcount.io.source.BulkStream;
import bigcount.io.source.Source;
import bigcount.query.scan.RecordBoundaries;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.apache.commons.io.IOUtils;

/**
 * The whole records of a chunk that split pipes. Its first and last bytes are compared with the
 * file, which shows that none was lost on the way.
 */
final class SplitOutput extends BulkStream {
  private static final int COMPARED = 4 * Sizes.KB;

  private final InputStream pipe;
  private final Source source;
  private final Stage stage;
  private final RecordBoundaries boundaries;

  /** The end of what the last read gave. */
  private final ByteBuilder latest = new ByteBuilder(COMPARED);

  private long position;

  /** Null until the pipe is done. */
  private InputStream restOfRecord;

  SplitOutput(InputStream pipe, Source source, Layout layout, Stage stage) {
    this.pipe = pipe;
    this.source = source;
    this.stage = stage;
    boundaries = new RecordBoundaries(source, layout);
    position = stage.offset();
  }

  /** Where in the file the next byte lies. */
  long position() {
    return position;
  }

  @Override
  public int read(byte[] bytes, int from, int length) throws IOException {
    if (restOfRecord == null) {
      long left = stage.limit() - position;
      int count = left == 0 ? -1 : pipe.read(bytes, from, (int) Math.min(length, left));
      if (count > 0) {
        latest.clear().add(bytes, from + Math.max(0, count - COMPARED), from + count);
        position += count;
        if (position - count == stage.offset()) {
          compareLatest();
        }
        return count;
      }
      compareLatest();
      // A split that is killed ends inside a line, and so may one of older uutils.
      restOfRecord =
          source.range(
              position, left == 0 ? position : Math.min(stage.limit(), boundaries.next(position)));
    }
    int count = restOfRecord.read(bytes, from, length);
    position += Math.max(0, count);
    return count;
  }

  private void compareLatest() {
    source.checkUnchanged();
    if (latest.size() == 0) {
      throw new Failure(
          "split wrote nothing: it was killed, is missing, or lacks -d or -t; install GNU coreutils 8.24 or later");
    }
    if (!Arrays.equals(latest.toArray(), source.bytesAt(position - latest.size(), latest.size()))) {
      throw FedChunk.misfit();
    }
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(pipe, restOfRecord);
  }
}
