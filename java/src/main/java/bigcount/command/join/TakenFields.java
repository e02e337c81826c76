package bigcount.command.join;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Slices;
import bigcount.engine.join.JoinCells;
import bigcount.format.Column;
import bigcount.format.RecordFormat;
import bigcount.format.Records;
import bigcount.format.json.JsonFormat;
import bigcount.format.json.JsonParser;
import bigcount.format.table.SeparatedFormat;
import bigcount.format.wrapper.WrappedFormat;
import bigcount.print.Quoting;
import bigcount.query.PresenceCheck;
import bigcount.query.StepChain;
import bigcount.query.step.Steps;
import java.util.List;

/** Spells the fields that a join takes from B as they will stand behind a record of A. */
final class TakenFields implements JoinCells.Taker {
  private static final String ADVICE = "name those to add with --take";

  /**
   * @param isJson whether it is a JSON value as B wrote it
   * @param label all that stands before it as a member
   */
  private record Taken(Slices value, CellWriter writer, boolean isJson, byte[] label) {}

  private final AddedCells added;
  private final Taken[] fields;

  /** For JSON, where each row lies before it becomes its key. */
  private final Slices lines = new Slices();

  private final ByteBuilder spelled = new ByteBuilder(0);

  /** Asks a reader of B for the fields. */
  TakenFields(AddedCells added, StepChain chain) {
    this.added = added;
    fields = new Taken[added.fields().size()];
    for (int index = 0; index < fields.length; index++) {
      fields[index] = take(chain.layout.column(added.fields().get(index)), index, chain);
    }
    if (added.isJson()) {
      chain.add(lines::copy);
    }
    if (added.nextColumn() != null) {
      Slices next = chain.value(chain.layout.column(added.nextColumn()));
      chain.add(records -> refuseWiderRows(records, next));
    }
    if (added.members() != null) {
      JsonParser parser = new JsonParser(List.of());
      chain.add(records -> refuseOtherMembers(records, parser));
    }
  }

  private Taken take(Column column, int index, StepChain chain) {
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
        new CellWriter(added.dialect(), whole && format instanceof SeparatedFormat, decoded);

    ByteBuilder name = new ByteBuilder(0).add(added.names().get(index));
    ByteBuilder label = new ByteBuilder(0).add(',');
    Quoting.json(name.array(), 0, name.size(), label);
    return new Taken(
        value, writer, whole && inside instanceof JsonFormat, label.add(':').toArray());
  }

  private static void refuseWiderRows(Records records, Slices next) {
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] != Batch.NONE && !next.isEmpty(row)) {
        records.refuse(row, "has more fields than the first rows", ADVICE);
      }
    }
  }

  private void refuseOtherMembers(Records records, JsonParser parser) {
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] == Batch.NONE) {
        continue;
      }
      int to = records.recordStart[row + 1] - 1;
      int from = Records.skipFileStart(records.bytes, records.recordStart[row], to);
      parser.parse(records.bytes, from, to);
      // The key's members are not taken, but a record that lacks them is not joined.
      int known = added.members().size() - fields.length;
      for (Taken field : fields) {
        known += field.value.isNamed(row) ? 1 : 0;
      }
      if (parser.memberCount <= known) {
        continue;
      }
      for (String name : parser.namesIn(records.bytes, from, to, true)) {
        if (!added.members().contains(name)) {
          records.refuse(row, "has a member " + name + ", unlike the first rows", ADVICE);
        }
      }
    }
  }

  @Override
  public ByteBuilder of(Batch batch, int row) {
    spelled.resize(0);
    for (Taken field : fields) {
      if (!added.isJson()) {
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
    } else if (field.isJson && !isString(batch, row, value.from[row])) {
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
