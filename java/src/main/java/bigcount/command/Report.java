package bigcount.command;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.KeySink;
import bigcount.base.Sizes;
import bigcount.base.Totals.Outcome;
import bigcount.base.Utf8;
import bigcount.key.KeyProfile;
import bigcount.key.KeyText;
import bigcount.listing.CountOrderPrinter;
import bigcount.listing.CountRange;
import bigcount.listing.Cutoff;
import bigcount.listing.Row;
import bigcount.listing.Summary;
import bigcount.listing.TopHeap;
import bigcount.merge.MergeInput;
import bigcount.output.Chart;
import bigcount.output.Format;
import bigcount.output.Output;
import bigcount.output.Quoting;
import bigcount.output.RowPrinter;
import bigcount.output.RowStyle;
import bigcount.output.StagedFile;
import bigcount.output.StagedSet;
import bigcount.report.Histogram;
import bigcount.report.ReportPage;
import bigcount.report.ReportPage.Bar;
import bigcount.source.Source;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** report: the answer and a chart on the screen, and counts.tsv, summary.json and report.html. */
public record Report(int shown, Path folder) implements Command {
  public static final int MOST_SHOWN = 1000;

  private static final String COUNTS = "counts.tsv";
  private static final String SUMMARY = "summary.json";
  private static final String PAGE = "report.html";
  private static final int MOST_TIES_NAMED = 100;
  private static final int FEWEST_ROWS_ON_PAGE = 25;
  private static final int LONGEST_KEY = 1024;
  private static final int MOST_BINS = 130;
  private static final int LONGEST_LABEL = 120;

  @Override
  public boolean ordersKeys() {
    return true;
  }

  @Override
  public void check(List<Source> inputs) {
    StagedSet.check(folder);
    for (String name : List.of(COUNTS, SUMMARY, PAGE)) {
      if (Files.isDirectory(folder)) {
        StagedFile.check(folder.resolve(name));
      }
      StagedFile.checkIsNoInput(folder.resolve(name), inputs);
    }
  }

  @Override
  public Result answer(MergeInput mergeInput) {
    RowStyle style = new RowStyle(Format.TSV, true, mergeInput.keys(), false, null);
    TopHeap.Found found;
    try (StagedSet files = new StagedSet(folder, "report-unfinished", mergeInput.scratch())) {
      try (Output counts = files.open(COUNTS);
          Output summary = files.open(SUMMARY);
          Output page = files.open(PAGE)) {
        found = printCounts(mergeInput, style, counts);
        summary.drain(summary(mergeInput, found, style));
        page.drain(new ByteBuilder(0).add(page(mergeInput, found)));
      }
      files.publish(() -> {});
    }
    if (found.summary().keys > 0) {
      printAnswer(mergeInput, found);
    }
    return Result.DONE;
  }

  /** Finds the leaders in the same pass. */
  private TopHeap.Found printCounts(MergeInput mergeInput, RowStyle style, Output counts) {
    TopHeap.Wanted wanted =
        new TopHeap.Wanted(Math.max(shown, MOST_TIES_NAMED), false, LONGEST_KEY, true);
    List<TopHeap> parts = new ArrayList<>();
    Supplier<KeySink> watchers =
        () -> {
          parts.add(new TopHeap(wanted, mergeInput.keys().numeric(), Long.MAX_VALUE));
          return parts.get(parts.size() - 1);
        };

    CountOrderPrinter.print(
        mergeInput,
        new CountOrderPrinter.Choice(CountRange.ANY, Cutoff.none(), watchers),
        style,
        counts);
    return TopHeap.gather(parts, wanted);
  }

  private static List<Row> first(TopHeap.Found found, long count) {
    return found.rows().subList(0, (int) Math.min(count, found.rows().size()));
  }

  private static List<Row> modes(TopHeap.Found found) {
    return first(found, found.summary().ties);
  }

  private static String label(Row row, KeyProfile keys) {
    ByteBuilder key = new ByteBuilder(0);
    new KeyText(keys).of(row.in(new Batch()), 0).appendJoined(false, key);
    return key.size() == 0 ? "(empty)" : Utf8.visible(key.array(), 0, key.size(), LONGEST_LABEL);
  }

  private static String headline(TopHeap.Found found, KeyProfile keys) {
    Summary whole = found.summary();
    if (whole.keys == 0) {
      return "The input has no keys.";
    }
    List<String> names = new ArrayList<>();
    for (Row mode : modes(found)) {
      names.add(label(mode, keys));
    }
    String more =
        whole.ties > names.size()
            ? " and " + Sizes.grouped(whole.ties - names.size()) + " more"
            : "";
    String times = whole.highest == 1 ? "once" : Sizes.grouped(whole.highest) + " times";
    return "Most frequent: "
        + String.join(", ", names)
        + more
        + " ("
        + times
        + (whole.ties > 1 ? " each, " : ", ")
        + new Chart(whole.total, whole.highest).share(whole.highest)
        + ")";
  }

