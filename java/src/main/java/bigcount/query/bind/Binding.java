package bigcount.query.bind;

import bigcount.format.Column;
import bigcount.format.Layout;
import bigcount.format.ListFormat;
import bigcount.format.NamedFields;
import bigcount.format.RecordFormat;
import bigcount.format.json.JsonFormat;
import bigcount.query.Evaluator;
import bigcount.query.Field;
import bigcount.query.KeySpec;
import bigcount.query.Let;
import bigcount.query.OtherFields;
import bigcount.query.step.Steps;
import bigcount.schema.Explanation;
import bigcount.schema.Form;
import bigcount.schema.InputStart;
import bigcount.schema.JobSchema;
import bigcount.schema.JobTable;
import bigcount.schema.Schema;
import bigcount.schema.TypeSniffer;
import bigcount.value.Type;
import bigcount.value.key.KeyShape.Origin;
import bigcount.value.number.NumberStyle;
import bigcount.value.time.TimeStyle;
import bigcount.value.time.TimeStyle.DateOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a job wants of one input, bound to the input's schema. */
public record Binding(Schema schema, KeySpec spec) {
  /** {@code job} is null unless the job's inputs show a table. */
  public static Binding of(InputStart input, KeySpec spec, JobTable job) {
    return new Binding(new Binder(spec, job).schemaOf(input), spec);
  }

  List<Column> everyColumn() {
    List<Column> columns = schema.columns();
    if (spec.others().every()) {
      OtherFields.checkCount(columns.size());
    }
    return columns.subList(0, Math.min(columns.size(), OtherFields.MOST));
  }

  private List<Column> everyColumn(JobSchema job) {
    List<Column> columns = everyColumn();
    columns.replaceAll(column -> job.typed(schema, column, schema.keyOf(column)));
    return columns;
  }

  public Layout layout(JobSchema job) {
    List<Column> columns = wanted(job);
    schema.check(columns);
    int asked = columns.size();
    boolean decodes = false;
    for (Column column : columns) {
      decodes |= Steps.decode(column.steps()) && spec.countedFields().contains(column.field());
    }
    RecordFormat format = schema.format;
    if (format instanceof ListFormat list) {
      format = new ListFormat(list.separator(), spec.filters().onText());
    }
    Origin origin = format.quotesFields() || decodes ? Origin.QUOTED_FIELD : Origin.PLAIN;
    if (spec.isWholeRecord() && !spec.shape().isGrouped()) {
      origin = format.quotesLineEnds() || format.joinsLines() ? Origin.QUOTED_RECORD : Origin.PLAIN;
    }
    boolean every = spec.others().every();
    // The names in JSON and logfmt are found record by record.
    columns.addAll(every && !schema.hasMembers() ? everyColumn(job) : List.of());
    if (every && schema.isTable() && format.heldWidth() == 0) {
      Column beyond = schema.column(OtherFields.BEYOND_LAST, columns.size() - asked + 1);
      columns.add(job.typed(schema, beyond, null));
    }
    boolean sums = schema.isTable() && !every && spec.readsNumbersFromFields();
    boolean doubtsLastRow = sums && schema.input.stated.footer() != 0;
    List<Column> members = every ? members(job) : List.of();
    return new Layout(
        schema.wrap(format), schema.preamble, columns, asked, members, origin, doubtsLastRow);
  }

  Column typed(Field field, JobSchema job) {
    return typed(Columns.of(List.of(field), schema).get(0), job);
  }

  private Column typed(Column column, JobSchema job) {
    Let let = Let.behind(column.steps(), spec.made().lets());
    return let == null
        ? job.typed(schema, Columns.asWritten(column), column.field()).withSteps(column.steps())
        : column.withType(
            Evaluator.typeOf(let.formula(), field -> typed(spec.made().resolve(field), job)));
  }

