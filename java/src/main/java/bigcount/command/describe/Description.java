package bigcount.command.describe;

import bigcount.base.Ascii;
import bigcount.base.ByteBuilder;
import bigcount.base.Totals.Outcome;
import bigcount.engine.aggregate.ValueOrder;
import bigcount.engine.merge.MergeInput;
import bigcount.io.output.Output;
import bigcount.print.CellPrinter;
import bigcount.print.Destination;
import bigcount.query.OtherFields;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The merge's side of describe: it prints a row for each field. */
public final class Description {
  private static final List<String> NAMES =
      List.of("field", "type", "filled", "missing", "distinct", "min", "max", "top", "top_count");

  private final CellPrinter printer;
  private final long records;

  private Description(MergeInput input, Destination destination) {
    printer =
        new CellPrinter(
            destination.style(true, input.keys()),
            NAMES,
            CellPrinter.needsEscapes(input.inputs().layouts()));
    records = input.totals().get(Outcome.COUNTED);
  }

  /** See {@link FieldName#in} for {@code asked}. */
  public static void print(MergeInput input, int asked, Destination destination) {
    KnownFields known = new KnownFields(input, asked);
    Summaries summaries = Summaries.of(input, known);
    Map<Long, FieldName> fields = known.inOrder();
    long beyond = new FieldName(OtherFields.BEYOND_LAST, 0).id(input.merge().partitioning().seed());
    if (fields.remove(beyond) != null && summaries.get(beyond).type() != FieldSummary.Type.EMPTY) {
      input
          .totals()
          .remark(
              "some records have more fields than any of the first rows, and those are not described");
    }
    Description description = new Description(input, destination);
    Output output = destination.open(input);
    ByteBuilder text = new ByteBuilder(0);
    if (!fields.isEmpty()) {
      description.printer.appendHeader(text);
    }
    for (Map.Entry<Long, FieldName> field : fields.entrySet()) {
      description.print(field.getValue(), summaries.get(field.getKey()), text);
      output.drain(text);
    }
    output.commit();
  }

  private void print(FieldName name, FieldSummary summary, ByteBuilder out) {
    Ranked ranked = summary.ranked();
    printer.addText(new ByteBuilder(0).add(Ascii.bytes(name.text())));
    printer.addText(new ByteBuilder(0).add(summary.type().name().toLowerCase(Locale.ROOT)));
    printer.addNumber(ranked.filled);
    printer.addNumber(records - ranked.filled);
    printer.addNumber(ranked.distinct);
    for (ByteBuilder form : List.of(ranked.least, ranked.greatest, ranked.top)) {
      addValue(summary, form);
    }
    if (ranked.filled == 0) {
      printer.addEmpty();
    } else {
      printer.addNumber(ranked.topCount);
    }
    printer.endRow(out);
  }

  private void addValue(FieldSummary summary, ByteBuilder form) {
    if (form.size() == 0) {
      printer.addEmpty();
      return;
    }
    ByteBuilder value = new ByteBuilder(0);
    summary.appendValue(form, value);
    if (summary.type().order == ValueOrder.NUMBERS) {
      printer.addNumber(value);
    } else {
      printer.addText(value);
    }
  }
}
