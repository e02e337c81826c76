package bigcount.format.wrapper;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Slices;
import bigcount.format.Column;
import bigcount.format.Cutter;
import bigcount.format.FieldFinder;
import bigcount.format.LineFormat;
import bigcount.format.Preamble;
import bigcount.format.RecordFormat;
import bigcount.format.Records;
import bigcount.io.source.Head;
import java.util.List;

/**
 * A format whose lines each stand in a wrapper.
 *
 * @param unwraps whether filters and the whole record lose a prefix too, as fields always do
 */
public record WrappedFormat(RecordFormat inside, Wrapper wrapper, boolean unwraps)
    implements RecordFormat {
  /** The first lines of an input from a place on, as they are inside a wrapper. */
  public static Head linesInside(Wrapper wrapper, Head head, int start) {
    Cutter cutter = new WrappedFormat(new LineFormat(), wrapper, true).newCutter();
    Records rows = Records.sample(head, start, cutter);
    ByteBuilder lines = new ByteBuilder(0);
    for (int row = 0; row < rows.size; row++) {
      if (rows.kind[row] != Batch.NONE) {
        lines.add(rows.bytes, rows.from[row], rows.to[row]).add('\n');
      }
    }
    return new Head(lines.array(), lines.size(), true);
  }

  @Override
  public Cutter newCutter() {
    return wrapper.cutsLines() ? new PieceCutter(this) : new WrappedCutter(this);
  }

  /** Never null, since even a whole record is not the line as it stands in the block. */
  @Override
  public FieldFinder newFinder(Preamble preamble, Cutter cutter, List<Column> columns) {
    FieldFinder finder = inside.newFinder(preamble, cutter, columns);
    if (finder == null) {
      return (records, found) -> {};
    }
    if (unwraps || wrapper.isJson()) {
      return finder;
    }
    Envelope envelope = wrapper.newEnvelope();
    Slices lines = new Slices();
    return (records, found) -> {
      lines.copy(records);
      WrappedCutter.skipPrefixes(records, envelope);
      finder.find(records, found);
      System.arraycopy(lines.from, 0, records.from, 0, records.size);
      System.arraycopy(lines.to, 0, records.to, 0, records.size);
    };
  }

  @Override
  public boolean spansLines() {
    return wrapper.cutsLines();
  }

  @Override
  public boolean joinsLines() {
    return inside.joinsLines();
  }

  @Override
  public boolean hasMembers() {
    return inside.hasMembers();
  }
}
