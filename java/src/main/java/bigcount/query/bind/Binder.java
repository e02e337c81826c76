package bigcount.query.bind;

import bigcount.base.Failure;
import bigcount.format.ColumnNames;
import bigcount.query.Field;
import bigcount.query.KeySpec;
import bigcount.query.NameHint;
import bigcount.schema.Doubt;
import bigcount.schema.Form;
import bigcount.schema.HeaderRow;
import bigcount.schema.InputStart;
import bigcount.schema.JobTable;
import bigcount.schema.Reading;
import bigcount.schema.Schema;
import bigcount.schema.Schema.Depth;
import bigcount.schema.Sniffer;
import bigcount.schema.Syntax;
import bigcount.schema.Table;
import bigcount.schema.UnknownName;
import bigcount.value.key.KeyShape;
import java.util.ArrayList;
import java.util.List;

/**
 * Takes the schema in which a query can be asked of an input, and refuses where the query uses a
 * part of it that is open. The query never changes how a field is read; a name only says that there
 * is a header.
 */
final class Binder {
  private final KeySpec spec;
  private final JobTable job;
  private final List<Field> names;

  /** To ask for every field is to ask for their names. */
  private final boolean every;

  private final Depth depth;

  /** {@code job} is null unless the job's inputs show a table. */
  Binder(KeySpec spec, JobTable job) {
    this.spec = spec;
    this.job = job;
    names = spec.names();
    every = spec.others().every();
    depth = depthOf(spec);
  }

  /** A whole record that is a number has neither cells nor a header. */
  static Depth depthOf(KeySpec spec) {
    boolean records = spec.rows() != KeySpec.Rows.UNUSED && !spec.shape().numeric();
    return spec.wantsFields() ? Depth.CELLS : records ? Depth.RECORDS : Depth.LINES;
  }

  /**
   * B's own name and rows decide. The form that was stated for A serves only where they tell
   * nothing.
   */
  Schema schemaOf(InputStart input) {
    Form formOfA = input.place.formOfA();
    if (formOfA == null
        || names.isEmpty() && !input.startsWithCellsOf(formOfA)
        || formOfA.syntax() == Syntax.LIST) {
      return bind(input);
    }
    Failure refusal = null;
    try {
      Schema own = bind(input);
      if (own.reading.form().syntax() != Syntax.BLANKS || !names.isEmpty()) {
        return own;
      }
    } catch (Failure byItself) {
      refusal = byItself;
    }
    try {
      Schema likeA = bind(input.withForm(formOfA));
      Columns.of(spec.fields(), likeA);
      return likeA;
    } catch (Failure norLikeA) {
      throw refusal == null ? norLikeA : refusal;
    }
  }

  private Schema bind(InputStart input) {
    Sniffer sniffer = new Sniffer(input, job);
    Schema schema = asStated(sniffer);
    schema = schema == null && depth == Depth.CELLS ? byNames(sniffer, input) : schema;
    schema = schema == null ? byPosition(sniffer, input) : schema;
    for (Doubt doubt : schema.doubts) {
      if (uses(doubt.part(), schema)) {
        throw input.twoReadings(doubt.message());
      }
    }
    return schema;
  }

  private boolean uses(Doubt.Part part, Schema schema) {
    // The records of B are only looked up, and are never written.
    boolean writesRows =
        spec.rows() != KeySpec.Rows.UNUSED
            && (spec.rows() != KeySpec.Rows.MATCHED || schema.input.place.number() == 0);
    return switch (part) {
      case RECORDS -> spec.rows() != KeySpec.Rows.UNUSED;
      case CELLS -> depth == Depth.CELLS;
      case DATA -> depth == Depth.CELLS || writesRows;
      case TOP_ROW -> writesRows && spec.rows() != KeySpec.Rows.CHOSEN;
      case TYPES -> !spec.others().times().isEmpty();
      case NAMES -> every || schema.depth == Depth.NAMES;
    };
  }

