package bigcount.schema;

import static bigcount.schema.HeaderRows.NONE;

import bigcount.schema.Doubt.Part;
import bigcount.schema.Reading.Header;
import bigcount.schema.Reading.Unnamed;
import bigcount.schema.Schema.Depth;
import java.util.ArrayList;
import java.util.List;

/** Chooses a table's header among the rows that may be one, and says what it could not tell. */
public final class HeaderChoice {
  private final Table table;
  private final InputStart input;
  private final HeaderRows found;
  private final List<Integer> candidates;

  /** Those of the candidates that are as likely to be data, from the top down. */
  private final List<Integer> undecided;

  /** Null unless other inputs show such a table. */
  private final JobTable job;

  /** False for lines that are merely cut, which have no header unless one is named. */
  private final boolean isCsvOrTsv;

  HeaderChoice(Table table, JobTable job) {
    this.table = table;
    this.job = job;
    input = table.input;
    found = table.headers();
    candidates = found.candidates(input.stated);
    undecided = new ArrayList<>(found.undecided);
    undecided.retainAll(candidates);
    int separator = table.separator();
    isCsvOrTsv =
        input.isDeclaredTable()
            ? !table.rows.isBetweenBlanks()
            : InputStart.isUsual(separator) && (job != null || input.table(separator).isEvident());
  }

  /** The table with the header that its cells, the user or the job's other inputs show. */
  public Schema schema(Depth depth) {
    int header = input.stated.header() == Header.PRESENT ? stated() : shown();
    Schema schema = header == NONE ? headless(depth) : new HeaderRow(table, header).schema(depth);
    HeaderRow open = isCsvOrTsv ? open() : null;
    boolean guessed =
        header != NONE && header == found.sure && input.stated.header() == Header.OPEN;
    // In a later part of a table, a row with a word among the numbers looks just like a header.
    if (open != null || guessed && isUnlikeOthers(header)) {
      int row = open == null ? header : open.row();
      boolean isCsv = table.form().syntax() == Syntax.CSV || input.isNamed(".tsv");
      Part part = open == null || isCsv && !isUnlikeOthers(row) ? Part.DATA : Part.TOP_ROW;
      schema.doubt(
          part, table.quote(row) + " may be a header or data; give --header or --no-header");
    }
    return schema;
  }

  /** With no header, only comments stand above the data. */
  private Schema headless(Depth depth) {
    int top = table.rows.linesAbove(found.first > table.rows.nextFilled(0) ? found.first : 0);
    return new Schema(input, table.form(), top, input.stated.headerRows(), Unnamed.OPEN, depth);
  }

  /** Whether the job's other parts speak against a row's being a header. */
  private boolean isUnlikeOthers(int row) {
    if (job == null || input.place.role() != Place.Role.PART || isThatOfJob(row)) {
      return false;
    }
    return job.startsWithData()
        || !job.header().names().isEmpty() && !job.header().sharesAnyWith(table.rows.names(row));
  }

  private boolean isThatOfJob(int row) {
    return job != null && table.rows.names(row).areThoseOf(job.header());
  }

  private int shown() {
    for (int row : candidates) {
      if (isThatOfJob(row) || row == found.sure && isCsvOrTsv) {
        return row;
      }
    }
    return candidates.contains(found.comment) && undecided.isEmpty() ? found.comment : NONE;
  }

  /** Null unless no header is shown, and some row is as likely to be one as to be data. */
  public HeaderRow open() {
    if (input.stated.header() != Header.OPEN || shown() != NONE) {
      return null;
    }
    int row =
        candidates.contains(found.sure)
            ? found.sure
            : isCsvOrTsv ? found.lastUnlessData(undecided) : NONE;
    return row == NONE ? null : new HeaderRow(table, row);
  }

  /** Where the user says that there is a header, but not where. */
  private int stated() {
    if (candidates.size() < 2) {
      return candidates.isEmpty() ? NONE : candidates.get(0);
    }
    if (undecided.isEmpty() || !isCsvOrTsv && found.comment == NONE) {
      return found.comment == NONE ? found.first : found.comment;
    }
    int upper = table.rows.linesAbove(found.comment == NONE ? undecided.get(0) : found.comment);
    int lower = table.rows.linesAbove(undecided.get(isCsvOrTsv ? undecided.size() - 1 : 0));
    if (upper == lower) {
      return undecided.get(0);
    }
    String first =
        found.comment == NONE ? "--skip-lines " + upper : "--no-header in place of --header";
    throw input.twoReadings(
        "%s: its header may be line %s or line %s; for the first give %s, and for the second --skip-lines %s"
            .formatted(input.name, upper + 1, lower + 1, first, lower));
  }
}
