package bigcount.job.ledger;

import bigcount.base.Parallel;
import bigcount.base.Search;
import bigcount.base.Sizes;
import bigcount.io.source.Content;
import bigcount.io.source.Head;
import bigcount.io.source.Source;
import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import it.unimi.dsi.fastutil.longs.Long2LongMap;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * The fingerprints of an input's starts. That of a place stands for all the bytes before it. Count
 * files store them, so the function must never change.
 *
 * <p>The bytes are taken in segments, so that threads can share a plain file. Each segment gets a
 * CRC-32 and a CRC-32C, which processors compute faster than any hash, and which together are 64
 * bits. komihash then joins those of the whole segments, that of the last part, and the place.
 */
final class Fingerprints {
  static final int SEGMENT = 16 * Sizes.MB;
  private static final Hasher64 HASH = Hashing.komihash5_0();

  /** What one segment gave: the checksums at the wanted places in it, and at its end. */
  private record Segment(LongArrayList places, LongArrayList checksums, long lastLineEnd) {}

  private final Source source;

  /** Whether the bytes are the file's own, and not its unpacked and decoded content. */
  private final boolean asStored;

  private final int threads;
  private final Long2LongMap known = new Long2LongOpenHashMap();
  private long length = -1;
  private long lastLineEnd;

  private Fingerprints(Source source, boolean asStored, int threads) {
    this.source = source;
    this.asStored = asStored;
    this.threads = threads;
  }

  static Fingerprints ofContent(Source source, int threads) {
    return new Fingerprints(source, source.isPlain(), threads);
  }

  static Fingerprints ofStoredBytes(Source source, int threads) {
    return new Fingerprints(source, true, threads);
  }

  /** That of a place in the first segment, from bytes that are at hand. */
  static long ofStart(byte[] bytes, int place) {
    CRC32 first = new CRC32();
    CRC32C second = new CRC32C();
    first.update(bytes, 0, place);
    second.update(bytes, 0, place);
    return HASH.hashLongLongLongToLong(0, join(first, second), place);
  }

  /** A number for some words, which is no fingerprint of any bytes. */
  static long ofWords(String words) {
    return HASH.hashCharsToLong(words);
  }

  private static long join(CRC32 first, CRC32C second) {
    return first.getValue() << 32 | second.getValue();
  }

  long length() {
    prepare();
    return length;
  }

  /** 0 if there is none. */
  long lastLineEnd() {
    prepare();
    return lastLineEnd;
  }

  boolean endsWithNewline() {
    return lastLineEnd() == length;
  }

  /** The place must lie within the input. */
  long at(long place) {
    prepare(place);
    return known.get(place);
  }

  long ofWhole() {
    return at(length());
  }

  /** Reads the input, unless all of these places that lie in it are known, and its end too. */
  void prepare(long... places) {
    boolean complete = length >= 0;
    for (long place : places) {
      complete &= place > length || known.containsKey(place);
    }
    if (complete) {
      return;
    }
    long[] wanted = new LongOpenHashSet(places).toLongArray();
    Arrays.sort(wanted);

    long before = 0;
    length = 0;
    known.put(0, 0);
    for (Segment segment : asStored ? readInPlace(wanted) : readInOrder(wanted)) {
      long checksum = 0;
      for (int index = 0; index < segment.places.size(); index++) {
        length = segment.places.getLong(index);
        checksum = segment.checksums.getLong(index);
        known.put(length, HASH.hashLongLongLongToLong(before, checksum, length));
      }
      before = HASH.hashLongLongToLong(before, checksum);
      lastLineEnd = Math.max(lastLineEnd, segment.lastLineEnd);
    }
  }

  private List<Segment> readInPlace(long[] wanted) {
    Segment[] segments = new Segment[(int) Sizes.divideUp(source.size(), SEGMENT)];
    Parallel.forEach(
        segments.length,
        threads,
        number -> {
          long start = (long) number * SEGMENT;
          try (InputStream in = source.range(start, Math.min(source.size(), start + SEGMENT))) {
            segments[number] = read(in, start, wanted);
          } catch (IOException e) {
            throw source.unreadable(e);
          }
        });
    return Arrays.asList(segments);
  }

  private List<Segment> readInOrder(long[] wanted) {
    List<Segment> segments = new ArrayList<>();
    try (Content content = source.open()) {
      InputStream in = content.from(0);
      for (long start = 0; ; start += SEGMENT) {
        Segment segment = read(in, start, wanted);
        if (segment.places.isEmpty()) {
          return segments;
        }
        segments.add(segment);
      }
    }
  }

  /** Reads the segment that starts there, or as much of it as there is. */
  private Segment read(InputStream in, long start, long[] wanted) {
    LongArrayList places = new LongArrayList();
    LongArrayList checksums = new LongArrayList();
    long lineEnd = 0;
    CRC32 first = new CRC32();
    CRC32C second = new CRC32C();
    byte[] buffer = new byte[Sizes.clamp(asStored ? source.size() : SEGMENT, 1, Head.SIZE)];
    int found = Arrays.binarySearch(wanted, start + 1);
    int next = found < 0 ? ~found : found;

    long place = start;
    while (place < start + SEGMENT) {
      int count =
          source.read(in, buffer, 0, (int) Math.min(buffer.length, start + SEGMENT - place));
      if (count < 0) {
        break;
      }
      int newline = Search.lastIndexOf(buffer, 0, count, '\n');
      lineEnd = newline < 0 ? lineEnd : place + newline + 1;

      for (int done = 0; done < count; ) {
        int step =
            (int) Math.min(count - done, next < wanted.length ? wanted[next] - place : count);
        first.update(buffer, done, step);
        second.update(buffer, done, step);
        done += step;
        place += step;

        for (; next < wanted.length && wanted[next] == place; next++) {
          places.add(place);
          checksums.add(join(first, second));
        }
      }
    }
    if (place > start) {
      places.add(place);
      checksums.add(join(first, second));
    }
    return new Segment(places, checksums, lineEnd);
  }
}
