package bigcount.command.describe;

import bigcount.base.Ascii;
import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Totals.Outcome;
import bigcount.base.Vector;
import bigcount.engine.exchange.Order;
import bigcount.engine.group.RankedTexts;
import bigcount.engine.group.ShownValue;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.table.Partitioning;
import bigcount.format.Layout;
import bigcount.io.output.Output;
import bigcount.print.Destination;
import bigcount.print.TablePrinter;
import bigcount.print.TableStyle;
import bigcount.query.OtherFields;
import bigcount.schema.Explanation;
import bigcount.value.Type;
import bigcount.value.TypeTrial;
import bigcount.value.ValueStyle;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The merge's side of describe: it prints a row for each field. */
final class Description {
  private static final List<String> NAMES =
      List.of("field", "type", "filled", "missing", "distinct", "min", "max", "top", "top_count");

  private final KnownFields known;
  private final Map<Long, FieldName> fields;
  private final TablePrinter printer;
  private final long records;

  /** The printed row of each field that has a value. */
  private final Map<Long, ByteBuilder> lines = new HashMap<>();

  private Description(KnownFields known, TableStyle style, long records) {
    this.known = known;
    this.records = records;
    fields = known.inOrder();
    printer = style.newPrinter();
  }

  static void print(MergeInput input, List<Layout> layouts, Destination destination) {
    KnownFields known = new KnownFields(input, layouts);
    MergeInput folded =
        input.again(Partitioning.byHash(1, 0), () -> null, () -> new FieldFold(known));
    TableStyle style = destination.cellStyle(NAMES, layouts);
    Description description = new Description(known, style, input.totals().get(Outcome.COUNTED));
    folded.run(Order.ANY, order -> description::take);

    long beyond = new FieldName(OtherFields.BEYOND_LAST, 0).id(input.merge().partitioning().seed());
    if (description.fields.remove(beyond) != null && description.lines.containsKey(beyond)) {
      String remark = "some records have more fields than any of the first rows";
      input.totals().remarks.add(remark + ", and those are not described");
    }
    Output output = destination.open(input);
    ByteBuilder header = style.header();
    for (Map.Entry<Long, FieldName> field : description.fields.entrySet()) {
      output.drain(header);
      output.drain(description.lineOf(field.getKey()));
      input.totals().remarks.add(remarkOn(field.getValue(), known.found(field.getKey())));
    }
    output.commit();
  }

  /** The type that holds for every value. */
  private static Type typeOf(KnownFields.Found field) {
    List<Type> types = TypeTrial.typesAmong(field.seen);
    boolean one = types.size() == 1 && TypeTrial.unitsAmong(field.seen).size() < 2;
    return one ? types.get(0) : Type.TEXT;
  }

  private static String remarkOn(FieldName name, KnownFields.Found field) {
    String start = "field " + new ByteBuilder(0).add(Ascii.bytes(name.text()));
    if (typeOf(field) != Type.TEXT && field.doubt != null) {
      String problem = " has a value that " + field.doubt.problem();
      return start + problem + ", and so has no min and max; " + field.doubt.advice();
    }
    String why = " is described as text, since some of its values are no ";
    boolean changed = field.style.isTyped() && field.seen.contains(Type.TEXT.name());
    return changed ? start + why + Explanation.word(field.style.type()) : "";
  }

  private ByteBuilder startLine(long id, String type, long filled, long distinct) {
    ByteBuilder line = new ByteBuilder(0);
    printer.startRow(line).addText(new ByteBuilder(0).add(Ascii.bytes(fields.get(id).text())));
    printer.addText(new ByteBuilder(0).add(type));
    printer.addNumber(filled).addNumber(records - filled).addNumber(distinct);
    return line;
  }

  private ByteBuilder lineOf(long id) {
    if (lines.containsKey(id)) {
      return lines.remove(id);
    }
    ByteBuilder line = startLine(id, "empty", 0, 0);
    for (int cell = NAMES.indexOf("min"); cell < NAMES.size(); cell++) {
      printer.addCell(new ByteBuilder(0), true);
    }
    printer.endRow();
    return line;
  }

  private synchronized void take(Batch folded) {
    for (int row = 0; row < folded.size; row++) {
      long id = FieldName.idOf(folded, row);
      if (fields.containsKey(id)) {
        print(id, folded, row);
      }
    }
  }

  private void print(long id, Batch folded, int row) {
    Vector[] columns = folded.columns;
    Type type = typeOf(known.found(id));
    boolean open = type != Type.TEXT && known.found(id).doubt != null;
    String fineType = columns[FieldFold.FRACTIONS].values[row] > 0 ? "decimal" : "integer";
    String name = type == Type.NUMBER && !open ? fineType : Explanation.word(type);
    lines.put(id, startLine(id, name, folded.count[row], columns[FieldFold.DISTINCT].values[row]));
    int least = type == Type.TEXT ? FieldFold.LEAST_TEXT : FieldFold.LEAST_VALUE;
    for (Vector extreme : List.of(columns[least], columns[least + 1])) {
      ByteBuilder value = new ByteBuilder(0);
      RankedTexts.append(extreme, row, type == Type.NUMBER, value);
      printer.addCell(open ? new ByteBuilder(0) : value, type == Type.NUMBER);
    }
    Vector mode = columns[FieldFold.MODE];
    ByteBuilder top = new ByteBuilder(0);
    boolean number =
        new ShownValue(type == Type.TEXT ? ValueStyle.TEXT : known.found(id).style)
            .append(mode.bytes, mode.texts.from[row], mode.texts.to[row], top);
    printer.addCell(top, number).addNumber(-mode.values[row]).endRow();
  }
}
