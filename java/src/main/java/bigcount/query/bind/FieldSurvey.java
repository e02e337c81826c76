package bigcount.query.bind;

import bigcount.base.Failure;
import bigcount.format.Column;
import bigcount.query.Field;
import bigcount.query.KeySpec;
import bigcount.query.step.Steps;
import bigcount.schema.JobSchema;
import bigcount.schema.JobTable;
import bigcount.schema.Reading;
import bigcount.schema.Schema;
import bigcount.schema.Schema.Depth;
import bigcount.schema.TypeSurvey;
import bigcount.value.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Shows the sniffer the fields whose types a job needs. Which those are changes none of the types.
 */
public final class FieldSurvey {
  private final TypeSurvey survey = new TypeSurvey(new FirstValues());
  private final boolean ordersKeys;
  private final boolean everyField;

  /** Each field of a --type, and whether some input has it. */
  private final Map<String, Boolean> stated = new LinkedHashMap<>();

  /**
   * @param ordersKeys whether the keys need types, as they do not where they are only told apart
   * @param everyField whether the fields that nobody asked for do
   */
  public FieldSurvey(boolean ordersKeys, boolean everyField) {
    this.ordersKeys = ordersKeys;
    this.everyField = everyField;
  }

  /**
   * Whether an input's first rows have a say in the job's schema. Whole lines as keys need none.
   */
  public static boolean needsToSee(Reading stated, KeySpec spec) {
    return Binder.depthOf(spec) != Depth.LINES
        || !spec.isWholeRecord()
        || spec.fields().size() > 1
        || !stated.types().isEmpty();
  }

  /** {@code table} is null unless the inputs show one. */
  public JobSchema of(List<Binding> inputs, JobTable table) {
    for (Binding input : inputs) {
      add(input);
    }
    for (Map.Entry<String, Boolean> field : stated.entrySet()) {
      String problem = "--type names the field '" + field.getKey() + "', which no input has";
      if (!field.getValue()) {
        throw new Failure(problem + "; --explain lists the fields");
      }
    }
    List<String> ordered = inputs.isEmpty() ? List.of() : inputs.get(0).spec().others().times();
    return Operands.settle(survey.finish(table, ordered), inputs);
  }

  private void add(Binding input) {
    Schema schema = input.schema();
    KeySpec spec = input.spec();
    List<Field> fields = spec.fields();
    List<Field> operands = Operands.named(spec, schema);
    fields.addAll(operands);
    List<Reading.StatedType> types = schema.input.stated.types();
    boolean needsAll = !operands.isEmpty() || !types.isEmpty();
    Map<String, Column> wanted = new LinkedHashMap<>();
    List<String> plainKeys =
        new ArrayList<>(ordersKeys || spec.shape().numeric() ? List.of() : spec.shape().keys());
    for (Column column : Columns.of(fields, schema)) {
      // A key that is used once more comes up a second time.
      boolean onlyKey =
          plainKeys.remove(column.field())
              && Steps.keepingText(column.steps()).equals(column.steps());
      Column written = Columns.asWritten(column);
      if (needsAll || !onlyKey && written.type() == Type.OPEN) {
        wanted.put(column.field(), written);
      }
    }
    List<Column> others = new ArrayList<>();
    for (Column column :
        everyField || spec.others().every() ? input.everyColumn() : List.<Column>of()) {
      others.add(column.asField(schema.keyOf(column), List.of()));
    }
    survey.add(schema, new ArrayList<>(wanted.values()), others);
    others.addAll(wanted.values());
    for (Reading.StatedType type : types) {
      Field field = spec.captures().resolve(type.field());
      boolean has = Columns.has(field, schema);
      boolean empty = schema.preamble.bytes().length == schema.input.head.size();
      stated.merge(type.field(), has || empty, Boolean::logicalOr);
      if (has) {
        overrule(Columns.of(List.of(field), schema).get(0), type.type(), others, schema);
      }
    }
  }

  /** The field of a --type may be spelled in another way than the wanted one. */
  private void overrule(Column field, Type type, List<Column> columns, Schema schema) {
    if (!Columns.asWritten(field).steps().equals(field.steps())) {
      throw new Failure("--type cannot change what a step gives, as in '" + field.field() + "'");
    }
    if (schema.hasMembers() && field.steps().isEmpty()) {
      survey.overrule(schema.keyOf(field), type);
    }
    int behindLast = schema.format.heldWidth() + 1;
    for (Column column : columns) {
      int apart = Math.abs(column.number() - field.number());
      boolean samePlace = apart == 0 || apart == behindLast && column.number() * field.number() < 0;
      boolean same = schema.hasMembers() ? column.name().equals(field.name()) : samePlace;
      if (same && column.steps().equals(field.steps())) {
        survey.overrule(column.field(), type);
      }
    }
  }
}