  /**
   * Of the logs that an input may be, the first that has the fields. Null if no format is stated.
   */
  private Schema asStated(Sniffer sniffer) {
    Schema first = null;
    for (Reading reading : sniffer.statedFormats()) {
      Schema schema = sniffer.schema(reading, depth, false);
      boolean hasAll = true;
      for (Field name : names) {
        hasAll &= schema.hasMembers() || schema.shows(name.name());
      }
      if (hasAll) {
        return schema;
      }
      first = first == null ? schema : first;
    }
    return first;
  }

  /** Null if no name is asked for, or if the input is empty. */
  private Schema byNames(Sniffer sniffer, InputStart input) {
    Reading lines = every || !names.isEmpty() ? sniffer.selfDescribing() : null;
    boolean mayName = false;
    for (Field field : spec.fields()) {
      // A number that fits every table with any cell in it, such as 1, is never a name.
      mayName |= field.mayBeName(2);
    }
    HeaderRow header = null;
    for (HeaderRow row : mayName ? sniffer.headers(lines) : List.<HeaderRow>of()) {
      if (spec.isAnsweredBy(row.names())) {
        header = header == null ? row : header;
        if (header.table().isRivalOf(row.table())) {
          throw input.twoReadings(header.table().eitherSeparator(row.table(), input.name));
        }
      }
    }
    if (header != null) {
      // Without the names, the same numbered field could be another.
      refuseDifference(sniffer, header.table(), sniffer.table(false), header.names());
      return sniffer.schema(header, Depth.NAMES);
    }
    if (names.isEmpty()) {
      return lines == null ? null : sniffer.schema(lines, depth, false);
    }
    for (Field field : names) {
      if (sniffer.isInsideDocker(field.name())) {
        throw new Failure(
            input.name
                + " is Docker's json-file, and only the lines inside have the field '"
                + field.name()
                + "'; add --unwrap");
      }
    }
    lines = lines == null ? sniffer.withMember(names.get(0).name()) : lines;
    if (lines == null && !sniffer.isEmpty()) {
      throw unknownName(sniffer.unknownName());
    }
    return lines == null ? null : sniffer.schema(lines, depth, false);
  }

  private Failure unknownName(UnknownName refusal) {
    ColumnNames known = refusal.known();
    List<String> unknown = new ArrayList<>();
    for (Field field : names) {
      if (!field.isIn(known) && !unknown.contains(field.name())) {
        unknown.add(field.name());
      }
    }
    return refusal.failure(
        unknown, unknown.isEmpty() ? "" : NameHint.of(unknown.get(0), known.names()));
  }

  private Schema byPosition(Sniffer sniffer, InputStart input) {
    Table table = depth == Depth.LINES ? null : sniffer.table(depth == Depth.CELLS && !every);
    Form stated = input.stated.form();
    if (table == null
        || depth == Depth.RECORDS && stated.syntax() == Syntax.LINES && !stated.hasSeparator()) {
      return sniffer.lines(depth, spec.countsAsNumber(KeyShape.WHOLE_RECORD));
    }
    refuseDifference(sniffer, table, sniffer.rivalOf(table), ColumnNames.NONE);
    HeaderRow open = depth == Depth.CELLS ? sniffer.openHeader(table) : null;
    Schema schema = sniffer.schema(table, depth);
    if (open == null || !every && !needsHeader(open)) {
      return schema;
    }
    Schema headed = sniffer.schema(open, depth);
    for (Doubt doubt : schema.doubts) {
      if (doubt.part() == Doubt.Part.CELLS) {
        headed.doubts.add(0, doubt);
      }
    }
    return headed;
  }

  /** As data, the row would have a word where a number is due, so only one reading fits. */
  private boolean needsHeader(HeaderRow row) {
    for (Field field : spec.fields()) {
      boolean numeric =
          spec.countsAsNumber(field.typed()) || spec.others().numbers().contains(field.typed());
      if (numeric
          && field.isNumbered()
          && !field.isWholeRecord()
          && row.hasWordAboveNumbers(field.number())) {
        return true;
      }
    }
    return false;
  }

  private void refuseDifference(Sniffer sniffer, Table table, Table other, ColumnNames header) {
    for (Field field : other == null || other == table ? List.<Field>of() : spec.fields()) {
      if (field.isNumbered() && !field.isWholeRecord() && !field.isIn(header)) {
        sniffer.refuseDifference(table, other, field.number());
      }
    }
  }
}
