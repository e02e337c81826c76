package bigcount.query.scan;

import static org.junit.jupiter.api.Assertions.assertEquals;

import bigcount.job.run.InProcess;
import bigcount.support.Choices;
import bigcount.support.Plain;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** What a reference reader made of an input, to hold against the real one however it is cut. */
final class Expected {
  private static final int MOST_CHUNKS = 24;

  final List<String> keys = new ArrayList<>();

  /** Spells a key as count prints it. */
  UnaryOperator<String> printed = key -> key;

  int filtered;
  int header;
  int blank;
  int missing;
  int bad;
  int notices;

  /** Adds a key of several fields, spelled so that keys sort field by field. */
  void addFields(List<String> fields, UnaryOperator<String> escape) {
    keys.add(String.join("\0", fields.stream().map(field -> field.replace("\0", "\1")).toList()));
    printed =
        key ->
            String.join(
                "\t",
                Stream.of(key.split("\0", -1))
                    .map(field -> escape.apply(field.replace("\1", "\0")))
                    .toList());
  }

  /** The lines of a text, without their line ends. */
  static List<String> lines(String text) {
    List<String> lines = new ArrayList<>();
    for (int start = 0; start < text.length(); ) {
      int end = text.indexOf('\n', start) < 0 ? text.length() : text.indexOf('\n', start);
      lines.add(text.substring(start, end > start && text.charAt(end - 1) == '\r' ? end - 1 : end));
      start = end + 1;
    }
    return lines;
  }

  /** Runs count on the input whole, and again in chunks of a random size. */
  void assertCounted(String input, Choices luck, String options, String... more) {
    Comparator<String> order =
        options.contains("-N") ? Comparator.comparing(BigDecimal::new) : Comparator.naturalOrder();
    String table =
        Plain.lines(
            Plain.byCount(Plain.counts(keys, order)).stream()
                .map(
                    row ->
                        row.replaceFirst("(?s)\t.*", "\t")
                            + printed.apply(row.substring(row.indexOf('\t') + 1))));
    try (InProcess bigcount = new InProcess()) {
      String file = bigcount.write("input", input);
      int chunkSize = 1 + input.length() / (2 + luck.below(MOST_CHUNKS));
      for (String cut : List.of("", " --chunk-size " + chunkSize)) {
        List<String> rest = new ArrayList<>(List.of(more));
        rest.add(file);
        InProcess.Run run =
            bigcount.run("count --stats " + options + cut, rest.toArray(String[]::new));
        String context = options + cut + rest + (input.length() < 400 ? " on <" + input + ">" : "");
        Plain.assertSameText(table, run.out(), context);
        assertEquals(
            statistics(),
            run.notices().stream().filter(line -> line.matches("(records|skipped):.*")).toList(),
            context);
      }
    }
  }

  private List<String> statistics() {
    int skipped = header + blank + missing + bad + notices;
    return List.of(
        "records: %d read, %d filtered, %d skipped, %d counted"
            .formatted(filtered + skipped + keys.size(), filtered, skipped, keys.size()),
        "skipped: %d header, %d blank, %d missing, %d bad".formatted(header, blank, missing, bad)
            + (notices > 0 ? ", " + notices + " notice" : ""));
  }
}
