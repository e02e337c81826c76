package bigcount.query.step;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import bigcount.job.run.InProcess;
import bigcount.support.Choices;
import bigcount.support.Plain;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Holds a step against a plain reference, on made-up values and at any cut. */
final class StepCheck {
  private StepCheck() {}

  /** A value, and the keys that it should give. An empty one is missing behind any step. */
  record Case(String value, List<String> keys) {
    Case(String value, String key) {
      this(value, value.isEmpty() ? List.of() : List.of(key));
    }
  }

  private static String asBytes(String text) {
    return new String(text.getBytes(UTF_8), ISO_8859_1);
  }

  /** Each value has its row's number as its group, so a key that strays to another row shows. */
  static void check(Choices luck, String field, Supplier<Case> cases, String... options) {
    List<String> lines = new ArrayList<>();
    Map<String, Long> expected = new TreeMap<>();
    for (Case one : luck.list(50 + luck.size(1500), cases)) {
      String id = "%05d".formatted(lines.size());
      lines.add(asBytes(id + "\t" + one.value));
      one.keys.forEach(key -> expected.merge(asBytes(id + "\t%d\t" + key), 1L, Long::sum));
    }
    try (InProcess bigcount = new InProcess()) {
      String file = bigcount.writeLines("values", lines);
      String cut = " --chunk-size " + (1 + String.join("", lines).length() / luck.size(5));
      List<String> words = new ArrayList<>(List.of(options));
      words.addAll(List.of("-f", field, file));
      String out =
          bigcount.output(
              "count --tsv --no-header --order key --by 1" + cut, words.toArray(new String[0]));
      Plain.assertSameText(
          Plain.lines(
              expected.entrySet().stream()
                  .map(row -> row.getKey().replaceFirst("%d", "" + row.getValue()))),
          out,
          field);
    }
  }
}
