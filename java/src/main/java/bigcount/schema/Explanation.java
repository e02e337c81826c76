package bigcount.schema;

import bigcount.base.Sizes;
import bigcount.base.Utf8;
import bigcount.format.Column;
import bigcount.format.ListFormat;
import bigcount.format.NamedFields;
import bigcount.format.RecordFormat;
import bigcount.format.table.BlankFormat;
import bigcount.schema.Reading.Header;
import bigcount.schema.Reading.Unnamed;
import bigcount.value.Type;
import bigcount.value.number.NumberStyle;
import bigcount.value.time.TimeStyle.DateOrder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The text of --explain: how each input would be read, and the options that repeat it. */
public final class Explanation {
  static final int LONGEST_VALUE = 60;

  private final StringBuilder text = new StringBuilder();

  /** The numbers of the inputs, from 1, by the options that they need. */
  private final Map<String, Set<String>> inputsByOptions = new LinkedHashMap<>();

  private boolean someStandApart;

  public void addSavedCounts(String name) {
    text.append(Utf8.visible(name)).append('\n');
    addLine("format", "saved counts");
  }

  /** {@code columns} are all that the input shows, with their types; {@code values} go by field. */
  public void add(Schema schema, List<Column> columns, Map<String, TypeSniffer> values) {
    text.append(Utf8.visible(schema.input.name)).append('\n');
    addLine("format", formatName(schema));
    if (schema.form.isWrapped()) {
      addLine("wrapper", schema.form.wrapper().description);
    }
    addLine("separator", separatorName(schema.format));
    int skipped = schema.form.isW3c() ? schema.preamble.lines() - 1 : schema.skippedLines;
    int footer = schema.input.stated.footer();
    String atEnd = footer > 0 ? ", and " + footer + " at the end" : "";
    addLine("skipped", Sizes.amount(skipped, "line") + atEnd);
    String further = schema.headerRows > 1 ? ", the first of " + schema.headerRows + " rows" : "";
    String header = schema.form.isW3c() ? "its #Fields line" : "line " + (skipped + 1) + further;
    addLine("header", schema.preamble.hasHeader() ? header : "none");
    List<String> labels = padded(columns.stream().map(Explanation::label).toList());
    List<String> types = padded(columns.stream().map(Explanation::typeName).toList());
    for (int index = 0; index < columns.size(); index++) {
      String first = values.get(columns.get(index).field()).first;
      addLine(
          index == 0 ? "fields" : "",
          (labels.get(index) + types.get(index) + first).stripTrailing());
    }
  }

  private static String label(Column column) {
    boolean unnamed = column.name().equals(column.field()) || column.name().isEmpty();
    return Utf8.visible(unnamed ? column.field() : column.field() + " " + column.name());
  }

  private static List<String> padded(List<String> cells) {
    int widest = Math.min(LONGEST_VALUE, cells.stream().mapToInt(String::length).max().orElse(0));
    return cells.stream()
        .map(cell -> cell + " ".repeat(Math.max(0, widest - cell.length()) + 2))
        .toList();
  }

  private static String typeName(Column column) {
    String name = word(column.type());
    if (!column.steps().isEmpty() && column.type() != Type.TEXT) {
      return "part of a " + name;
    }
    if (column.type() == Type.TIME && column.times().order() != DateOrder.OPEN) {
      return name + (column.times().order() == DateOrder.DMY ? ", day first" : ", month first");
    }
    NumberStyle style = column.type() == Type.NUMBER ? column.numbers() : NumberStyle.POINT;
    String mark = style.decimalMark == ',' ? ", decimal comma" : "";
    return name + (style == NumberStyle.UNSURE ? ", decimal mark open" : mark);
  }

  private void addLine(String label, String value) {
    text.append("  %-11s%s\n".formatted(label, value));
  }

  private static String formatName(Schema schema) {
    Form form = schema.form;
    String name = schema.input.head.isDocument() ? "JSON document" : form.syntax().description;
    name += form.escapes() ? " with backslash escapes" : "";
    return schema.format instanceof NamedFields log ? log.description() : name;
  }

  private static String separatorName(RecordFormat format) {
    String other = format instanceof ListFormat ? "commas, semicolons or blanks" : "none";
    return switch (format.separator()) {
      case RecordFormat.NO_SEPARATOR -> format instanceof BlankFormat ? "blanks" : other;
      case '\t' -> "tab";
      case ',' -> "comma";
      case ';' -> "semicolon";
      default -> Form.separatorOption(format.separator());
    };
  }

  /**
   * Adds the options that repeat a reading. A stated value is repeated as it is, since no option
   * may have two. The whole record as a key must stay one, where --log would take the address.
   */
  public void addOptions(Schema schema, boolean wholeRecord, List<String> ofFields) {
    Reading stated = schema.input.stated;
    Form form = schema.form;
    boolean keepsKey = !form.isW3c() || stated.form().syntax() == Syntax.LOG || !wholeRecord;
    List<String> options = new ArrayList<>(List.of(keepsKey ? form.options() : ""));
    if (form.wrapper() != null && (form.isWrapped() || form.syntax() != Syntax.JSON)) {
      options.add("--wrapper " + form.wrapper().label());
    }
    boolean open = stated.skipLines() == Reading.OPEN_LINES;
    options.add("--skip-lines " + (open ? schema.skippedLines : stated.skipLines()));
    if (form.syntax() != Syntax.JSON) {
      options.add(
          schema.headerRows > 0 || stated.header() == Header.PRESENT ? "--header" : "--no-header");
    }
    if (schema.headerRows > 1) {
      options.add("--header-rows " + schema.headerRows);
    }
    if (schema.unnamed != Unnamed.OPEN) {
      options.add("--unnamed " + word(schema.unnamed));
    }
    if (stated.footer() != Reading.OPEN_LINES) {
      options.add("--footer " + stated.footer());
    }
    options.addAll(ofFields);
    someStandApart |= schema.input.place.role() == Place.Role.APART;
    String number = Integer.toString(schema.input.place.number() + 1);
    String line = String.join(" ", options).strip();
    inputsByOptions.computeIfAbsent(line, first -> new LinkedHashSet<>()).add(number);
  }

  /** As an option spells it. */
  public static String word(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }

  /** {@code statedByInput} says that the command line has options for single inputs already. */
  public String render(boolean statedByInput) {
    StringBuilder all = new StringBuilder(text).append("options:");
    boolean byInput = statedByInput || someStandApart || inputsByOptions.size() > 1;
    for (String options : inputsByOptions.keySet()) {
      String inputs = String.join(",", inputsByOptions.get(options));
      all.append(byInput ? " --input " + inputs + " " : " ").append(options);
    }
    return all + "\n";
  }
}
