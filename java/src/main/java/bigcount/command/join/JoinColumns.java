package bigcount.command.join;

import bigcount.base.Failure;
import bigcount.command.Command;
import bigcount.format.Column;
import bigcount.format.Layout;
import bigcount.format.json.JsonFormat;
import bigcount.format.table.BlankFormat;
import bigcount.format.table.Dialect;
import bigcount.format.table.SeparatedFormat;
import bigcount.io.source.Head;
import bigcount.print.records.CellWriter;
import bigcount.query.Field;
import bigcount.schema.Schema;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Decides from the start of both inputs which cells a join adds, and what they are called. */
final class JoinColumns {
  private static final String SUFFIX = "_b";

  private final Command.Sides sides;

  /** What to watch B for; see {@link AddedCells}. */
  private String nextColumn;

  private List<String> members;

  JoinColumns(Command.Sides sides) {
    this.sides = sides;
  }

  /** With no fields to take, it takes all but B's key. */
  AddedCells cells(List<String> take) {
    List<String> fields = take.isEmpty() ? allButTheKey() : take;
    List<String> wanted = Field.namesIn(sides.layout(1, fields), fields);

    Schema ofA = sides.schema(0);
    if (ofA.format instanceof JsonFormat || ofA.form.isWrapped() && ofA.form.wrapper().isJson()) {
      return asMembers(fields, wanted, ofA);
    }
    Set<String> used = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    used.addAll(ofA.header.names());
    List<String> names = freeNames(wanted, name -> name.isEmpty() || used.add(name));
    if (ofA.format instanceof SeparatedFormat table && table.separator() != Dialect.ONE_COLUMN) {
      int width = table.heldWidth();
      int gap = Math.max(0, width - ofA.namedColumns);
      return new AddedCells(
          fields, names, table.dialect(), width, false, gap, List.of(), nextColumn, members);
    }
    boolean oneColumn = ofA.format.quotesLineEnds() && !ofA.input.isNamed(".tsv");
    Dialect dialect = oneColumn ? CellWriter.COMMAS : CellWriter.TABS;
    return new AddedCells(
        fields, names, dialect, oneColumn ? 1 : 0, oneColumn, 0, List.of(), nextColumn, members);
  }

  /** Each goes into a line's last object: Docker's own, or else the one behind any prefix. */
  private AddedCells asMembers(List<String> fields, List<String> wanted, Schema ofA) {
    Head head = ofA.input.head;
    int start = ofA.preamble.bytes().length;
    Head inside = ofA.input.inside(ofA.form.wrapper(), start);
    Predicate<String> inA =
        name -> JsonFormat.hasMember(head, start, name) || JsonFormat.hasMember(inside, 0, name);
    Set<String> added = new HashSet<>();
    List<String> names = freeNames(wanted, name -> !inA.test(name) && added.add(name));
    boolean readsMembers = ofA.format instanceof JsonFormat;
    return new AddedCells(
        fields, names, null, 0, false, 0, readsMembers ? names : List.of(), nextColumn, members);
  }

  /** {@code claim} is true for a name that was still free. */
  private static List<String> freeNames(List<String> wanted, Predicate<String> claim) {
    List<String> names = new ArrayList<>();
    for (String name : wanted) {
      String free = name;
      while (!claim.test(free)) {
        free += SUFFIX;
      }
      names.add(free);
    }
    return names;
  }

  private List<String> allButTheKey() {
    Layout ofB = sides.layout(1, List.of());
    List<Column> keys =
        sides.keysOfB().stream().map(ofB::column).filter(key -> key.steps().isEmpty()).toList();
    if (keys.stream().anyMatch(Column::isWholeRecord) || !ofB.hasFields()) {
      return List.of();
    }
    Schema schema = sides.schema(1);
    if (ofB.format() instanceof JsonFormat) {
      members = JsonFormat.firstNames(schema.input.head, ofB.bodyStart(), true);
      List<String> others = new ArrayList<>(members);
      keys.forEach(key -> others.remove(key.name()));
      others.replaceAll(AddedCells::quoted);
      return others;
    }
    if (!(ofB.format() instanceof SeparatedFormat || ofB.format() instanceof BlankFormat)) {
      throw new Failure(
          schema.input.name + " has no columns of its own; name the fields to add with --take");
    }

    int width = schema.columns().size();
    int taken = width;
    if (ofB.format() instanceof SeparatedFormat table
        && ofB.preamble().hasHeader()
        && table.heldWidth() > 0) {
      // A separator at the end of each row makes no column.
      taken = Math.max(table.width().filled(), schema.namedColumns);
    }
    nextColumn = taken == ofB.format().heldWidth() ? null : Integer.toString(taken + 1);
    List<String> fields = new ArrayList<>();
    while (fields.size() < taken) {
      fields.add(Integer.toString(fields.size() + 1));
    }
    for (Column key : keys) {
      fields.remove(Integer.toString(key.number() < 0 ? width + 1 + key.number() : key.number()));
    }
    return fields;
  }
}
