package bigcount.schema;

import bigcount.base.Batch;
import bigcount.base.Search;
import bigcount.base.Sizes;
import bigcount.base.Slices;
import bigcount.base.Utf8;
import bigcount.base.Words;
import bigcount.format.Column;
import bigcount.format.Layout;
import bigcount.format.Preamble;
import bigcount.format.RecordFormat;
import bigcount.format.log.BuiltInLog;
import bigcount.format.log.W3cFormat;
import bigcount.format.table.BlankFormat;
import bigcount.io.source.Head;
import bigcount.query.Field;
import bigcount.query.KeySpec;
import bigcount.schema.Reading.Header;
import bigcount.schema.Reading.Unnamed;
import bigcount.value.number.NumberStyle;
import bigcount.value.time.TimeStyle;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The text of --explain: how each input would be read, and the options that repeat it. */
public final class Explanation {
  private static final int LONGEST_VALUE = 60;

  private final JobReading job;
  private final StringBuilder text = new StringBuilder();

  /** The numbers of the inputs, from 1, by the options that they need. */
  private final Map<String, List<String>> inputsByOptions = new LinkedHashMap<>();

  private boolean someStandApart;

  /** {@code byInput} says that the command line has options for single inputs already. */
  public Explanation(JobReading job, boolean byInput) {
    this.job = job;
    someStandApart = byInput;
  }

  public void addSavedCounts(String name) {
    text.append(Utf8.visible(name)).append('\n');
    addLine("format", "saved counts");
  }

  public void add(InputStart input, Question question) {
    LayoutMaker maker = job.maker(input, question);
    Reading reading = maker.reading;
    Layout layout = maker.layout();
    text.append(Utf8.visible(input.name)).append('\n');
    addLine(
        "format",
        layout.format() instanceof W3cFormat w3c ? w3c.description() : formatName(reading.form()));
    if (reading.wrapping().isWrapped()) {
      addLine("wrapper", reading.wrapping().wrapper().description);
    }
    addLine("separator", separatorName(layout));
    Preamble preamble = layout.preamble();
    int skipped =
        preamble.lines()
            - (preamble.hasHeader()
                ? Math.max(
                    1,
                    Search.count(
                        Words.padded(preamble.header()), 0, preamble.header().length, '\n'))
                : 0);
    addLine(
        "skipped",
        Sizes.amount(skipped, "line")
            + (reading.footer() > 0 ? ", and " + reading.footer() + " at the end" : ""));
    addLine(
        "header",
        !preamble.hasHeader()
            ? "none"
            : maker.isW3c() ? "its #Fields line" : "line " + (skipped + 1));
    NumberStyle numbers = reading.numbers();
    TimeStyle.DateOrder order = reading.times().order();
    for (Field field : question.spec().fields()) {
      Column column = layout.column(field.typed());
      numbers =
          !field.isWholeRecord() && question.spec().readsNumber(field) ? column.numbers() : numbers;
      order = column.times().order() == TimeStyle.DateOrder.OPEN ? order : column.times().order();
    }
    reading =
        new Reading(
            reading.form(),
            reading.wrapping(),
            reading.skipLines(),
            reading.header(),
            reading.unnamed(),
            reading.footer(),
            numbers,
            reading.times().withOrder(order),
            reading.encoding(),
            reading.types());
    if (reading.numbers() != null) {
      addLine("numbers", numbersName(reading.numbers()));
    }
    if (reading.times().order() != TimeStyle.DateOrder.OPEN) {
      addLine(
          "dates",
          reading.times().order() == TimeStyle.DateOrder.DMY ? "day first" : "month first");
    }
    addFields(input.head, maker.layout(maker.knownFields()));
    someStandApart |= question.role() == Question.Role.APART;
    String options = options(input.stated, reading, question.spec());
    inputsByOptions.putIfAbsent(options, new ArrayList<>());
    inputsByOptions.get(options).add(Integer.toString(question.input() + 1));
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

  private static String separatorName(Layout layout) {
    return switch (layout.separator()) {
      case RecordFormat.NO_SEPARATOR ->
          layout.format() instanceof BlankFormat
              ? "blanks"
              : layout.isList() ? "commas, semicolons or blanks" : "none";
      case '\t' -> "tab";
      case ',' -> "comma";
      case ';' -> "semicolon";
      default -> Form.separatorOption(layout.separator());
    };
  }

  private static String numbersName(NumberStyle style) {
    return switch (style) {
      case BARE, LIKELY_POINT -> "decimal point; a value such as 1,200 stops the run";
      case LIKELY_COMMA -> "decimal comma; a value such as 1.200 stops the run";
      case POINT -> "decimal point, and commas between thousands";
      case COMMA -> "decimal comma, and points between thousands";
      case UNSURE -> "decimal point; a value such as 1.200 or 1,200 stops the run";
    };
  }

  private void addFields(Head head, Layout layout) {
    List<String> labels = new ArrayList<>();
    int widest = 0;
    for (Column column : layout.columns()) {
      boolean unnamed = column.name().equals(column.field()) || column.name().isEmpty();
      labels.add(Utf8.visible(unnamed ? column.field() : column.field() + " " + column.name()));
      widest = Math.max(widest, Math.min(LONGEST_VALUE, labels.get(labels.size() - 1).length()));
    }
    FieldSample sample = new FieldSample(head, layout, Batch.CAPACITY);
    for (int index = 0; index < labels.size(); index++) {
      String label = labels.get(index);
      String line =
          label + " ".repeat(Math.max(0, widest - label.length()) + 2) + firstValue(sample, index);
      addLine(index == 0 ? "fields" : "", line.stripTrailing());
    }
  }

  private static String firstValue(FieldSample sample, int index) {
    Slices values = sample.values(index);
    for (int row = 0; row < sample.records.size; row++) {
      if (sample.isFilled(row, index)) {
        return Utf8.visible(sample.records.bytes, values.from[row], values.to[row], LONGEST_VALUE);
      }
    }
    return "";
  }

  /** A stated number of lines is repeated as it is, since an option may not have two values. */
  private static String options(Reading stated, Reading reading, KeySpec spec) {
    // --log would make the address the key, and a #Fields line speaks for itself.
    boolean keepsKey =
        reading.form().syntax() != Syntax.LOG
            || stated.form().syntax() == Syntax.LOG
            || !spec.isWholeRecord();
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
    if (reading.unnamed() != Unnamed.OPEN) {
      options.add("--unnamed " + reading.unnamed().name().toLowerCase(Locale.ROOT));
    }
    if (reading.footer() != Reading.OPEN_LINES) {
      options.add("--footer " + reading.footer());
    }
    if (reading.numbers() != null && reading.numbers() != NumberStyle.UNSURE) {
      options.add("--decimal " + reading.numbers().decimalMark);
    }
    if (reading.times().order() != TimeStyle.DateOrder.OPEN) {
      options.add("--date-order " + reading.times().order().name().toLowerCase(Locale.ROOT));
    }
    return String.join(" ", options).strip();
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
