package bigcount.engine.top;

import bigcount.base.ByteBuilder;
import bigcount.base.FileBytes;
import bigcount.base.Search;
import bigcount.io.source.FileRange;
import bigcount.io.source.Source;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.IOUtils;

/**
 * Reads single lines of the inputs by their places, on one thread and with one file open at a time.
 */
final class LineFetcher {
  private static final int FIRST_STEP = 256;

  private final List<Source> sources;
  private final long[] starts;
  private final ByteBuilder line = new ByteBuilder(0);
  private Source source;
  private FileChannel file;

  LineFetcher(List<Source> sources, long[] starts) {
    this.sources = sources;
    this.starts = starts;
  }

  /** The line without its end. It is overwritten by the next. */
  ByteBuilder fetch(long place) {
    int input = inputAt(place);
    try {
      if (source != sources.get(input)) {
        close();
        source = sources.get(input);
        file = FileChannel.open(source.path());
      }
      read(place - starts[input]);
    } catch (IOException e) {
      throw source.unreadable(e);
    }
    boolean crlf = line.size() > 0 && line.array()[line.size() - 1] == '\r';
    line.resize(line.size() - (crlf ? 1 : 0));
    return line;
  }

  private int inputAt(long place) {
    int found = Arrays.binarySearch(starts, place);
    int input = found < 0 ? -found - 2 : found;
    // Empty inputs start where the next one does.
    while (starts[input + 1] <= place) {
      input++;
    }
    return input;
  }

  private void read(long offset) throws IOException {
    line.resize(0);
    for (boolean more = true; more; ) {
      int size = line.size();
      int step = (int) Math.min(Math.max(FIRST_STEP, size / 4), source.size() - offset - size);
      if (!FileBytes.read(file, offset + size, line.reserve(step), size, step)) {
        throw FileRange.truncated();
      }
      line.resize(Search.indexOf(line.array(), size, size + step, '\n'));
      more = step > 0 && line.size() == size + step;
    }
  }

  void close() {
    IOUtils.closeQuietly(file);
  }
}
