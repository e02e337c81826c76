package bigcount.engine.rows;

import bigcount.base.ByteBuilder;
import bigcount.base.Sizes;
import bigcount.base.Words;
import bigcount.engine.merge.Resources;
import bigcount.engine.table.TextSorter;
import bigcount.io.countfile.ChainReader;
import bigcount.io.output.OrderedWriter;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** Sorts one range of keys at a time, on one thread, and cuts up any that is too large for that. */
final class RangeSorter {
  private static final long LARGEST_PIECE = 16 * Sizes.MB;

  private final Resources resources;
  private final boolean reverse;
  private final OrderedWriter output;
  private final long pieceSize;

  private final KeyedRecords stored = new KeyedRecords();
  private final TextSorter sorter = new TextSorter();
  private ByteBuilder arena = new ByteBuilder(0);
  private long[] entries = new long[0];
  private ByteBuilder piece = new ByteBuilder(0);
  private int pieceNumber;

  long writtenRecords;

  RangeSorter(Resources resources, boolean reverse, OrderedWriter output) {
    this.resources = resources;
    this.reverse = reverse;
    this.output = output;
    pieceSize = Math.min(LARGEST_PIECE, resources.forSink());
  }

  /** Makes the range the piece of the output that has this number. */
  void write(KeyRange range, int number) {
    pieceNumber = number;
    write(range);
    piece = output.finish(number, number + 1, piece);
  }

  private void write(KeyRange range) {
    if (range.oneKey()) {
      ChainReader.replayAll(range.chains(), this::copy);
    } else if (range.fits(resources)) {
      sort(range, (int) range.bytes(), (int) range.records());
    } else {
      Path file = resources.scratch().newFile();
      for (KeyRange part : range.cut(file, resources, reverse)) {
        write(part);
      }

      FileUtils.deleteQuietly(file.toFile());
    }
  }

  private void copy(byte[] block, int from, int to) {
    stored.bytes = block;
    for (int entry = from; entry < to; entry = stored.next(entry)) {
      emit(entry);
    }
  }

  private void emit(int entry) {
    piece.add(stored.bytes, stored.recordStart(entry), stored.recordEnd(entry));
    writtenRecords++;
    if (piece.size() >= pieceSize) {
      output.writeStart(pieceNumber, piece);
    }
  }

  private void sort(KeyRange range, int bytes, int records) {
    if (arena.array().length < bytes + Words.SLACK) {
      // Dropped first, so that the old and the new never have to fit together.
      arena = null;
      stored.bytes = null;
      arena = new ByteBuilder(bytes + bytes / 8);
    }
    if (entries.length < records) {
      entries = new long[records + records / 8];
    }
    arena.resize(0);
    ChainReader.replayAll(range.chains(), arena::add);
    stored.bytes = arena.array();
    listEntries(records);
    sorter.sort(stored, entries, records);
    emitEntries(records);
  }

  /** A falling order is a rising one read backwards, so then equal keys must start backwards. */
  private void listEntries(int records) {
    for (int index = 0, entry = 0; index < records; index++, entry = stored.next(entry)) {
      entries[reverse ? records - 1 - index : index] = entry;
    }
  }

  private void emitEntries(int records) {
    for (int index = 0; index < records; index++) {
      emit((int) entries[reverse ? records - 1 - index : index]);
    }
  }
}
