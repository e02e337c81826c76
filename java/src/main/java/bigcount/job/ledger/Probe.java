package bigcount.job.ledger;

import bigcount.base.ByteBuilder;
import bigcount.base.Sizes;
import bigcount.io.source.Content;
import bigcount.io.source.Excerpt;
import bigcount.io.source.Head;
import bigcount.io.source.Source;
import it.unimi.dsi.fastutil.longs.LongAVLTreeSet;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongSortedSet;
import java.util.Arrays;
import java.util.List;

/** One input's content as it is now, up to its last line end, and the places to remember it by. */
final class Probe {
  /** The fingerprint of so many lines is a trace's anchor. Titles and headers are mostly fewer. */
  static final int FIRST_LINES = 8;

  private static final int LAST_LINES = 256;
  private static final int TAIL = 64 * Sizes.KB;

  /** Further places start here, and each lies a sixteenth behind the last. */
  private static final long FIRST_PLACE = 4 * Sizes.KB;

  private static final int GROWTH_SHIFT = 4;
  private static final long LAST_PLACE = 1L << 50;

  /** Past this, a trace that grows starts afresh, without the places of its earlier ends. */
  private static final int MOST_PLACES = 4096;

  /** It seems to end with its last whole line, if more of it may yet be written. */
  final Source source;

  /** Whether it is finished, as whatever is packed must be. */
  final boolean finished;

  /** How many bytes lie behind that last line. */
  final long unfinishedBytes;

  final Fingerprints prints;
  private final long[] firstLineEnds;
  final long[] firstLinePrints;
  private final LongArrayList lastLineEnds = new LongArrayList();

  /** In a list, a value may end where no line does. */
  Probe(Source whole, boolean isList, int threads) {
    finished = whole.isPacked();
    long length = finished ? Long.MAX_VALUE : findLastLines(whole);
    long end = length;
    if (!finished && !isList && (!lastLineEnds.isEmpty() || length <= TAIL)) {
      end = lastLineEnds.isEmpty() ? 0 : lastLineEnds.getLong(0);
    }
    unfinishedBytes = length - end;
    source = end == length ? whole : whole.with(new Excerpt(0, end));
    prints = Fingerprints.ofContent(source, threads);

    LongArrayList ends = new LongArrayList();
    LongArrayList starts = new LongArrayList();
    try (Content content = source.open()) {
      Head head = content.head();
      for (int at = 0; ends.size() < FIRST_LINES && at < head.size(); ) {
        at = head.nextLine(at);
        if (head.byteAt(at - 1) == '\n') {
          ends.add(at);
          starts.add(Fingerprints.ofStart(head.bytes(), at));
        }
      }
    }
    firstLineEnds = ends.toLongArray();
    firstLinePrints = starts.toLongArray();
  }

  /** Lists the last line ends, the very last first, and returns the content's length. */
  private long findLastLines(Source whole) {
    ByteBuilder tail = new ByteBuilder(0);
    long start = whole.isPlain() ? Math.max(0, whole.size() - TAIL) : 0;
    try (ContentCursor cursor = new ContentCursor(whole, start)) {
      while (cursor.readInto(tail)) {
        int surplus = Math.max(0, tail.size() - TAIL);
        ContentCursor.dropStart(tail, surplus);
        start += surplus;
      }
    }

    for (int at = tail.size() - 1; at >= 0 && lastLineEnds.size() < LAST_LINES; at--) {
      if (tail.array()[at] == '\n') {
        lastLineEnds.add(start + at + 1);
      }
    }
    return start + tail.size();
  }

  long anchor() {
    return firstLinePrints.length == 0 ? 0 : firstLinePrints[firstLinePrints.length - 1];
  }

  /** Reads the input once for all that will be asked of it. */
  void prepareFor(List<Trace> candidates) {
    LongArrayList places = ownPlaces();
    for (Trace trace : candidates) {
      places.addElements(places.size(), trace.places());
    }
    prints.prepare(places.toLongArray());
  }

  private LongArrayList ownPlaces() {
    LongArrayList places = new LongArrayList(firstLineEnds);
    places.addAll(lastLineEnds);
    long last = source.isPlain() ? source.size() : LAST_PLACE;
    for (long place = FIRST_PLACE; place < last; place += place >> GROWTH_SHIFT) {
      places.add(place);
    }
    return places;
  }

  /** The trace of the content up to an end. {@code earlier} is null, or one that it continues. */
  Trace trace(long end, Trace earlier) {
    LongSortedSet places = new LongAVLTreeSet(ownPlaces());
    if (earlier != null && earlier.places().length < MOST_PLACES) {
      for (long place : earlier.places()) {
        if (place <= earlier.everyLineFrom() || place == earlier.length()) {
          places.add(place);
        }
      }
    }
    places.add(end);

    long[] kept = places.headSet(end + 1).toLongArray();
    prints.prepare(kept);
    long[] fingerprints = new long[kept.length];
    Arrays.setAll(fingerprints, index -> prints.at(kept[index]));

    long anchor = 0;
    for (int line = 0; line < firstLineEnds.length && firstLineEnds[line] <= end; line++) {
      anchor = firstLinePrints[line];
    }
    long everyLineFrom =
        lastLineEnds.isEmpty() ? end : lastLineEnds.getLong(lastLineEnds.size() - 1);
    return new Trace(
        anchor, everyLineFrom, finished && !prints.endsWithNewline(), kept, fingerprints);
  }
}
