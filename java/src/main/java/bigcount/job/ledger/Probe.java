package bigcount.job.ledger;

import bigcount.base.Search;
import bigcount.base.Sizes;
import bigcount.format.Layout;
import bigcount.io.source.Content;
import bigcount.io.source.Head;
import bigcount.io.source.Source;
import bigcount.query.scan.Block;
import bigcount.query.scan.BlockReader;
import it.unimi.dsi.fastutil.longs.LongAVLTreeSet;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongSortedSet;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.function.Function;

/**
 * One input's content as it is now, and its checkpoints: the ends of its first lines, and fixed
 * offsets that grow by a sixteenth. Inputs that start alike have the same ones.
 */
final class Probe {
  /** Less than this may be a banner, or the same by chance. So much is taken to be one input's. */
  static final int DISTINCTIVE = 4 * Sizes.KB;

  /** The ends of so many lines are checkpoints, and of further ones that lie near the start. */
  static final int FIRST_LINES = 8;

  private static final int MOST_LINES = 32;
  private static final int FIRST_STEP = 256;
  private static final long LAST_CHECKPOINT = 1L << 50;

  final Source source;
  final Sighting file;
  final Fingerprints prints;

  /** Whether all of it can be counted, and not only its whole lines. */
  private final boolean takesAll;

  private final LongSortedSet checkpoints = new LongAVLTreeSet();

  /** The fingerprints of the checkpoints in the head, behind a 0 for its very start. */
  private final LongArrayList anchors = LongArrayList.of(0);

  Probe(Source source, boolean takesAll, int threads) {
    this.source = source;
    this.takesAll = takesAll;
    file = Sighting.of(source);
    prints = new Fingerprints(source, threads);

    long last = source.isPlain() ? source.size() : LAST_CHECKPOINT;
    for (long at = FIRST_STEP; at <= last; at += at < DISTINCTIVE ? FIRST_STEP : at / 16) {
      checkpoints.add(at);
    }
    Head head = source.head();
    for (int line = 0, at = 0; line < MOST_LINES && at < head.size(); line++) {
      at = head.nextLine(at);
      if (head.byteAt(at - 1) == '\n' && (line < FIRST_LINES || at < DISTINCTIVE)) {
        checkpoints.add(at);
      }
    }
    for (long at : checkpointsTo(head.size())) {
      anchors.add(Fingerprints.ofStart(head.bytes(), (int) at));
    }
  }

  long[] checkpointsTo(long end) {
    return checkpoints.headSet(end + 1).toLongArray();
  }

  /** Reads the input once for all that will be asked; returns the lengths of traces it may have. */
  long[] readFor(Ledger ledger) {
    LongSortedSet lengths = new LongAVLTreeSet();
    for (long anchor : anchors.toLongArray()) {
      lengths.addAll(ledger.lengthsWithAnchor(anchor));
    }
    LongArrayList wanted = new LongArrayList(checkpoints);
    wanted.addAll(lengths);
    prints.prepare(wanted.toLongArray());
    return lengths.headSet(length() + 1).toLongArray();
  }

  /** Of what can be counted. The input must have been read. */
  long length() {
    return takesAll ? prints.length : prints.lastLineEnd;
  }

  long print() {
    return prints.at(length());
  }

  /** The trace of the content up to an end. {@code earlier} is null, or one that it continues. */
  Trace trace(long end, boolean endsInLine, int headerLines, Trace earlier, Sighting owner) {
    LongSortedSet kept = new LongAVLTreeSet(checkpointsTo(end));
    long anchor = anchors.getLong(Math.min(anchors.size() - 1, kept.size()));
    kept.add(end);
    kept.add(earlier == null ? end : earlier.length());

    long[] offsets = kept.toLongArray();
    long[] fingerprints = new long[offsets.length];
    Arrays.setAll(fingerprints, index -> prints.at(offsets[index]));
    return new Trace(anchor, end, endsInLine, offsets, fingerprints, headerLines, owner);
  }

  /** Where the last whole record ends, if one starts at {@code start}. */
  long lastRecordEnd(long start, Layout layout, int longestRecord) {
    return readFrom(
        start,
        longestRecord,
        blocks -> {
          long end = start;
          for (Block block = new Block(layout); blocks.next(block) && !block.cutShort; ) {
            end += block.length;
          }
          return end;
        });
  }

  /** Where the line behind an offset starts, or else the content ends. */
  long nextLineStart(long start, int longestRecord) {
    Block block = new Block(Layout.ofLines());
    readFrom(start, longestRecord, blocks -> blocks.next(block));
    return Math.min(length(), start + Search.indexOf(block.bytes(), 0, block.length, '\n') + 1);
  }

  private <T> T readFrom(long start, int longestRecord, Function<BlockReader, T> reader) {
    try (Content content = source.open();
        InputStream in = source.isPlain() ? source.range(start, length()) : content.from(0)) {
      long line = source.isPlain() ? 0 : 1 + source.skip(in, start);
      return reader.apply(new BlockReader(in, source, start, line, longestRecord));
    } catch (IOException e) {
      throw source.unreadable(e);
    }
  }
}
