package bigcount.schema;

import bigcount.base.Failure;
import bigcount.format.Column;
import bigcount.format.Layout;
import bigcount.query.Field;
import bigcount.query.step.Steps;
import bigcount.value.Type;
import bigcount.value.time.TimeStyle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gives each wanted field its one type for the job, from the first rows of the first inputs. */
final class TypeSurvey {
  /** So many fields are cut out at a time, and so many have a say in the styles of others. */
  private static final int MOST_FIELDS = 100;

  private static final int ROWS_OF_OTHER_COLUMNS = 50;

  private final List<LayoutMaker> inputs;

  /** By {@link LayoutMaker#keyOf} their columns. */
  private final Map<String, TypeSniffer> sniffers = new LinkedHashMap<>();

  private final Map<String, Type> stated = new HashMap<>();

  /** What all columns show in a few rows, and in all first rows; null until it is needed. */
  private final TypeSniffer[] allColumns = new TypeSniffer[2];

  private boolean tables;
  private boolean semicolons;

  TypeSurvey(List<LayoutMaker> inputs) {
    this.inputs = inputs;
    Set<String> unknown = new LinkedHashSet<>();
    for (LayoutMaker input : inputs) {
      tables |= input.reading.form().syntax().mayBeTable();
      semicolons |= input.reading.form().separator() == ';';
      for (Reading.StatedType type : input.reading.types()) {
        unknown.add(type.field());
      }
    }
    for (LayoutMaker input : inputs) {
      List<Field> fields = input.typedFields();
      sniff(input, fields, Integer.MAX_VALUE, sniffers);
      for (Reading.StatedType type : input.reading.types()) {
        if (overrule(input, fields, type)) {
          unknown.remove(type.field());
        }
      }
    }
    if (!unknown.isEmpty()) {
      throw new Failure(
          "--type names the field '" + unknown.iterator().next() + "', which the input lacks");
    }
  }

  /**
   * Returns whether the input has the field, which may be spelled in another way than the wanted.
   */
  private boolean overrule(LayoutMaker input, List<Field> fields, Reading.StatedType type) {
    Field field = input.spec.captures().resolve(type.field()).asWritten();
    if (!input.has(field)) {
      return false;
    }
    stated.put(type.field(), type.type());
    sniffers.putIfAbsent(type.field(), new TypeSniffer(TimeStyle.OPEN));
    for (Field wanted : fields) {
      List<Column> both = input.layout(List.of(field, wanted)).columns();
      if (both.get(0).number() == both.get(1).number() && field.steps().equals(wanted.steps())) {
        stated.put(input.keyOf(both.get(1)), type.type());
      }
    }
    return true;
  }

  /** A step may drop rows, so a field that has one is read alone. */
  private static void sniff(
      LayoutMaker input, List<Field> fields, int mostRows, Map<String, TypeSniffer> sniffers) {
    List<Field> plain = new ArrayList<>();
    for (Field field : fields) {
      if (field.steps().isEmpty()) {
        plain.add(field);
      } else if (!Steps.findItems(field.steps())) {
        sniff(input, input.layout(List.of(field)), mostRows, sniffers);
      }
    }
    for (int first = 0; first < plain.size(); first += MOST_FIELDS) {
      sniff(
          input,
          input.layout(plain.subList(first, Math.min(plain.size(), first + MOST_FIELDS))),
          mostRows,
          sniffers);
    }
  }

  private static void sniff(
      LayoutMaker input, Layout layout, int mostRows, Map<String, TypeSniffer> sniffers) {
    boolean wantsMore = true;
    for (int start = layout.bodyStart(); wantsMore && start < input.head.size(); ) {
      FieldSample sample = new FieldSample(input.head, layout, start, mostRows);
      wantsMore = false;
      for (int index = 0; index < layout.columns().size(); index++) {
        Column column = layout.columns().get(index);
        TypeSniffer sniffer = sniffers.get(input.keyOf(column));
        if (sniffer == null) {
          sniffer = new TypeSniffer(column.times());
          sniffers.put(input.keyOf(column), sniffer);
        }
        if (start == layout.bodyStart() || sniffer.wantsMore()) {
          sample.addTo(sniffer, index);
        }
        wantsMore |= sniffer.wantsMore() && mostRows > ROWS_OF_OTHER_COLUMNS;
      }
      start = sample.end;
    }
  }

  /** Each has its key for a name, and no place. */
  List<Column> fields() {
    List<Column> fields = new ArrayList<>();
    for (Map.Entry<String, TypeSniffer> field : sniffers.entrySet()) {
      TypeSniffer own = field.getValue();
      boolean inDoubt = own.lacksOrder() || own.hasDoubtfulNumbers();
      TypeSniffer forMark = tables && own.lacksMark() ? allColumns(inDoubt) : own;
      Column column =
          new Column(field.getKey(), field.getKey(), 1, List.of())
              .withType(own.type())
              .withNumbers(own.numbers(forMark, semicolons))
              .withTimes(
                  TimeStyle.OPEN.withOrder(own.order(own.lacksOrder() ? allColumns(true) : own)));
      fields.add(
          stated.containsKey(field.getKey())
              ? column.withStatedType(stated.get(field.getKey()))
              : column);
    }
    return fields;
  }

  private TypeSniffer allColumns(boolean allRows) {
    int index = allRows ? 1 : 0;
    if (allColumns[index] == null) {
      allColumns[index] = new TypeSniffer(TimeStyle.OPEN);
      for (LayoutMaker input : inputs) {
        List<Field> known = input.knownFields();
        Map<String, TypeSniffer> columns = new HashMap<>();
        sniff(
            input,
            known.subList(0, Math.min(known.size(), MOST_FIELDS)),
            allRows ? Integer.MAX_VALUE : ROWS_OF_OTHER_COLUMNS,
            columns);
        for (TypeSniffer column : columns.values()) {
          allColumns[index].addAll(column);
        }
      }
    }
    return allColumns[index];
  }
}
