package bigcount.engine.top;

import bigcount.base.ByteBuilder;
import bigcount.base.Search;
import bigcount.io.source.Rereader;
import bigcount.io.source.Source;
import java.util.Arrays;
import java.util.List;

/**
 * Reads single lines of the inputs by their places, on one thread and with one file open at a time.
 */
final class LineFetcher {
  private static final int FIRST_STEP = 256;

  private final List<Source> sources;
  private final long[] starts;
  private final ByteBuilder line = new ByteBuilder(0);
  private final ByteBuilder piece = new ByteBuilder(0);
  final Rereader inputs = new Rereader(0);

  LineFetcher(List<Source> sources, long[] starts) {
    this.sources = sources;
    this.starts = starts;
  }

  /** The line without its end. It is overwritten by the next. */
  ByteBuilder fetch(long place) {
    int input = inputAt(place);
    Source source = sources.get(input);
    long offset = place - starts[input];
    line.clear();
    for (boolean more = true; more; ) {
      int size = line.size();
      int step = (int) Math.min(Math.max(FIRST_STEP, size / 4), source.size() - offset - size);
      inputs.read(source, offset + size, piece.reserve(step), step);
      int end = Search.indexOf(piece.array(), 0, step, '\n');
      line.add(piece.array(), 0, end);
      more = step > 0 && end == step;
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
}
