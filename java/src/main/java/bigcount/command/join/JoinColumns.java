package bigcount.command.join;

import bigcount.base.Failure;
import bigcount.command.Command;
import bigcount.format.Column;
import bigcount.format.Cutter;
import bigcount.format.Layout;
import bigcount.format.Records;
import bigcount.format.json.JsonFormat;
import bigcount.format.json.MemberNames;
import bigcount.format.table.BlankCells;
import bigcount.format.table.BlankFormat;
import bigcount.format.table.CellCutter;
import bigcount.format.table.Cells;
import bigcount.format.table.Dialect;
import bigcount.format.table.SeparatedCells;
import bigcount.format.table.SeparatedFormat;
import bigcount.format.wrapper.WrappedFormat;
import bigcount.io.source.Head;
import bigcount.query.Field;
import bigcount.schema.InputStart;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Decides from the start of both inputs which cells a join adds, and what they are called. */
final class JoinColumns {
  private static final String SUFFIX = "_b";
  private static final Dialect TABS = new Dialect('\t', false, false, false);

  /** For CSV of one column, which shows no separator. */
  private static final Dialect COMMAS = new Dialect(',', true, false, false);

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
    Layout ofB = sides.layout(1, fields);
    List<String> wanted = new ArrayList<>();
    for (String field : fields) {
      Column column = ofB.column(field);
      wanted.add(column.steps().isEmpty() ? column.name() : Field.of(field).label());
    }

    Layout ofA = sides.layout(0, List.of());
    if (AddedCells.unwrapped(ofA.format()) instanceof JsonFormat
        || ofA.format() instanceof WrappedFormat wrapped && wrapped.wrapper().isJson()) {
      return asMembers(fields, wanted, ofA);
    }

    List<String> header = headerOfA(ofA);
    Set<String> used = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    used.addAll(header);
    List<String> names = freeNames(wanted, name -> name.isEmpty() || used.add(name));
    if (ofA.format() instanceof SeparatedFormat table && table.separator() != Dialect.ONE_COLUMN) {
      int width = table.heldWidth();
      int gap = Math.max(0, width - header.size());
      return new AddedCells(
          fields, names, table.dialect(), width, false, gap, List.of(), nextColumn, members);
    }
    if (ofA.quotesLineEnds() && !InputStart.isNamed(sides.name(0), sides.head(0), ".tsv")) {
      return new AddedCells(fields, names, COMMAS, 1, true, 0, List.of(), nextColumn, members);
    }
    return new AddedCells(fields, names, TABS, 0, false, 0, List.of(), nextColumn, members);
  }

  /** Each goes into a line's last object: Docker's own, or else the one behind any prefix. */
  private AddedCells asMembers(List<String> fields, List<String> wanted, Layout ofA) {
    int start = ofA.bodyStart();
    Head inside =
        ofA.format() instanceof WrappedFormat wrapped
            ? WrappedFormat.linesInside(wrapped.wrapper(), sides.head(0), start)
            : null;
    Predicate<String> inA =
        name ->
            JsonFormat.hasMember(sides.head(0), start, name)
                || inside != null && JsonFormat.hasMember(inside, 0, name);

    Set<String> added = new HashSet<>();
    List<String> names = freeNames(wanted, name -> !inA.test(name) && added.add(name));
    boolean readsMembers = AddedCells.unwrapped(ofA.format()) instanceof JsonFormat;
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

  /** The name of each column, up to the last that has one. */
  private List<String> headerOfA(Layout ofA) {
    List<String> numbers = numbers(ofA.preamble().hasHeader() ? widthOf(0, ofA) : 0);
    Layout numbered = sides.layout(0, numbers);
    List<String> names = new ArrayList<>();
    for (String number : numbers) {
      names.add(numbered.column(number).name());
    }
    // A column that the header does not reach is called by its number.
    int written = cellsIn(Head.of(ofA.preamble().header()), 0, ofA);
    while (names.size() > written
        && names.get(names.size() - 1).equals(numbers.get(names.size() - 1))) {
      names.remove(names.size() - 1);
    }
    return names;
  }

  private static List<String> numbers(int count) {
    List<String> numbers = new ArrayList<>();
    while (numbers.size() < count) {
      numbers.add(Integer.toString(numbers.size() + 1));
    }
    return numbers;
  }

  private List<String> allButTheKey() {
    Layout ofB = sides.layout(1, List.of());
    List<Column> keys = new ArrayList<>();
    for (String key : sides.keysOfB()) {
      if (ofB.column(key).steps().isEmpty()) {
        keys.add(ofB.column(key));
      }
    }
    if (keys.stream().anyMatch(Column::isWholeRecord) || !ofB.hasFields()) {
      return List.of();
    }
    if (ofB.format() instanceof JsonFormat) {
      return membersBut(keys, ofB);
    }
    if (!(ofB.format() instanceof SeparatedFormat || ofB.format() instanceof BlankFormat)) {
      throw new Failure(
          sides.name(1) + " has no columns of its own; name the fields to add with --take");
    }

    int width = widthOf(1, ofB);
    int taken = width;
    if (ofB.format() instanceof SeparatedFormat table
        && ofB.preamble().hasHeader()
        && table.heldWidth() > 0) {
      // A separator at the end of each row makes no column.
      taken = Math.max(table.width().filled(), cellsIn(Head.of(ofB.preamble().header()), 0, ofB));
    }
    nextColumn = taken == ofB.format().heldWidth() ? null : Integer.toString(taken + 1);
    List<String> fields = numbers(taken);
    for (Column key : keys) {
      fields.remove(Integer.toString(key.number() < 0 ? width + 1 + key.number() : key.number()));
    }
    return fields;
  }

  private List<String> membersBut(List<Column> keys, Layout ofB) {
    members = MemberNames.inFirstRows(sides.head(1), ofB.bodyStart());
    List<String> fields = new ArrayList<>();
    for (String member : members) {
      if (keys.stream().noneMatch(key -> key.name().equals(member))) {
        fields.add(AddedCells.quoted(member));
      }
    }
    return fields;
  }

  /** How many columns a table has, as far as its first rows show; 0 for any other input. */
  private int widthOf(int input, Layout layout) {
    int held = layout.format().heldWidth();
    int inHeader = cellsIn(Head.of(layout.preamble().header()), 0, layout);
    return held > 0
        ? held
        : Math.max(inHeader, cellsIn(sides.head(input), layout.bodyStart(), layout));
  }

  /** The most cells in any of the first rows from a place on. */
  private static int cellsIn(Head head, int start, Layout layout) {
    Cutter cutter = layout.format().newCutter();
    Records rows = Records.sample(head, start, cutter);
    Cells cells =
        layout.format() instanceof SeparatedFormat table
            ? new SeparatedCells(table.dialect(), (CellCutter) cutter)
            : layout.format() instanceof BlankFormat ? new BlankCells() : null;
    int most = 0;
    for (int row = 0; cells != null && row < rows.size; row++) {
      most = Math.max(most, cells.width(rows, row));
    }
    return most;
  }
}
