package bigcount.schema;

import bigcount.base.Failure;
import bigcount.base.Sizes;
import bigcount.base.Utf8;
import bigcount.format.Column;
import bigcount.schema.Doubt.Part;
import bigcount.schema.Reading.Header;
import bigcount.schema.Reading.Unnamed;
import bigcount.schema.Schema.Depth;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Chooses a table's header among the rows that may be one, and says what it could not tell. */
public final class HeaderChoice {
  private static final int NONE = HeaderRows.NONE;

  final Table table;
  private final InputStart input;
  private final HeaderRows found;

  /** Null unless other inputs show such a table. */
  private final JobTable job;

  HeaderChoice(Table table, JobTable job) {
    this.table = table;
    this.job = job;
    input = table.input;
    found = table.headers();
  }

  /** False for lines that are merely cut, which have no header unless one is named. */
  private boolean isCsvOrTsv() {
    boolean usual = InputStart.SEPARATORS.indexOf(table.separator()) >= 0;
    return !table.rows.isBetweenBlanks()
        && (input.isDeclaredTable()
            || usual && (job != null || input.table(table.separator()).isEvident()));
  }

  /** The table with the header that its cells, the user or the job's other inputs show. */
  public Schema schema(Depth depth) {
    int header = input.stated.header() == Header.PRESENT ? stated() : shown();
    Schema schema = schema(header, depth);
    HeaderRow open = isCsvOrTsv() ? open() : null;
    if (open != null) {
      boolean isCsv = table.form().syntax() == Syntax.CSV || input.isNamed(".tsv");
      schema.doubts.add(
          headerOrData(
              isCsv && !isUnlikeOthers(open.row()) ? Part.DATA : Part.TOP_ROW, open.row()));
    } else if (header != NONE
        && header == found.sure
        && input.stated.header() == Header.OPEN
        && isUnlikeOthers(header)) {
      // In a later part of a table, a row with a word among the numbers looks just like a header.
      schema.doubts.add(headerOrData(Part.DATA, header));
    }
    return schema;
  }

  /** Whether the job's other parts speak against a row's being a header. */
  private boolean isUnlikeOthers(int row) {
    return job != null
        && input.place.role() == Place.Role.PART
        && !isThatOfJob(row)
        && (job.startsWithData()
            || !job.header().names().isEmpty()
                && !job.header().sharesAnyWith(table.rows.names(row)));
  }

  private Doubt headerOrData(Doubt.Part part, int row) {
    return new Doubt(part, quote(row) + " may be a header or data; give --header or --no-header");
  }

  private String quote(int row) {
    return input.name
        + ", line "
        + (table.rows.linesAbove(row) + 1)
        + ": "
        + Utf8.quote(table.rows.value(row, Column.WHOLE_RECORD));
  }

  List<Integer> candidates() {
    return input.stated.header() == Header.ABSENT ? List.of() : found.candidates(input.stated);
  }

  /** From the top down. */
  private List<Integer> undecided() {
    List<Integer> undecided = found.undecided();
    undecided.retainAll(candidates());
    return undecided;
  }

  private boolean isThatOfJob(int row) {
    return job != null && table.rows.names(row).areThoseOf(job.header());
  }

  private int shown() {

    List<Integer> candidates = candidates();
    for (int row : candidates) {
      if (isThatOfJob(row) || row == found.sure && isCsvOrTsv()) {
        return row;
      }
    }
    return candidates.contains(found.comment) && undecided().isEmpty() ? found.comment : NONE;
  }

  /** Null unless no header is shown, and some row is as likely to be one as to be data. */
  public HeaderRow open() {

    if (input.stated.header() != Header.OPEN || shown() != NONE) {
      return null;
    }
    if (candidates().contains(found.sure)) {
      return new HeaderRow(this, found.sure);
    }
    List<Integer> undecided = isCsvOrTsv() ? undecided() : List.of();
    int last = undecided.isEmpty() ? NONE : undecided.get(undecided.size() - 1);
    return last == NONE || found.comesAgain(last) ? null : new HeaderRow(this, last);
  }

