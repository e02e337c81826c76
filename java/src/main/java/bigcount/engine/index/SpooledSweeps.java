package bigcount.engine.index;

import bigcount.base.ByteBuilder;
import bigcount.base.Sizes;
import bigcount.base.Words;
import bigcount.io.output.Spool;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Sets many memory loads of records and their sorted keys aside on disk, so that one reading of an
 * index far larger than memory serves them all.
 */
final class SpooledSweeps {
  private static final int BUFFER = 16 * Sizes.KB;

  /** A key and its row. */
  private static final int ENTRY = 16;

  /** Past this many times the index's size, reading the index is the smaller part of the work. */
  private static final int DISK_PER_INDEX_BYTE = 3;

  /** The records of one memory load. */
  private record Load(long position, int bytes, BitSet found) {}

  /** The sorted keys of one kind and one load that have yet to be looked up. */
  private final class Keys {
    final byte kind;
    final BitSet found;
    final long end = spool.size();
    long position;
    byte[] buffer;
    int at;
    int size;

    /** The keys end where the spool does now. */
    Keys(byte kind, BitSet found, long position) {
      this.kind = kind;
      this.found = found;
      this.position = position;
    }

    boolean hasNext() {
      if (at == size && position < end) {
        size = (int) Math.min(BUFFER, end - position);
        buffer = spool.read(position, size);
        position += size;
        at = 0;
      }
      return at < size;
    }

    long peek() {
      return Words.get(buffer, at);
    }

    void lookUp(Index.Stretch stretch) {
      for (; hasNext() && peek() <= stretch.last(); at += ENTRY) {
        if (stretch.contains(peek())) {
          found.set((int) Words.get(buffer, at + 8));
        }
      }
    }
  }

  private final Index index;
  private final Spool spool;
  private final List<Load> loads = new ArrayList<>();
  private final List<Keys> keys = new ArrayList<>();
  private final ByteBuilder out = new ByteBuilder(0);
  private long memoryLeft;

  SpooledSweeps(Index index, Spool spool, long memory) {
    this.index = index;
    this.spool = spool;
    memoryLeft = memory;
  }

  /** Takes what is pending, whose keys must be sorted, and empties it. */
  void add(PendingRecords pending) {
    Load load = new Load(spool.size(), pending.bytes.size(), new BitSet(pending.rows));
    loads.add(load);
    memoryLeft -= pending.rows / 8 + BUFFER;
    spool.drain(pending.bytes);
    for (PendingRecords.Keys some : pending.keys) {
      long start = spool.size();
      for (int key = 0; key < some.numbers().size(); key++) {
        out.addWord(some.numbers().getLong(key)).addWord(some.rows().getLong(key));
        if (out.size() >= 4 * BUFFER) {
          spool.drain(out);
        }
      }
      spool.drain(out);
      keys.add(new Keys(some.kind(), load.found, start));
    }
    pending.clear();
  }

  boolean isFull() {
    return memoryLeft <= 0 || spool.size() > DISK_PER_INDEX_BYTE * index.size;
  }

  /** Looks up every key, and then hands on the loads in order, each by way of {@code empty}. */
  void finish(PendingRecords empty) {
    for (PendingRecords.Keys some : empty.keys) {
      lookUp(some.kind());
    }
    for (Load load : loads) {
      spool.append(load.position, load.bytes, empty.bytes);
      empty.handOn(load.found);
    }
    spool.close();
  }

  private void lookUp(byte kind) {
    List<Keys> left = new ArrayList<>(keys);
    left.removeIf(some -> some.kind != kind || !some.hasNext());
    while (!left.isEmpty()) {
      long lowest = left.stream().mapToLong(Keys::peek).min().orElseThrow();
      Index.Stretch stretch = index.stretchOf(kind, lowest);
      left.forEach(some -> some.lookUp(stretch));
      left.removeIf(some -> !some.hasNext());
    }
  }
}
