package bigcount.schema;

import bigcount.base.Failure;
import bigcount.base.Sizes;
import bigcount.base.Utf8;
import bigcount.format.Column;
import bigcount.query.Field;
import bigcount.schema.Reading.Header;
import bigcount.schema.Reading.Unnamed;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Chooses a table's header among the rows that may be one, or refuses where that matters and cannot
 * be told.
 */
final class HeaderChoice {
  private static final int NONE = HeaderRows.NONE;

  private final InputStart input;
  private final Question question;

  /** Null unless other inputs show a table. */
  private final JobTable job;

  private final Table table;
  private final FirstRows rows;
  private final HeaderRows found;

  HeaderChoice(InputStart input, Question question, JobTable job, Table table) {
    this.input = input;
    this.question = question;
    this.job = job != null && job.fits(table) ? job : null;
    this.table = table;
    rows = table.rows;
    found = table.headers();
  }

  /**
   * The stated reading with its top decided. {@code csvOrTsv} is false for lines that are merely
   * cut.
   */
  Reading decide(boolean csvOrTsv) {
    int named = byNames();
    int header =
        named != NONE || input.stated.header() == Header.ABSENT ? named : byCells(csvOrTsv);
    if (header == NONE) {
      // With no header, only comments stand above the data.
      int top = found.first > rows.nextFilled(0) ? found.first : 0;
      return input.stated.withTop(rows.linesAbove(top), false, Unnamed.OPEN);
    }
    return input.stated.withTop(rows.linesAbove(header), true, unnamed(header, named != NONE));
  }

  /** The row that may be the header and holds the names that are asked for. */
  int byNames() {
    if (input.stated.header() == Header.ABSENT) {
      return NONE;
    }
    for (int row : candidates()) {
      boolean label =
          !rows.isBetweenBlanks()
              && rows.width(row) == 1
              && table.widths.usual() > 1
              && input.stated.form().separator() != table.separator();
      if (!label && !rows.isMalformed(row) && question.spec().isAnsweredBy(rows.names(row))) {
        return row;
      }
    }
    return NONE;
  }

  /** The rows that may be the header, from the data upwards. */
  List<Integer> candidates() {
    if (found.sure != NONE && mayStandBelowTitles(found.sure)) {
      return List.of(found.sure);
    }
    List<Integer> candidates = new ArrayList<>();
    for (HeaderRows.Candidate candidate : found.possible) {
      if (mayStandBelowTitles(candidate.row())) {
        candidates.add(0, candidate.row());
      }
    }
    if (found.comment != NONE) {
      candidates.add(found.comment);
    }
    if (input.stated.header() == Header.PRESENT
        && found.first < rows.size()
        && !candidates.contains(found.first)) {
      candidates.add(found.first);
    }
    return candidates;
  }

  /** Where the user has said how many lines to skip, no more are taken for titles. */
  private boolean mayStandBelowTitles(int row) {
    return row == found.first || input.stated.skipLines() == Reading.OPEN_LINES;
  }

  private int byCells(boolean csvOrTsv) {
    List<Integer> candidates = candidates();
    boolean sure = candidates.contains(found.sure);
    List<Integer> undecided = sure ? new ArrayList<>() : found.undecided();
    undecided.retainAll(candidates);
    if (input.stated.header() == Header.PRESENT) {
      return sure ? found.sure : statedHeader(undecided, csvOrTsv);
    }
    for (int row : candidates) {
      if (standsAboveWantedNumbers(row)
          || job != null && rows.names(row).areThoseOf(job.header())) {
        return row;
      }
    }
    // To ask for every field is to ask for their names.
    boolean wantsNames = question.spec().others().every();
    if (sure && (csvOrTsv || wantsNames)) {
      refuseUnlessLikeOthers();
      return found.sure;
    }
    if (csvOrTsv && wantsNames && !undecided.isEmpty()) {
      return statedHeader(undecided, true);
    }
    if (csvOrTsv && question.movesFirstRow() && !undecided.isEmpty()) {
      throw headerOrData(undecided.get(undecided.size() - 1));
    }
    return !sure && undecided.isEmpty() ? found.comment : NONE;
  }

  private int statedHeader(List<Integer> undecided, boolean csvOrTsv) {
    List<Integer> rivals =
        new ArrayList<>(csvOrTsv ? undecided : undecided.subList(0, Math.min(1, undecided.size())));
    if (found.comment != NONE) {
      rivals.add(0, found.comment);
    }
    if (rivals.size() > 1) {
      int upper = rows.linesAbove(rivals.get(0));
      int lower = rows.linesAbove(rivals.get(rivals.size() - 1));
      String first =
          rivals.get(0) == found.comment
              ? "--no-header in place of --header"
              : "--skip-lines " + upper;
      throw question.twoReadings(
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
    return !rivals.isEmpty() && (csvOrTsv || rivals.get(0) == found.comment)
        ? rivals.get(0)
        : found.first < rows.size() ? found.first : NONE;
  }

  /** As data, such a row would have a word where a number is due. */
  private boolean standsAboveWantedNumbers(int row) {
    boolean any = false;
    for (Field field : question.spec().fields()) {
      if (field.isNumbered() && question.spec().countsAsNumber(field.typed())) {
        for (int title = found.first; title < row; title++) {
          if (!rows.startsWithHash(title)
              && CellKind.of(rows.cell(title, field.number())) == CellKind.NUMBER
              && rows.isBetweenBlanks()) {
            return false;
          }
        }
        CellKind below = CellKind.of(rows.cell(rows.nextPlain(row + 1), field.number()));
        any |=
            CellKind.of(rows.cell(row, field.number())) == CellKind.TEXT && below != CellKind.TEXT;
      }
    }
    return any && row != found.comment && (row == found.sure || !rows.hasDigit(row));
  }

  /** In a later part of a table, a row with a word among the numbers looks just like a header. */
  private void refuseUnlessLikeOthers() {
    if (job != null
        && question.role() == Question.Role.PART
        && (job.startsWithData() || !job.header().sharesAnyWith(rows.names(found.sure)))) {
      throw headerOrData(found.sure);
    }
  }

  private Failure headerOrData(int row) {

    String place = input.name + ", line " + (rows.linesAbove(row) + 1) + ": ";
    return question.twoReadings(
        place
            + Utf8.quote(rows.value(row, Column.WHOLE_RECORD))
            + " may be a header or data; give --header or --no-header");
  }

  /**
   * R starts each row with a name of its own and leaves that column out of the header, which shifts
   * every name.
   */
  private Unnamed unnamed(int header, boolean namesMatter) {
    Unnamed stated = input.stated.unnamed();
    int names = rows.names(header).names().size();
    Widths body = Widths.of(rows, header + 1, 1);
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
    for (int row = header + 1; row < rows.size(); row++) {
      if (rows.width(row) == body.usual() && !rows.isBlank(row) && !rows.isMalformed(row)) {
        allDiffer &= firstCells.add(rows.cell(row, 1));
        lastFilled |= rows.filledWidth(row) > names;
      }
    }
    if (!allDiffer || !lastFilled) {
      // Between blanks, the further word is more likely part of a value.
      return rows.isBetweenBlanks() ? Unnamed.OPEN : Unnamed.LAST;
    }
    if (namesMatter) {
      throw question.twoReadings(
          input.name
              + " has "
              + Sizes.amount(names, "name")
              + " in its header and "
              + body.usual()
              + " fields in its rows; unless a value holds the separator,"
              + " give --unnamed first if the header leaves out the first column, as R does, or --unnamed last");
    }
    return Unnamed.OPEN;
  }
}
