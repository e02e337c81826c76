package bigcount.query.bind;

import bigcount.base.Failure;
import bigcount.format.Column;
import bigcount.query.Comparison;
import bigcount.query.Condition;
import bigcount.query.Field;
import bigcount.query.KeySpec;
import bigcount.query.StepChain;
import bigcount.query.step.Steps;
import bigcount.schema.JobSchema;
import bigcount.schema.Schema;
import bigcount.value.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Decides for a whole job which bare words on the right of its tests are fields. The job's schema
 * has the type of each that is, under the test's own text.
 */
final class Operands {
  private Operands() {}

  /** The fields that the words name in an input, whether or not they are meant so. */
  static List<Field> named(KeySpec spec, Schema schema) {
    List<Field> fields = new ArrayList<>();
    for (Condition test : spec.tests()) {
      if (test.isBare() && isName(fieldOf(test, spec), schema)) {
        fields.add(fieldOf(test, spec));
      }
    }
    return fields;
  }

  private static Field fieldOf(Condition test, KeySpec spec) {
    Field field = spec.made().resolve(test.value().strip());
    return new Field(test.toString(), field.name(), field.quoted(), field.steps());
  }

  /** A number is never a position here, but a part of the whole record may have been captured. */
  private static boolean isName(Field field, Schema schema) {
    if (field.isNumbered()) {
      return field.isWholeRecord() ? Steps.makeField(field.steps()) : field.isIn(schema.header);
    }
    return schema.shows(field.among(schema::shows).name());
  }

  /** Those that the job has settled on. */
  static List<Field> settled(KeySpec spec, Schema schema, JobSchema job) {
    List<Field> fields = new ArrayList<>();
    for (Condition test : spec.tests()) {
      if (job.field(test.toString()) != null) {
        Field field = fieldOf(test, spec);
        if (!Columns.has(field, schema) && !schema.isEmpty()) {
          String problem =
              " has no field '" + field.name() + "', which the test '" + test + "' names";
          throw new Failure(schema.input.name + problem);
        }
        fields.add(field);
      }
    }
    return fields;
  }

  /**
   * Takes a job that has all the {@link #named} fields, and refuses the tests that are not clear.
   */
  static JobSchema settle(JobSchema job, List<Binding> inputs) {
    List<Column> fields = new ArrayList<>(job.fields());
    // The tests of a text, and whether the first rows of some input have the word as a value.
    Map<Condition, Boolean> shownAsText = new LinkedHashMap<>();
    for (Binding input : inputs) {
      for (Condition test : input.spec().tests()) {
        Column left = input.typed(input.spec().made().resolve(test.field()), job);
        Type type = StepChain.afterSteps(left).type();
        if (job.field(test.toString()) == null) {
          if (test.namedField() == null) {
            Comparison.of(test, left);
          }
        } else if (type == Type.TEXT || type == Type.OPEN && !test.operator().orders()) {
          FirstValues values = new FirstValues(input.schema(), Map.of(), FirstValues.ALL_ROWS);
          shownAsText.merge(test, values.show(left, test.value()), Boolean::logicalOr);
        } else if (Field.of(test.value().strip()).isNumbered()) {
          throw twoReadings(test, "a number", test.value().strip() + ".0");
        }
      }
    }
    for (Condition test : shownAsText.keySet()) {
      if (!shownAsText.get(test)) {
        throw twoReadings(test, "a text", '"' + test.value() + '"');
      }
      fields.remove(job.field(test.toString()));
    }
    return new JobSchema(job.table(), fields, job.remarks());
  }

  private static Failure twoReadings(Condition test, String kind, String spelling) {
    String word = test.value().strip();
    String start = test.field() + test.operator().sign;
    return new Failure(
        "in the test '%s', %s may be a field or %s; write '%s${%s}' or '%s%s'"
            .formatted(test, word, kind, start, word, start, spelling));
  }
}
