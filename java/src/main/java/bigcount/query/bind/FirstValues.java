package bigcount.query.bind;

import bigcount.base.Batch;
import bigcount.base.Slices;
import bigcount.format.Column;
import bigcount.format.Cutter;
import bigcount.format.Layout;
import bigcount.format.Records;
import bigcount.query.RecordFields;
import bigcount.query.StepChain;
import bigcount.schema.Schema;
import bigcount.schema.TypeSniffer;
import bigcount.schema.ValueSource;
import bigcount.value.key.KeyShape.Origin;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Reads the first rows with the readers and the steps of a run, so that both see the same values.
 */
final class FirstValues implements ValueSource {
  @Override
  public int read(
      Schema schema, List<Column> columns, List<TypeSniffer> sniffers, int start, int mostRows) {
    List<Visitor> feeders = new ArrayList<>();
    for (TypeSniffer sniffer : sniffers) {
      feeders.add(new Feeder(sniffer));
    }
    return visit(schema, columns, feeders, start, mostRows);
  }

  /** Whether any of the first rows has just this text in the column. */
  static boolean show(Schema schema, Column column, String text) {
    byte[] wanted = text.strip().getBytes(StandardCharsets.UTF_8);
    boolean[] found = {false};
    Visitor seeker =
        (bytes, from, to) -> found[0] |= Arrays.equals(bytes, from, to, wanted, 0, wanted.length);
    for (int start = schema.preamble.bytes().length;
        !found[0] && start < schema.input.head.size(); ) {
      start = visit(schema, List.of(column), List.of(seeker), start, Integer.MAX_VALUE);
    }
    return found[0];
  }

  private static int visit(
      Schema schema, List<Column> columns, List<Visitor> visitors, int start, int mostRows) {
    Layout layout =
        new Layout(
            schema.wrap(schema.format),
            schema.preamble,
            columns,
            List.of(),
            List.of(),
            Origin.PLAIN,
            false);
    Cutter cutter = layout.format().newCutter();
    Records records = Records.sample(schema.input.head, start, cutter);
    records.size = Math.min(records.size, mostRows);
    int end =
        records.size == 0 ? schema.input.head.size() : start + records.recordStart[records.size];
    RecordFields fields = new RecordFields(layout, cutter, false);
    StepChain chain = new StepChain(layout, fields);
    for (int index = 0; index < columns.size(); index++) {
      Slices values = chain.value(columns.get(index));
      chain.add(new Visit(values, visitors.get(index)));
    }
    try {
      fields.apply(records);
      chain.apply(records);
    } catch (Records.BadValue reportedByTheRun) {
      // The rows above it still show what they show.
      int above = Arrays.binarySearch(records.recordStart, 0, records.size, reportedByTheRun.at);
      return above > 0 && columns.get(0).steps().isEmpty()
          ? visit(schema, columns, visitors, start, above)
          : schema.input.head.size();
    }
    return end;
  }

  /** Takes each value without its outer blanks. */
  private interface Visitor {
    void add(byte[] bytes, int from, int to);
  }

  private record Feeder(TypeSniffer sniffer) implements Visitor {
    @Override
    public void add(byte[] bytes, int from, int to) {
      sniffer.add(bytes, from, to);
    }
  }

  private record Visit(Slices values, Visitor visitor) implements Records.Step {
    @Override
    public void apply(Records records) {
      for (int row = 0; row < records.size; row++) {
        if (records.kind[row] != Batch.NONE && !values.isEmpty(row)) {
          int from = records.trimStart(values.from[row], values.to[row]);
          visitor.add(records.bytes, from, records.trimEnd(from, values.to[row]));
        }
      }
    }
  }
}
