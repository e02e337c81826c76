package bigcount.print.records;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Slices;
import bigcount.engine.join.JoinCells;
import bigcount.format.Column;
import bigcount.format.RecordFormat;
import bigcount.format.json.JsonFormat;
import bigcount.format.table.Dialect;
import bigcount.format.table.SeparatedFormat;
import bigcount.format.wrapper.WrappedFormat;
import bigcount.print.Quoting;
import bigcount.query.PresenceCheck;
import bigcount.query.StepChain;
import bigcount.query.step.Steps;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Spells some fields of each record as cells or members, each behind a separator. */
public final class TakenFields implements JoinCells.Taker {

  /**
   * @param isJson whether it is a JSON value as the input wrote it
   * @param isNumber whether a formula gives it
   * @param label all that stands before it as a member
   */
  private record Taken(
      Slices value, CellWriter writer, boolean isJson, boolean isNumber, byte[] label) {}

  /** Null for JSON. */
  private final Dialect dialect;

  private final Taken[] fields;

  /** For JSON, where each row lies before it becomes its key. */
  private final Slices lines = new Slices();

  private final ByteBuilder spelled = new ByteBuilder(0);

  /** Asks a reader for the fields. With no dialect, they become JSON members of these names. */
  public TakenFields(List<String> taken, List<String> names, Dialect dialect, StepChain chain) {
    this.dialect = dialect;
    fields = new Taken[taken.size()];
    for (int index = 0; index < fields.length; index++) {
      fields[index] = take(chain.layout.column(taken.get(index)), names.get(index), chain);
    }
    if (dialect == null) {
      chain.add(lines::copy);
    }
  }

  private Taken take(Column column, String called, StepChain chain) {
    Slices value = chain.value(column);
    // A header vouches for its names, but any other field may be mistyped.
    if (!chain.layout.preamble().hasHeader()) {
      chain.add(new PresenceCheck(column.field(), chain.value(column.withSteps(List.of()))));
    }
    RecordFormat format = chain.layout.format();
    RecordFormat inside = format instanceof WrappedFormat wrapped ? wrapped.inside() : format;
    boolean whole = column.steps().isEmpty();
    boolean decoded = format.quotesFields() || Steps.decode(column.steps());
    CellWriter writer =
        new CellWriter(dialect, whole && format instanceof SeparatedFormat, decoded);

    boolean isJson = whole && inside instanceof JsonFormat;
    byte[] label = ("," + Quoting.json(called) + ":").getBytes(StandardCharsets.UTF_8);
    return new Taken(value, writer, isJson, Steps.endInFormula(column.steps()), label);
  }

  /** How many of the fields a row does not name. */
  public int lacking(int row) {
    int count = 0;
    for (Taken field : fields) {
      count += field.value.isNamed(row) ? 0 : 1;
    }
    return count;
  }

  @Override
  public ByteBuilder of(Batch batch, int row) {
    spelled.resize(0);
    for (Taken field : fields) {
      if (dialect != null) {
        field.writer.append(batch.bytes, field.value.from[row], field.value.to[row], spelled);
      } else if (field.value.isNamed(row)) {
        appendMember(batch, row, field);
      }
    }
    return spelled;
  }

  private void appendMember(Batch batch, int row, Taken field) {
    Slices value = field.value;
    spelled.add(field.label);
    if (value.isAbsent(row)) {
      spelled.add("null");
    } else if (field.isNumber || field.isJson && !isString(batch, row, value.from[row])) {
      spelled.add(batch.bytes, value.from[row], value.to[row]);
    } else {
      Quoting.json(batch.bytes, value.from[row], value.to[row], spelled);
    }
  }

  /**
   * A string lies behind its quote, unless it was trimmed or had to be decoded behind the block.
   */
  private boolean isString(Batch batch, int row, int from) {
    if (from >= lines.to[row]) {
      return true;
    }
    int before = from - 1;
    while (before > lines.from[row] && batch.bytes[before] == ' ') {
      before--;
    }
    return before >= lines.from[row] && batch.bytes[before] == '"';
  }
}
