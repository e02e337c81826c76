package bigcount.format.log;

import bigcount.base.Batch;
import bigcount.base.Slices;
import bigcount.format.Colours;
import bigcount.format.Column;
import bigcount.format.Records;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;

/** Finds the wanted fields of a log whose lines a {@link TimedLine} reads. */
final class TimedFields extends LogReader {
  private final TimedLine line;
  private final int[] slots;

  TimedFields(LogGrammar grammar, List<Column> columns, TimedLine line) {
    super(grammar, columns);
    this.line = line;
    IntArrayList wanted = new IntArrayList();
    for (int slot = 0; slot < fields.values.length; slot++) {
      if (fields.values[slot] != null) {
        wanted.add(slot);
      }
    }
    slots = wanted.toIntArray();
  }

  @Override
  public void find(Records records, Slices[] found) {
    Colours.removeAll(records);
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] != Batch.NONE && !read(records, row)) {
        dismiss(records, row);
      }
    }
    fields.take(records, found);
  }

  private boolean read(Records records, int row) {
    int from = Records.skipFileStart(records.bytes, records.from[row], records.to[row]);
    boolean fits = line.read(records.bytes, from, records.to[row]);
    for (int slot : slots) {
      fields.values[slot].set(row, line.parts.from[slot], line.parts.to[slot]);
    }
    return fits;
  }
}