  /** Where the user says that there is a header, but not where. */
  private int stated() {

    List<Integer> candidates = candidates();
    if (candidates.size() < 2) {
      return candidates.isEmpty() ? NONE : candidates.get(0);
    }
    List<Integer> undecided = undecided();
    List<Integer> rivals =
        new ArrayList<>(
            isCsvOrTsv() ? undecided : undecided.subList(0, Math.min(1, undecided.size())));
    if (found.comment != NONE) {
      rivals.add(0, found.comment);
    }
    if (rivals.size() > 1) {
      int upper = table.rows.linesAbove(rivals.get(0));
      int lower = table.rows.linesAbove(rivals.get(rivals.size() - 1));
      String first =
          rivals.get(0) == found.comment
              ? "--no-header in place of --header"
              : "--skip-lines " + upper;
      throw input.twoReadings(
          input.name
              + ": its header may be line "
              + (upper + 1)
              + " or line "
              + (lower + 1)
              + "; for the first give "
              + first
              + ", and for the second --skip-lines "
              + lower);
    }
    return !rivals.isEmpty() && (isCsvOrTsv() || rivals.get(0) == found.comment)
        ? rivals.get(0)
        : found.first;
  }

  /** The table with a row for its header, or with {@link #NONE}. */
  Schema schema(int header, Depth depth) {
    FirstRows rows = table.rows;
    Reading stated = input.stated;
    if (header == NONE) {
      // With no header, only comments stand above the data.
      int top = rows.linesAbove(found.first > rows.nextFilled(0) ? found.first : 0);
      return new Schema(input, table.form(), top, stated.headerRows(), Unnamed.OPEN, depth);
    }
    LowerHeader lower = stated.headerRows() > 0 ? LowerHeader.NONE : LowerHeader.of(rows, header);
    int headerRows = Math.max(stated.headerRows(), 1 + lower.sureRows());
    List<Doubt> doubts = new ArrayList<>();
    Unnamed unnamed = unnamed(header, header + headerRows, doubts);
    Schema schema =
        new Schema(input, table.form(), rows.linesAbove(header), headerRows, unnamed, depth);
    schema.doubts.addAll(doubts);
    if (lower.isSure()) {
      schema.remarks.add(
          quote(header + 1)
              + " is taken for part of the header; if it is data, give --header-rows 1");
    } else if (lower.words() > 0) {
      String doubt =
          quote(header + 1)
              + " may be data or a second header row; give --header-rows 1 or --header-rows 2";
      schema.doubts.add(new Doubt(lower.isAsLikelyAsData() ? Part.DATA : Part.TYPES, doubt));
      schema.remarks.add(
          quote(header + 1)
              + " is taken for data; if it is part of the header, give --header-rows 2");
    } else if (stated.headerRows() == 0
        && !rows.isBetweenBlanks()
        && found.hasFullTitleAbove(header)) {
      schema.remarks.add(
          quote(header - 1)
              + " is skipped as a title; if it holds the names, give --header-rows 2");
    }
    return schema;
  }

  /**
   * R starts each row with a name of its own and leaves that column out of the header, which shifts
   * every name.
   */
  private Unnamed unnamed(int header, int firstRow, List<Doubt> doubts) {
    FirstRows rows = table.rows;
    Unnamed stated = input.stated.unnamed();
    int names = rows.names(header).names().size();
    Widths body = Widths.of(rows, Math.min(firstRow, rows.size()), 1);
    boolean wider =
        rows.isBetweenBlanks()
            ? body.usual() == names + 1 && body.agreeing() == body.total()
            : body.usual() > names && body.nearlyAllAgree();
    if (!wider && stated == Unnamed.FIRST && body.total() > 0) {
      throw new Failure(input.name + " has a name for each of its columns; leave out --unnamed");
    }
    if (!wider || stated != Unnamed.OPEN) {
      return wider ? stated : Unnamed.OPEN;
    }
    Set<String> firstCells = new HashSet<>();
    boolean allDiffer = true;
    boolean lastFilled = false;
    for (int row = firstRow; row < rows.size(); row++) {
      if (rows.width(row) == body.usual() && !rows.isBlank(row) && !rows.isMalformed(row)) {
        allDiffer &= firstCells.add(rows.cell(row, 1));
        lastFilled |= rows.filledWidth(row) > names;
      }
    }
    if (allDiffer && lastFilled) {
      doubts.add(
          new Doubt(
              Part.NAMES,
              input.name
                  + " has "
                  + Sizes.amount(names, "name")
                  + " in its header and "
                  + body.usual()
                  + " fields in its rows; unless a value holds the separator,"
                  + " give --unnamed first if the header leaves out the first column, as R does, or --unnamed last"));
    }
    // Between blanks, the further word is more likely part of a value.
    return allDiffer && lastFilled || rows.isBetweenBlanks() ? Unnamed.OPEN : Unnamed.LAST;
  }
}
