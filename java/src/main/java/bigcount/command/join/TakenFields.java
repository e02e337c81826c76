package bigcount.command.join;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Slices;
import bigcount.engine.join.JoinCells;
import bigcount.format.Column;
import bigcount.format.RecordFormat;
import bigcount.format.Records;
import bigcount.format.json.JsonFormat;
import bigcount.format.json.MemberNames;
import bigcount.format.table.SeparatedFormat;
import bigcount.print.Quoting;
import bigcount.query.PresenceCheck;
import bigcount.query.StepChain;
import bigcount.query.step.Steps;
import java.util.List;

/** Spells the fields that a join takes from B as they will stand behind a record of A. */
final class TakenFields implements JoinCells.Taker {
  private final AddedCells added;
  private final Slices[] values;
  private final CellWriter.Origin[] origins;

  /** For each field, whether it is a JSON value as B wrote it. */
  private final boolean[] typed;

  /** For JSON, all that stands before each value. */
  private final byte[][] labels;

  /** For JSON, where each row lies before it becomes its key. */
  private final Slices lines = new Slices();

  private final CellWriter cells;
  private final ByteBuilder spelled = new ByteBuilder(0);

  /** Asks a reader of B for the fields. */
  TakenFields(AddedCells added, StepChain chain) {
    this.added = added;
    cells = added.isJson() ? null : new CellWriter(added.dialect());
    int count = added.fields().size();
    values = new Slices[count];
    origins = new CellWriter.Origin[count];
    typed = new boolean[count];
    labels = new byte[count][];

    RecordFormat format = chain.layout.format();
    for (int index = 0; index < count; index++) {
      Column column = chain.layout.column(added.fields().get(index));
      values[index] = chain.value(column);
      // A header vouches for its names, but any other field may be mistyped.
      if (!chain.layout.preamble().hasHeader()) {
        chain.add(new PresenceCheck(column.field(), chain.value(column.withSteps(List.of()))));
      }
      origins[index] = originOf(format, column);
      typed[index] = AddedCells.unwrapped(format) instanceof JsonFormat && column.steps().isEmpty();

      ByteBuilder name = new ByteBuilder(0).add(added.names().get(index));
      ByteBuilder label = new ByteBuilder(0).add(',');
      Quoting.json(name.array(), 0, name.size(), label);
      labels[index] = label.add(':').toArray();
    }

    if (added.isJson()) {
      chain.add(lines::copy);
    }
    if (added.nextColumn() != null) {
      Slices next = chain.value(chain.layout.column(added.nextColumn()));
      chain.add(records -> refuseWiderRows(records, next));
    }
    if (added.members() != null) {
      MemberNames members = new MemberNames();
      chain.add(records -> refuseOtherMembers(records, members));
    }
  }

  private static CellWriter.Origin originOf(RecordFormat format, Column column) {
    if (format instanceof SeparatedFormat && column.steps().isEmpty()) {
      return format.quotesFields() ? CellWriter.Origin.QUOTED_CELL : CellWriter.Origin.PLAIN_CELL;
    }
    return format.quotesFields() || Steps.decode(column.steps())
        ? CellWriter.Origin.DECODED_TEXT
        : CellWriter.Origin.PLAIN_TEXT;
  }

  private static void refuseWiderRows(Records records, Slices next) {
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] != Batch.NONE && !next.isEmpty(row)) {
        records.refuse(row, "has more fields than the first rows", "name those to add with --take");
      }
    }
  }

  private void refuseOtherMembers(Records records, MemberNames members) {
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] == Batch.NONE) {
        continue;
      }
      int found =
          members.find(records.bytes, records.recordStart[row], records.recordStart[row + 1]);
      // The key's members are not taken, but a record that lacks them is not joined.
      int known = added.members().size() - values.length;
      for (Slices value : values) {
        known += value.isNamed(row) ? 1 : 0;
      }
      for (String name : found > known ? members.names() : List.<String>of()) {
        if (!added.members().contains(name)) {
          records.refuse(
              row,
              "has a member " + name + ", unlike the first rows",
              "name those to add with --take");
        }
      }
    }
  }

  @Override
  public ByteBuilder of(Batch batch, int row) {
    spelled.resize(0);
    for (int index = 0; index < values.length; index++) {
      Slices value = values[index];
      if (cells == null) {
        appendMember(batch, row, index);
      } else if (value.isEmpty(row)) {
        cells.startCell(spelled);
      } else {
        cells.append(batch.bytes, value.from[row], value.to[row], origins[index], spelled);
      }
    }
    return spelled;
  }

  private void appendMember(Batch batch, int row, int index) {
    Slices value = values[index];
    if (!value.isNamed(row)) {
      return;
    }
    spelled.add(labels[index]);
    if (value.isAbsent(row)) {
      spelled.add("null");
    } else if (typed[index] && !isString(batch, row, value.from[row])) {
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
