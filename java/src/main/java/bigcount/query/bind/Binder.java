package bigcount.query.bind;

import bigcount.base.Failure;
import bigcount.format.ColumnNames;
import bigcount.query.Field;
import bigcount.query.KeySpec;
import bigcount.query.NameHint;
import bigcount.schema.Doubt;
import bigcount.schema.Form;
import bigcount.schema.HeaderChoice;
import bigcount.schema.HeaderRow;
import bigcount.schema.InputStart;
import bigcount.schema.JobTable;
import bigcount.schema.Schema;
import bigcount.schema.Schema.Depth;
import bigcount.schema.Sniffer;
import bigcount.schema.Syntax;
import bigcount.schema.Table;
import bigcount.schema.TableChoice;
import bigcount.schema.UnknownName;
import bigcount.value.key.KeyShape;
import java.util.List;

/**
 * Takes the schema in which a query can be asked of an input, and refuses where the query uses a
 * part of it that is open. The query never changes how a field is read; a name only says that there
 * is a header.
 */
final class Binder {
  private final KeySpec spec;
  private final JobTable job;
  private final List<Field> fields;
  private final List<Field> names;

  /** To ask for every field is to ask for their names. */
  private final boolean every;

  private final Depth depth;

  /** {@code job} is null unless the job's inputs show a table. */
  Binder(KeySpec spec, JobTable job) {
    this.spec = spec;
    this.job = job;
    fields = spec.fields();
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
    boolean borrows = formOfA != null && formOfA.syntax() != Syntax.LIST;
    if (!borrows || names.isEmpty() && !input.startsWithCellsOf(formOfA)) {
      return bind(input);
    }
    Failure refusal = null;
    try {
      Schema own = bind(input);
      if (own.form.syntax() != Syntax.BLANKS || !names.isEmpty()) {
        return own;
      }
    } catch (Failure byItself) {
      refusal = byItself;
    }
    try {
      Schema likeA = bind(input.withForm(formOfA));
      Columns.of(fields, likeA);
      return likeA;
    } catch (Failure norLikeA) {
      throw refusal == null ? norLikeA : refusal;
    }
  }

  private Schema bind(InputStart input) {
    Sniffer sniffer = new Sniffer(input, job);
    Schema schema = asStated(sniffer);
    schema = schema == null && depth == Depth.CELLS ? byNames(sniffer, input) : schema;
    schema = schema == null ? byPosition(sniffer) : schema;
    for (Doubt doubt : schema.doubts) {
      if (uses(doubt.part(), schema)) {
        throw input.twoReadings(doubt.message());
      }
    }
    return schema;
  }

  private boolean uses(Doubt.Part part, Schema schema) {
    boolean writesRows =
        spec.rows() != KeySpec.Rows.UNUSED && spec.rows() != KeySpec.Rows.LOOKED_UP;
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
    Form stated = sniffer.statedFormat();
    Schema schema = stated == null ? null : sniffer.schema(stated, depth, false);
    if (schema != null && stated.logFormat() != null && !showsAll(schema)) {
      for (Form form : schema.input.log().otherForms()) {
        Schema other = sniffer.schema(form, depth, false);
        if (showsAll(other)) {
          return other;
        }
      }
    }
    return schema;
  }

  private boolean showsAll(Schema schema) {
    boolean showsAll = true;
    for (Field name : names) {
      showsAll &= schema.shows(name.name());
    }
    return showsAll;
  }

  /** Null if no name is asked for, or if the input is empty. */
  private Schema byNames(Sniffer sniffer, InputStart input) {
    Form lines = every || !names.isEmpty() ? sniffer.selfDescribing() : null;
    boolean mayName = false;
    for (Field field : fields) {
      // A number that fits every table with any cell in it, such as 1, is never a name.
      mayName |= field.mayBeName(2);
    }
    HeaderRow header = mayName ? sniffer.header(spec::isAnsweredBy, lines) : null;
    if (header != null) {
      // Without the names, the same numbered field could be another.
      refuseDifference(header.table(), sniffer.tables.likeliest(false), header.names());
      return header.schema(Depth.NAMES);
    }

    for (Field field : names) {
      sniffer.refuseNameInsideDocker(field.name());
    }
    if (lines == null && !names.isEmpty()) {
      lines = sniffer.withMember(names.get(0).name());
      if (lines == null && !sniffer.isEmpty()) {
        throw unknownName(sniffer, input);
      }
    }
    return lines == null ? null : sniffer.schema(lines, depth, false);
  }

  private Failure unknownName(Sniffer sniffer, InputStart input) {
    if (sniffer.tables == null) {
      return new Failure(
          "the lines inside %s are not read as JSON or logfmt, and so have no field '%s'; for a log add --log, or give the fields by number"
              .formatted(input.name, names.get(0).name()));
    }
    HeaderRow nearest = sniffer.tables.nearestHeader();
    ColumnNames known = nearest.names();
    List<String> unknown =
        names.stream().filter(field -> !field.isIn(known)).map(Field::name).distinct().toList();
    unknown.forEach(name -> NameHint.refuseUnknownStep(name, known.names()));
    String hint = unknown.isEmpty() ? "" : NameHint.of(unknown.get(0), known.names());
    return new Failure(UnknownName.message(nearest, unknown, hint));
  }

  private Schema byPosition(Sniffer sniffer) {
    TableChoice tables = sniffer.tables;
    if (tables == null || depth == Depth.LINES) {
      boolean numbers = spec.countsAsNumber(KeyShape.WHOLE_RECORD);
      return sniffer.schema(sniffer.lines(depth), depth, numbers);
    }
    Table table = tables.likeliest(depth == Depth.CELLS && !every);
    refuseDifference(table, tables.rivalOf(table), ColumnNames.NONE);
    Schema schema;
    if (depth == Depth.RECORDS && tables.areLines(table)) {
      schema = sniffer.schema(Form.of(Syntax.LINES), depth, false);
    } else {
      HeaderChoice choice = tables.headerChoice(table);
      HeaderRow open = choice.open();
      boolean headed = open != null && (every || needsHeader(open));
      schema = headed ? open.schema(depth) : choice.schema(depth);
    }
    schema.doubts.addAll(0, tables.doubts(table));
    return schema;
  }

  /** As data, the row would have a word where a number is due, so only one reading fits. */
  private boolean needsHeader(HeaderRow row) {
    for (Field field : fields) {
      boolean numeric =
          spec.countsAsNumber(field.typed()) || spec.others().numbers().contains(field.typed());
      if (numeric && isPosition(field) && row.hasWordAboveNumbers(field.number())) {
        return true;
      }
    }
    return false;
  }

  private static boolean isPosition(Field field) {
    return field.isNumbered() && !field.isWholeRecord();
  }

  private void refuseDifference(Table table, Table other, ColumnNames header) {
    for (Field field : other == null || other == table ? List.<Field>of() : fields) {
      if (isPosition(field) && !field.isIn(header)) {
        table.refuseDifference(other, field.number());
      }
    }
  }
}
