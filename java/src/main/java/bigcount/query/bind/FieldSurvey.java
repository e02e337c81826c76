package bigcount.query.bind;

import bigcount.base.Failure;
import bigcount.format.Column;
import bigcount.format.RecordFormat;
import bigcount.query.Field;
import bigcount.query.KeySpec;
import bigcount.schema.JobSchema;
import bigcount.schema.JobTable;
import bigcount.schema.LogChoice;
import bigcount.schema.Reading;
import bigcount.schema.Schema;
import bigcount.schema.Schema.Depth;
import bigcount.schema.Syntax;
import bigcount.schema.TypeSniffer;
import bigcount.value.Type;
import bigcount.value.time.TimeStyle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives the fields that a job needs their one type, from the first rows of its first inputs. Which
 * those are changes none of the types.
 */
public final class FieldSurvey {
  private static final int FEW_ROWS = 50;

  /** By the fields of their columns, which count together over all inputs. */
  private final Map<String, TypeSniffer> sniffers = new LinkedHashMap<>();

  private final Map<String, Type> statedTypes = new HashMap<>();

  /** What all columns show in so many rows. */
  private final Map<Integer, TypeSniffer> allColumns = new HashMap<>();

  private final List<Binding> inputs;
  private final boolean ordersKeys;
  private final boolean everyField;

  /** Each field of a --type, and whether some input has it. */
  private final Map<String, Boolean> stated = new LinkedHashMap<>();

  /**
   * @param ordersKeys whether the keys need types, as they do not where they are only told apart
   * @param everyField whether the fields that nobody asked for do
   */
  public FieldSurvey(List<Binding> inputs, boolean ordersKeys, boolean everyField) {
    this.inputs = inputs;
    this.ordersKeys = ordersKeys || everyField;
    this.everyField = everyField;
  }

  /**
   * Whether an input's first rows have a say in the job's schema. Whole lines as keys need none.
   */
  public static boolean needsToSee(Reading stated, KeySpec spec) {
    boolean wholeLines = Binder.depthOf(spec) == Depth.LINES && spec.isWholeRecord();
    return !wholeLines || spec.fields().size() > 1 || !stated.types().isEmpty();
  }

  /** {@code table} is null unless the inputs show one. */
  public JobSchema schema(JobTable table) {
    boolean tables = false;
    int separator = RecordFormat.NO_SEPARATOR;
    List<String> remarks = new ArrayList<>();
    for (Binding input : inputs) {
      Schema schema = input.schema();
      add(input);
      tables |= schema.isTable();
      separator = separator == ';' ? separator : schema.format.separator();
      remarks.addAll(schema.remarks);
      boolean hasWords = input.spec().others().every() && schema.form.syntax() == Syntax.BLANKS;
      if (hasWords && input == inputs.get(0)) {
        remarks.add(LogChoice.hint(schema.input));
      }
    }
    for (String field : stated.keySet()) {
      if (!stated.get(field)) {
        String problem = "--type names the field '" + field + "', which no input has";
        throw new Failure(problem + "; --explain lists the fields");
      }
    }
    List<Column> fields = new ArrayList<>();
    for (String field : sniffers.keySet()) {
      TypeSniffer own = sniffers.get(field);
      int rows = own.isInDoubt() ? FirstValues.ALL_ROWS : FEW_ROWS;
      TypeSniffer others =
          own.needsOthers(tables) ? allColumns.computeIfAbsent(rows, this::sniffAll) : own;
      Column column =
          new Column(field, field, 0, List.of())
              .withNumbers(own.numbers(tables ? others : own, separator))
              .withTimes(TimeStyle.OPEN.withOrder(own.order(others)));
      Type type = statedTypes.get(field);
      fields.add(type == null ? column.withType(own.type()) : column.withStatedType(type));
      if (type == null && own.isMixed() && inputs.get(0).spec().others().times().contains(field)) {
        String why = "since it has text among other values; --type overrules that";
        remarks.add("field " + field + " is in byte order, " + why);
      }
    }
    return Operands.settle(new JobSchema(table, fields, remarks), inputs);
  }

  private TypeSniffer sniffAll(int rows) {
    TypeSniffer all = new TypeSniffer(TimeStyle.OPEN);
    for (Binding input : inputs) {
      List<Column> columns = input.schema().columns();
      columns = columns.subList(0, Math.min(columns.size(), FirstValues.MOST_FIELDS));
      all.addAll(new FirstValues(input.schema(), new HashMap<>(), rows).sniff(columns).values());
    }
    return all;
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
      Column written = Columns.asWritten(column);
      boolean onlyKey = plainKeys.remove(column.field()) && written.steps().equals(column.steps());
      if (needsAll || !onlyKey && written.type() == Type.OPEN) {
        wanted.put(column.field(), written);
      }
    }
    List<Column> columns = new ArrayList<>(wanted.values());
    FirstValues values = new FirstValues(schema, sniffers, FirstValues.ALL_ROWS);
    values.sniff(columns);
    if (everyField || spec.others().every()) {
      List<Column> others = input.everyColumn();
      others.replaceAll(column -> column.asField(schema.keyOf(column), List.of()));
      values.sniff(others);
      columns.addAll(others);
    }
    for (Reading.StatedType type : types) {
      Field field = spec.made().resolve(type.field());
      boolean has = Columns.has(field, schema);

      stated.merge(type.field(), has || schema.isEmpty(), Boolean::logicalOr);
      if (has) {
        overrule(Columns.of(List.of(field), schema).get(0), type.type(), columns, schema);
      }
    }
  }

  /** The field of a --type may be spelled in another way than the wanted one. */
  private void overrule(Column field, Type type, List<Column> columns, Schema schema) {
    if (!Columns.asWritten(field).steps().equals(field.steps())) {
      throw new Failure("--type cannot change what a step gives, as in '" + field.field() + "'");
    }
    if (schema.hasMembers() && field.steps().isEmpty()) {
      statedTypes.put(schema.keyOf(field), type);
      sniffers.putIfAbsent(schema.keyOf(field), new TypeSniffer(TimeStyle.OPEN));
    }
    int behindLast = schema.format.heldWidth() + 1;
    for (Column column : columns) {
      int apart = Math.abs(column.number() - field.number());
      boolean samePlace = apart == 0 || apart == behindLast && column.number() * field.number() < 0;
      boolean same = schema.hasMembers() ? column.name().equals(field.name()) : samePlace;
      if (same && column.steps().equals(field.steps())) {
        statedTypes.put(column.field(), type);
      }
    }
  }
}
