package bigcount.schema;

import bigcount.base.Sizes;
import bigcount.base.Utf8;
import bigcount.format.Column;
import bigcount.format.ListFormat;
import bigcount.format.RecordFormat;
import bigcount.format.log.BuiltInLog;
import bigcount.format.log.W3cFormat;
import bigcount.format.table.BlankFormat;
import bigcount.schema.Reading.Header;
import bigcount.schema.Reading.Unnamed;
import bigcount.value.Type;
import bigcount.value.number.NumberStyle;
import bigcount.value.time.TimeStyle.DateOrder;
import java.util.ArrayList;
import java.util.HashSet;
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
  private final Map<String, List<String>> inputsByOptions = new LinkedHashMap<>();

  private boolean someStandApart;

  /** {@code byInput} says that the command line has options for single inputs already. */
  public Explanation(boolean byInput) {

    someStandApart = byInput;
  }

  public void addSavedCounts(String name) {
    text.append(Utf8.visible(name)).append('\n');
    addLine("format", "saved counts");
  }

  /** {@code columns} are all that the input shows, with their types. */
  public void add(Schema schema, List<Column> columns, ValueSource source) {
    Reading reading = schema.reading;
    text.append(Utf8.visible(schema.input.name)).append('\n');
    addLine(
        "format",
        schema.format instanceof W3cFormat w3c ? w3c.description() : formatName(reading.form()));
    if (reading.wrapping().isWrapped()) {
      addLine("wrapper", reading.wrapping().wrapper().description);
    }
    addLine("separator", separatorName(schema.format));
    boolean w3c = reading.form().isW3c();
    int skipped = w3c ? schema.preamble.lines() - 1 : reading.skipLines();
    addLine(
        "skipped",
        Sizes.amount(skipped, "line")
            + (reading.footer() > 0 ? ", and " + reading.footer() + " at the end" : ""));
    String further =
        reading.headerRows() > 1 ? ", the first of " + reading.headerRows() + " rows" : "";
    addLine(
        "header",
        !schema.preamble.hasHeader()
            ? "none"
            : w3c ? "its #Fields line" : "line " + (skipped + 1) + further);
    TypeSurvey values = new TypeSurvey(source);
    values.add(schema, columns, List.of());
    List<String> labels = new ArrayList<>();
    List<String> types = new ArrayList<>();
    for (Column column : columns) {
      boolean unnamed = column.name().equals(column.field()) || column.name().isEmpty();
      labels.add(Utf8.visible(unnamed ? column.field() : column.field() + " " + column.name()));
      types.add(typeName(column));
    }
    pad(labels);
    pad(types);
    for (int index = 0; index < columns.size(); index++) {
      String line =
          labels.get(index)
              + types.get(index)
              + values.sniffers.get(columns.get(index).field()).first;
      addLine(index == 0 ? "fields" : "", line.stripTrailing());
    }
  }

  private static void pad(List<String> cells) {
    int widest = Math.min(LONGEST_VALUE, cells.stream().mapToInt(String::length).max().orElse(0));
    cells.replaceAll(cell -> cell + " ".repeat(Math.max(0, widest - cell.length()) + 2));
  }

  private static String typeName(Column column) {
    String name = column.type().name().toLowerCase(Locale.ROOT);
    if (!column.steps().isEmpty()) {
      return "part of a " + name;
    }
    if (column.type() == Type.TIME && column.times().order() != DateOrder.OPEN) {
      return name + (column.times().order() == DateOrder.DMY ? ", day first" : ", month first");
    }
    NumberStyle style = column.type() == Type.NUMBER ? column.numbers() : NumberStyle.POINT;
    return name
        + (style == NumberStyle.UNSURE
            ? ", decimal mark open"
            : style.decimalMark == ',' ? ", decimal comma" : "");
  }

  private void addLine(String label, String value) {
    text.append("  ")
        .append(label)
        .append(" ".repeat("separator  ".length() - label.length()))
        .append(value)
        .append('\n');
  }

  private static String formatName(Form form) {
    return switch (form.syntax()) {
      case OPEN, LINES, BLANKS -> "lines";
      case CSV -> form.escapes() ? "CSV with backslash escapes" : "CSV";
      case TSV -> "TSV";
      case JSON -> "JSON Lines";
      case LOGFMT -> "logfmt";
      case LOG ->
          BuiltInLog.named(form.logFormat()) == null
              ? "log in the server's own format"
              : BuiltInLog.named(form.logFormat()).description;
      case LIST -> "list of values";
      case COUNTS -> "table of counts";
    };
  }

  private static String separatorName(RecordFormat format) {
    return switch (format.separator()) {
      case RecordFormat.NO_SEPARATOR ->
          format instanceof BlankFormat
              ? "blanks"
              : format instanceof ListFormat ? "commas, semicolons or blanks" : "none";
      case '\t' -> "tab";
      case ',' -> "comma";
      case ';' -> "semicolon";
      default -> Form.separatorOption(format.separator());
    };
  }

  /**
   * Adds the options that repeat a reading. One that holds for all columns is given only if those
   * that it bears on agree. A stated value is repeated as it is, since no option may have two.
   *
   * @param numbers the wanted columns that are read as numbers
   * @param typed those whose types may be stated
   * @param wholeRecord whether the key is the whole record
   */
  public void addOptions(
      Schema schema,
      List<Column> wanted,
      List<Column> numbers,
      List<Column> typed,
      boolean wholeRecord) {
    Reading stated = schema.input.stated;
    Reading reading = schema.reading;
    // --log would make the address the key, and a #Fields line speaks for itself.
    boolean keepsKey =
        reading.form().syntax() != Syntax.LOG
            || stated.form().syntax() == Syntax.LOG
            || !wholeRecord;
    List<String> options = new ArrayList<>(List.of(keepsKey ? reading.form().options() : ""));
    if (reading.wrapping().wrapper() != null
        && (reading.wrapping().isWrapped() || reading.form().syntax() != Syntax.JSON)) {
      options.add("--wrapper " + reading.wrapping().wrapper().label());
    }
    options.add(
        "--skip-lines "
            + (stated.skipLines() == Reading.OPEN_LINES
                ? reading.skipLines()
                : stated.skipLines()));
    if (reading.form().syntax() != Syntax.JSON) {
      options.add(reading.header() == Header.PRESENT ? "--header" : "--no-header");
    }
    if (reading.headerRows() > 1 || stated.headerRows() > 0) {
      options.add("--header-rows " + reading.headerRows());
    }
    if (reading.unnamed() != Unnamed.OPEN) {
      options.add("--unnamed " + reading.unnamed().name().toLowerCase(Locale.ROOT));
    }
    if (reading.footer() != Reading.OPEN_LINES) {
      options.add("--footer " + reading.footer());
    }
    Set<String> marks = new HashSet<>();
    for (Column column : numbers) {
      marks.add(
          column.numbers() == NumberStyle.UNSURE
              ? ""
              : "--decimal " + column.numbers().decimalMark);
    }
    Set<String> orders = new HashSet<>();
    for (Column column : wanted) {
      if (column.times().order() != DateOrder.OPEN && stated.times().format().isEmpty()) {
        orders.add("--date-order " + column.times().order().name().toLowerCase(Locale.ROOT));
      }
    }
    options.addAll(marks.size() == 1 ? marks : Set.of());
    options.addAll(orders.size() == 1 ? orders : Set.of());
    for (Column column : typed) {
      if (column.type() != Type.OPEN) {
        options.add(
            "--type "
                + Form.shellWord(
                    column.field() + "=" + column.type().name().toLowerCase(Locale.ROOT)));
      }
    }
    options.remove("");
    someStandApart |= schema.input.place.role() == Place.Role.APART;
    inputsByOptions
        .computeIfAbsent(
            String.join(" ", new LinkedHashSet<>(options)).strip(), same -> new ArrayList<>())
        .add(Integer.toString(schema.input.place.number() + 1));
  }

  @Override
  public String toString() {
    StringBuilder options = new StringBuilder("options:");
    for (Map.Entry<String, List<String>> inputs : inputsByOptions.entrySet()) {
      if (someStandApart || inputsByOptions.size() > 1) {
        options.append(" --input ").append(String.join(",", inputs.getValue()));
      }
      options.append(' ').append(inputs.getKey());
    }
    return text.toString() + options + "\n";
  }
}
