package bigcount.query.bind;

import bigcount.base.Failure;
import bigcount.format.Column;
import bigcount.format.NamedFields;
import bigcount.query.Field;
import bigcount.query.NameHint;
import bigcount.query.step.Steps;
import bigcount.schema.Schema;
import bigcount.value.Type;
import java.util.ArrayList;
import java.util.List;

/** Finds where the fields that the user names lie in a schema. */
final class Columns {
  private Columns() {}

  /** Fails if a log lacks one. A table with no rows has no names either, and any column will do. */
  static List<Column> of(List<Field> fields, Schema schema) {
    List<Column> columns = new ArrayList<>();
    List<String> members = new ArrayList<>();
    for (Field field : fields) {
      Field own = field.among(schema::shows);
      members.add(own.name());
      if (field.isWholeRecord()) {
        columns.add(field.numberedColumn());
      } else if (schema.hasMembers()) {
        columns.add(
            new Column(field.typed(), own.name(), members.indexOf(own.name()) + 1, own.steps()));
      } else if (schema.format instanceof NamedFields log) {
        Column column = log.column(own.name());
        if (column == null) {
          NameHint.refuseUnknownStep(own.name(), log.names());
          String known = String.join(", ", log.names()) + log.adviceOn(own.name());
          throw new Failure(
              "%s (read as %s) has no field '%s'; choose from %s"
                      .formatted(schema.input.name, log.description(), own.name(), known)
                  + NameHint.of(own.name(), log.names()));
        }
        columns.add(column.asField(field.typed(), own.steps()));
      } else if (field.isNumbered() && !field.isIn(schema.header)) {
        boolean plain = field.steps().isEmpty();
        columns.add(plain ? schema.column(field.typed(), field.number()) : field.numberedColumn());
      } else {
        columns.add(
            new Column(field.typed(), field.label(), numberOf(own.name(), schema), own.steps()));
      }
    }
    return columns;
  }

  private static int numberOf(String name, Schema schema) {
    List<String> names = schema.header.names();
    int first = schema.header.indexOf(name);
    int last = first < 0 ? first : names.lastIndexOf(names.get(first));
    if (last != first) {
      String advice = "choose one with --header and -f " + (first + 1) + " or -f " + (last + 1);
      throw new Failure(schema.input.name + " has two columns named '" + name + "'; " + advice);
    }
    return Math.max(first, 0) + 1;
  }

  /** Whether {@link #of} finds the field itself, or a record may yet have it. */
  static boolean has(Field field, Schema schema) {
    boolean placed = field.isNumbered() && !(schema.format instanceof NamedFields);
    boolean always = placed || field.isWholeRecord() || schema.hasMembers();
    return always || schema.shows(field.among(schema::shows).name());
  }

  /** Without the steps that compute something from the text, and those behind them. */
  static Column asWritten(Column column) {
    List<String> steps = Steps.keepingText(column.steps());
    // What a log knows of its field does not hold for a part of it.
    return steps.isEmpty() ? column.withSteps(steps) : column.withSteps(steps).withType(Type.OPEN);
  }
}
