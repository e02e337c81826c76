package bigcount.job.ledger;

import bigcount.base.Parallel;
import bigcount.base.Search;
import bigcount.base.Sizes;
import bigcount.io.source.Content;
import bigcount.io.source.FileRange;
import bigcount.io.source.Head;
import bigcount.io.source.Source;
import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import it.unimi.dsi.fastutil.longs.Long2LongMap;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * The fingerprints of an input's starts. That of an offset stands for all the bytes before it.
 * Count files store them, so the function must never change.
 *
 * <p>The bytes are taken in segments, so that threads can share a plain file. Each segment gets a
 * CRC-32 and a CRC-32C, which processors compute faster than any hash, and which together are 64
 * bits. komihash then joins those of the whole segments, that of the last part, and the offset.
 */
final class Fingerprints {
  static final int SEGMENT = 16 * Sizes.MB;
  static final Hasher64 HASH = Hashing.komihash5_0();

  /** The checksums are those at the wanted offsets, at its last line end and at its end. */
  private record Segment(Long2LongMap checksums, long lastLineEnd, long end) {}

  private static final class Checksums {
    private final CRC32 first = new CRC32();
    private final CRC32C second = new CRC32C();

    /** Returns those of all bytes so far. */
    long add(byte[] bytes, int from, int length) {
      first.update(bytes, from, length);
      second.update(bytes, from, length);
      return first.getValue() << 32 | second.getValue();
    }
  }

  /** These two are known once the input has been read. */
  long length = -1;

  long lastLineEnd;

  private final Source source;

  private final int threads;
  private final Long2LongMap known = new Long2LongOpenHashMap();

  Fingerprints(Source source, int threads) {
    this.source = source;
    this.threads = threads;
  }

  /** That of an offset in the first segment, from bytes that are at hand. */
  static long ofStart(byte[] bytes, int offset) {
    return HASH.hashLongLongLongToLong(0, new Checksums().add(bytes, 0, offset), offset);
  }

  /** It is 0 at the input's start and behind its end. */
  long at(long offset) {
    prepare(offset);
    return known.get(offset);
  }

  /** Reads the input, unless all of these offsets that lie in it are known, and its end too. */
  void prepare(long... offsets) {
    boolean complete = length >= 0;
    for (long offset : offsets) {
      complete &= offset == 0 || offset > length || known.containsKey(offset);
    }
    if (complete) {
      return;
    }
    long[] wanted = new LongOpenHashSet(offsets).toLongArray();
    Arrays.sort(wanted);

    long before = 0;
    for (Segment segment : readSegments(wanted)) {
      for (long offset : segment.checksums.keySet().toLongArray()) {
        long checksum = segment.checksums.get(offset);
        known.put(offset, HASH.hashLongLongLongToLong(before, checksum, offset));
      }
      before = HASH.hashLongLongToLong(before, segment.checksums.get(segment.end));
      lastLineEnd = Math.max(lastLineEnd, segment.lastLineEnd);
      length = segment.end;
    }
  }

  /** The last one is not full, and may be empty. */
  private List<Segment> readSegments(long[] wanted) {
    if (source.isPlain()) {
      Segment[] segments = new Segment[(int) (source.size() / SEGMENT) + 1];
      Parallel.forEach(
          segments.length,
          threads,
          number -> {
            long start = (long) number * SEGMENT;
            try (FileRange in = source.range(start, Math.min(source.size(), start + SEGMENT))) {
              segments[number] = read(in, start, wanted);
            }
          });
      return Arrays.asList(segments);
    }
    List<Segment> segments = new ArrayList<>();
    try (Content content = source.open()) {
      InputStream in = content.from(0);
      for (long start = 0; start == (long) segments.size() * SEGMENT; ) {
        segments.add(read(in, start, wanted));
        start = segments.get(segments.size() - 1).end;
      }
    }
    return segments;
  }

  private Segment read(InputStream in, long start, long[] wanted) {
    Long2LongMap checksums = new Long2LongOpenHashMap();
    Checksums running = new Checksums();
    byte[] buffer = new byte[Sizes.clamp(source.isPlain() ? source.size() : SEGMENT, 1, Head.SIZE)];
    int found = Arrays.binarySearch(wanted, start + 1);
    int next = found < 0 ? ~found : found;

    long offset = start;
    long lineEnd = 0;
    while (offset < start + SEGMENT) {
      int count =
          source.read(in, buffer, 0, Sizes.clamp(start + SEGMENT - offset, 0, buffer.length));
      if (count < 0) {
        break;
      }
      int lines = Search.lastIndexOf(buffer, 0, count, '\n') + 1;
      lineEnd = lines == 0 ? lineEnd : offset + lines;

      for (int done = 0; done < count; ) {
        long toWanted = next < wanted.length ? wanted[next] - offset : count;
        int step = (int) Math.min((done < lines ? lines : count) - done, toWanted);
        offset += step;
        checksums.put(offset, running.add(buffer, done, step));
        done += step;
        next += step == toWanted ? 1 : 0;
      }
    }
    return new Segment(checksums, lineEnd, offset);
  }
}
