package bigcount.schema;

import bigcount.format.Column;
import bigcount.format.RecordFormat;
import bigcount.value.Type;
import bigcount.value.time.TimeStyle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gives each field its one type for the job, from the first rows of the first inputs. */
public final class TypeSurvey {
  /** So many fields are cut out at a time, and so many have a say in the styles of others. */
  private static final int MOST_FIELDS = 100;

  private static final int FEW_ROWS = 50;

  private final ValueSource source;
  private final List<Schema> inputs = new ArrayList<>();

  /** By the fields of their columns. */
  final Map<String, TypeSniffer> sniffers = new LinkedHashMap<>();

  private final Map<String, Type> stated = new HashMap<>();

  /** What all columns show in a few rows, and in all first rows; null until it is needed. */
  private final TypeSniffer[] allColumns = new TypeSniffer[2];

  public TypeSurvey(ValueSource source) {
    this.source = source;
  }

  /**
   * Looks at two lists of an input's columns. Those of the same field in other inputs count with
   * them.
   */
  public void add(Schema schema, List<Column> wanted, List<Column> others) {
    inputs.add(schema);
    sniff(schema, wanted, Integer.MAX_VALUE);
    sniff(schema, others, Integer.MAX_VALUE);
  }

  /** For --type. */
  public void overrule(String field, Type type) {
    stated.put(field, type);
    sniffers.putIfAbsent(field, new TypeSniffer(TimeStyle.OPEN));
  }

  /** A step may drop rows, so a column that has one is read alone. */
  private void sniff(Schema schema, List<Column> columns, int mostRows) {
    List<Column> plain = new ArrayList<>();
    for (Column column : columns) {
      if (column.steps().isEmpty()) {
        plain.add(column);
      } else {
        sniffTogether(schema, List.of(column), mostRows);
      }
    }
    for (int first = 0; first < plain.size(); first += MOST_FIELDS) {
      sniffTogether(
          schema, plain.subList(first, Math.min(plain.size(), first + MOST_FIELDS)), mostRows);
    }
  }

  /** Reads on for the columns that one batch leaves open. */
  private void sniffTogether(Schema schema, List<Column> columns, int mostRows) {
    List<Column> open = new ArrayList<>();
    List<TypeSniffer> theirs = new ArrayList<>();
    for (Column column : columns) {
      open.add(schema.styled(column));
      sniffers.putIfAbsent(column.field(), new TypeSniffer(open.get(open.size() - 1).times()));
      theirs.add(sniffers.get(column.field()));
    }
    for (int start = schema.preamble.bytes().length;
        start < schema.input.head.size() && !open.isEmpty(); ) {
      start = source.read(schema, open, theirs, start, mostRows);
      for (int index = open.size() - 1; index >= 0; index--) {
        if (mostRows == FEW_ROWS || !theirs.get(index).wantsMore()) {
          open.remove(index);
          theirs.remove(index);
        }
      }
    }
  }

  /**
   * @param table null unless there are several inputs, and one is a table
   * @param ordered the fields whose extremes are wanted, of which the user must hear if they are
   *     mixed
   */
  public JobSchema finish(JobTable table, List<String> ordered) {
    boolean tables = false;
    int separator = RecordFormat.NO_SEPARATOR;
    List<String> remarks = new ArrayList<>();
    for (Schema input : inputs) {
      tables |= input.isTable();
      separator = separator == ';' ? separator : input.format.separator();
      remarks.addAll(input.remarks);
    }
    List<Column> fields = new ArrayList<>();
    for (Map.Entry<String, TypeSniffer> field : sniffers.entrySet()) {
      TypeSniffer own = field.getValue();
      boolean inDoubt = own.lacksOrder() || own.hasDoubtfulNumbers();
      TypeSniffer others =
          own.lacksOrder() || tables && own.lacksMark() ? allColumns(inDoubt) : own;
      Type type = stated.get(field.getKey());
      if (type == null && own.isMixed() && ordered.contains(field.getKey())) {
        remarks.add(
            "field "
                + field.getKey()
                + " is in byte order, since it has text among other values; --type overrules that");
      }
      fields.add(
          new Column(
              field.getKey(),
              field.getKey(),
              0,
              List.of(),
              type == null ? own.type() : type,
              type != null,
              own.numbers(tables ? others : own, separator),
              TimeStyle.OPEN.withOrder(own.order(others))));
    }
    return new JobSchema(table, fields, remarks);
  }

  private TypeSniffer allColumns(boolean allRows) {
    int index = allRows ? 1 : 0;
    if (allColumns[index] == null) {
      allColumns[index] = new TypeSniffer(TimeStyle.OPEN);
      for (Schema input : inputs) {
        List<Column> columns = input.columns();
        TypeSurvey all = new TypeSurvey(source);
        all.sniff(
            input,
            columns.subList(0, Math.min(columns.size(), MOST_FIELDS)),
            allRows ? Integer.MAX_VALUE : FEW_ROWS);
        for (TypeSniffer column : all.sniffers.values()) {
          allColumns[index].addAll(column);
        }
      }
    }
    return allColumns[index];
  }
}