  /** The columns of the query's fields, and then those of its {@link Operands}. */
  private List<Column> wanted(JobSchema job) {
    List<Field> fields = spec.fields();
    fields.addAll(Operands.settled(spec, schema, job));
    // The point of a JSON number is rewritten for a decimal comma, which a key must not show.
    boolean rewrites =
        schema.format instanceof JsonFormat && schema.input.stated.numbers() == NumberStyle.COMMA;
    List<Column> columns = new ArrayList<>();
    for (Column column : Columns.of(fields, schema)) {
      Column typed = typed(column, job);
      boolean asText = rewrites && !isReadAsNumber(column.name());
      columns.add(asText ? typed.withNumbers(NumberStyle.LIKELY_POINT) : typed);
    }
    return columns;
  }

  private boolean isReadAsNumber(String member) {
    return spec.fields().stream()
            .anyMatch(field -> field.name().equals(member) && spec.readsNumber(field))
        || spec.tests().stream()
            .anyMatch(test -> test.field().equals(member) && !test.operator().takesPattern());
  }

  /** See {@link Layout#members}. */
  private List<Column> members(JobSchema job) {
    List<Column> members =
        new ArrayList<>(List.of(job.typed(schema, new Column("", "", 1, List.of()), null)));
    for (Column field : schema.hasMembers() ? job.fields() : List.<Column>of()) {
      if (field.field().startsWith("\0")) {
        String name = field.field().substring(1);
        members.add(job.typed(schema, new Column(name, name, 1, List.of()), field.field()));
      }
    }
    return members;
  }

  /** Adds the input to what --explain prints. */
  public void explain(JobSchema job, Explanation explanation) {
    List<Column> all = everyColumn(job);
    Map<String, TypeSniffer> values =
        new FirstValues(schema, new HashMap<>(), FirstValues.ALL_ROWS).sniff(all);
    for (Let let : spec.made().lets()) {
      if (spec.fields().contains(spec.made().resolve(let.name()))) {
        Type type = typed(spec.made().resolve(let.name()), job).type();
        all.add(new Column(let.typed(), "", 0, List.of()).withType(type));
        values.put(let.typed(), new TypeSniffer(TimeStyle.OPEN));
      }
    }
    explanation.add(schema, all, values);
    Set<String> marks = new HashSet<>();
    Set<String> orders = new HashSet<>();
    Set<String> options = new LinkedHashSet<>();
    Layout layout = layout(job);
    List<Column> columns = new ArrayList<>(layout.columns());
    columns.subList(spec.fields().size(), layout.asked()).clear();
    for (Column column : columns) {
      boolean every = spec.others().every();
      boolean numeric =
          every || spec.others().times().contains(column.field())
              ? column.type() == Type.NUMBER
              : spec.readsNumber(spec.made().resolve(column.field()));
      if (numeric && column.numbers() != NumberStyle.BARE) {
        boolean open = column.numbers() == NumberStyle.UNSURE;
        marks.add(open ? "" : "--decimal " + column.numbers().decimalMark);
      }
      if (column.times().order() != DateOrder.OPEN && column.times().format().isEmpty()) {
        orders.add("--date-order " + Explanation.word(column.times().order()));
      }
      // A stated type would take keys out of byte order.
      boolean byMoment = spec.rows() == KeySpec.Rows.SORTED && column.type() == Type.TIME;
      boolean inByteOrder = spec.shape().keys().contains(column.field()) && !byMoment;
      boolean sniffed = column.steps().isEmpty() && !(schema.format instanceof NamedFields);
      if (sniffed && !every && !inByteOrder && column.type() != Type.OPEN) {
        options.add(
            "--type " + Form.shellWord(column.field() + "=" + Explanation.word(column.type())));
      }
    }
    // These two options hold for all columns, so they are given only where those agree.
    options.addAll(marks.size() == 1 && !marks.contains("") ? marks : Set.of());
    options.addAll(orders.size() == 1 ? orders : Set.of());
    explanation.addOptions(schema, spec.isWholeRecord(), List.copyOf(options));
  }
}
