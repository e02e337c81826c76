package bigcount.command.rows;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.format.Layout;
import bigcount.format.RecordFormat;
import bigcount.format.json.JsonFormat;
import bigcount.format.table.Dialect;
import bigcount.format.table.SeparatedFormat;
import bigcount.format.wrapper.WrappedFormat;
import bigcount.print.records.CellWriter;
import bigcount.print.records.TakenFields;
import bigcount.query.Field;
import bigcount.query.StepChain;
import java.util.List;

/** filter --take: some fields in place of each record, in the format of their input. */
final class Projection {
  private final TakenFields taken;
  private final Dialect dialect;
  private final ByteBuilder line = new ByteBuilder(0);

  Projection(List<String> fields, StepChain chain) {
    dialect = dialectOf(chain.layout);
    taken = new TakenFields(fields, Field.namesIn(chain.layout, fields), dialect, chain);
  }

  /** Null for JSON. */
  private static Dialect dialectOf(Layout layout) {
    RecordFormat format =
        layout.format() instanceof WrappedFormat wrapped ? wrapped.inside() : layout.format();
    if (format instanceof SeparatedFormat table) {
      return table.separator() == Dialect.ONE_COLUMN ? CellWriter.COMMAS : table.dialect();
    }
    return format instanceof JsonFormat ? null : CellWriter.TABS;
  }

  /** It is empty unless an input has a header. */
  static byte[] header(List<String> fields, List<Layout> layouts) {
    ByteBuilder line = new ByteBuilder(0);
    for (Layout layout : layouts) {
      if (line.size() == 0 && layout.preamble().hasHeader()) {
        Dialect dialect = dialectOf(layout);
        List<String> names = Field.namesIn(layout, fields);
        appendLine(dialect, CellWriter.appendNames(dialect, names, new ByteBuilder(0)), line);
      }
    }
    return line.toArray();
  }

  /** The builder holds until the next call. */
  ByteBuilder of(Batch batch, int row) {
    return appendLine(dialect, taken.of(batch, row), line.clear());
  }

  /** The first of the cells needs no separator. */
  private static ByteBuilder appendLine(Dialect dialect, ByteBuilder cells, ByteBuilder out) {
    if (dialect == null) {
      int first = Math.min(1, cells.size());
      return out.add('{').addShort(cells.array(), first, cells.size()).add('}').add('\n');
    }
    return out.addShort(cells.array(), dialect.padded() ? 2 : 1, cells.size()).add('\n');
  }
}
