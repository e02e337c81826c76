package bigcount.query.bind;

import bigcount.base.Batch;
import bigcount.base.SliceSink;
import bigcount.base.Slices;
import bigcount.format.Column;
import bigcount.format.Cutter;
import bigcount.format.Layout;
import bigcount.format.RecordFormat;
import bigcount.format.Records;
import bigcount.io.source.Head;
import bigcount.query.RecordFields;
import bigcount.query.StepChain;
import bigcount.query.step.Steps;
import bigcount.schema.Schema;
import bigcount.schema.TypeSniffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Reads the first rows with the readers and the steps of a run, so that both see the same values.
 */
record FirstValues(Schema schema, Map<String, TypeSniffer> sniffers, int mostRows) {
  /** So many fields are cut out at a time. */
  static final int MOST_FIELDS = 100;

  static final int ALL_ROWS = Integer.MAX_VALUE;

  /** Adds the columns' values to the sniffers of their fields, and returns those. */
  Map<String, TypeSniffer> sniff(List<Column> columns) {
    List<Column> plain = new ArrayList<>();
    for (Column column : columns) {
      Column styled = schema.styled(column);
      sniffers.putIfAbsent(column.field(), new TypeSniffer(styled.times()));
      // A step may drop rows, so a column that has one is read alone.
      if (column.steps().isEmpty()) {
        plain.add(styled);
      } else {
        read(List.of(styled));
      }
    }
    for (int first = 0; first < plain.size(); first += MOST_FIELDS) {
      read(plain.subList(first, Math.min(plain.size(), first + MOST_FIELDS)));
    }
    return sniffers;
  }

  /** Whether any of the first rows has just this text in the column. */
  boolean show(Column column, String text) {
    byte[] wanted = text.strip().getBytes(StandardCharsets.UTF_8);
    // What steps make of a formula cannot be known without its operands.
    boolean[] found = {Steps.endInFormula(column.steps().stream().limit(1).toList())};
    SliceSink seeker =
        (bytes, from, to) -> found[0] |= Arrays.equals(bytes, from, to, wanted, 0, wanted.length);
    for (int start = schema.bodyStart(); !found[0] && start < schema.input.head.size(); ) {
      start = readBatch(List.of(column), Map.of(column.field(), seeker), start, mostRows);
    }
    return found[0];
  }

  /** Reads on for the columns that one batch leaves open, unless the rows are limited. */
  private void read(List<Column> columns) {
    List<Column> open = new ArrayList<>(columns);
    for (int start = schema.bodyStart(); start < schema.input.head.size() && !open.isEmpty(); ) {
      start = readBatch(open, sniffers, start, mostRows);
      open.removeIf(column -> mostRows < ALL_ROWS || !sniffers.get(column.field()).wantsMore());
    }
  }

  /** Returns where the next rows start. */
  private int readBatch(
      List<Column> columns, Map<String, ? extends SliceSink> sinks, int start, int rows) {
    Head head = schema.input.head;
    RecordFormat format = schema.wrap(schema.format);
    Layout layout = Layout.of(format, schema.preamble, columns);
    Cutter cutter = format.newCutter();
    Records records = Records.sample(head, start, cutter);
    records.size = Math.min(records.size, rows);
    int end = records.size == 0 ? head.size() : start + records.recordStart[records.size];
    RecordFields fields = new RecordFields(layout, cutter, false);
    StepChain chain = new StepChain(layout, fields, List.of());
    for (Column column : columns) {
      chain.add(new Visit(chain.value(column), sinks.get(column.field())));
    }
    try {
      fields.apply(records);
      chain.apply(records);
      return end;
    } catch (Records.BadValue reportedByTheRun) {
      // The rows above it still show what they show.
      int above = Arrays.binarySearch(records.recordStart, 0, records.size, reportedByTheRun.at);
      boolean again = above > 0 && columns.get(0).steps().isEmpty();
      return again ? readBatch(columns, sinks, start, above) : head.size();
    }
  }

  private record Visit(Slices values, SliceSink sink) implements Records.Step {
    @Override
    public void apply(Records records) {
      for (int row = 0; row < records.size; row++) {
        if (records.kind[row] != Batch.NONE && !values.isEmpty(row)) {
          int from = records.trimStart(values.from[row], values.to[row]);
          sink.accept(records.bytes, from, records.trimEnd(from, values.to[row]));
        }
      }
    }
  }
}