  private void printAnswer(MergeInput mergeInput, TopHeap.Found found) {
    Summary whole = found.summary();
    Output screen = Output.open(null, mergeInput.scratch());
    ByteBuilder text = new ByteBuilder(0).add(headline(found, mergeInput.keys())).add('\n');
    text.add(
        Sizes.grouped(whole.total) + " counted, " + Sizes.grouped(whole.keys) + " distinct\n\n");
    screen.drain(text);
    RowStyle style =
        new RowStyle(
            Format.TSV, true, mergeInput.keys(), true, new Chart(whole.total, whole.highest));
    Listing.finish(style, whole, Top.print(first(found, shown), style, screen), screen);
    screen.drain(
        text.add(
            "\ncounts.tsv, summary.json and report.html are in "
                + Utf8.visible(folder.toString())
                + "\n"));
  }

  private ByteBuilder summary(MergeInput mergeInput, TopHeap.Found found, RowStyle style) {
    ByteBuilder json = new ByteBuilder(0).add("{\n  \"inputs\": [");
    String comma = "";
    for (String name : mergeInput.inputs().names()) {
      byte[] bytes = name.getBytes(StandardCharsets.UTF_8);
      Quoting.json(bytes, 0, bytes.length, json.add(comma));
      comma = ", ";
    }
    json.add("],\n  \"records\": {\"read\": ").addInteger(mergeInput.totals().read());
    for (Outcome outcome : Outcome.values()) {
      json.add(", \"" + outcome.name().toLowerCase(Locale.ROOT) + "\": ")
          .addInteger(mergeInput.totals().get(outcome));
    }
    json.add("},\n  \"total\": ").addInteger(found.summary().total);
    json.add(",\n  \"distinct\": ").addInteger(found.summary().keys);
    json.add(",\n  \"highest_count\": ").addInteger(found.summary().highest);
    json.add(",\n  \"keys_with_highest_count\": ").addInteger(found.summary().ties);
    appendRows(modes(found), style, json.add(",\n  \"most_frequent\": "));
    appendRows(first(found, shown), style, json.add(",\n  \"top\": "));
    return json.add("\n}\n");
  }

  private static void appendRows(List<Row> rows, RowStyle style, ByteBuilder json) {
    RowPrinter printer = new RowPrinter(style);
    Batch batch = new Batch();
    String before = "[\n    ";
    for (Row row : rows) {
      printer.appendJson(row.in(batch), 0, json.add(before).add("{\"key\": "));
      json.add(", \"count\": ").addInteger(row.count());
      json.add(row.text() != null && row.text().length == LONGEST_KEY ? ", \"cut\": true}" : "}");
      before = ",\n    ";
    }
    json.add(rows.isEmpty() ? "[]" : "\n  ]");
  }

  private String page(MergeInput mergeInput, TopHeap.Found found) {
    Summary whole = found.summary();
    List<String> names = mergeInput.inputs().names();
    String title = names.get(0) + (names.size() > 1 ? " and " + (names.size() - 1) + " more" : "");
    ReportPage page =
        new ReportPage("bigcount: " + Utf8.visible(title), headline(found, mergeInput.keys()));
    long read = mergeInput.totals().read();
    page.addFigures(
        List.of(
            new Bar("Records read", read, false),
            new Bar("Counted", whole.total, false),
            new Bar("Filtered or skipped", read - whole.total, false),
            new Bar("Distinct keys", whole.keys, false)));
    if (whole.keys == 0) {
      return page.render();
    }
    if (mergeInput.keys().numeric()) {
      Histogram histogram = Histogram.of(mergeInput, modes(found), MOST_BINS);
      String bins =
          histogram.oneValueEach()
              ? "Each bar is one value"
              : "Each bar counts a range of "
                  + Histogram.label(histogram.width())
                  + " from its label up";
      page.addHistogram("Histogram", histogram.bars(), bins + "; orange marks the most frequent.");
    }
    List<Bar> bars = new ArrayList<>();
    for (Row row : first(found, Math.max(shown, FEWEST_ROWS_ON_PAGE))) {
      bars.add(new Bar(label(row, mergeInput.keys()), row.count(), row.count() == whole.highest));
    }
    page.addTable("The most frequent keys", bars, new Chart(whole.total, whole.highest));
    return page.render();
  }
}
