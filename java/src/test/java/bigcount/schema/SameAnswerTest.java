package bigcount.schema;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.Failure;
import bigcount.base.Sizes;
import bigcount.cli.CommandLines;
import bigcount.job.plan.Explainer;
import bigcount.job.run.Engine;
import bigcount.job.run.InProcess;
import bigcount.support.Choices;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

/**
 * The answer is the right one, or is refused, however a table reaches bigcount. A refusal's options
 * lead to the right answer, and those of --explain repeat it.
 */
class SameAnswerTest {
  /** The ways in which a table may be given. */
  private enum Delivery {
    NAMED,
    RENAMED,
    GZIPPED,
    ARCHIVED,
    PIPED,
    /** Each part has the header. */
    DIVIDED,
    /** Only the first part has it, and a name that says what it is. */
    SPLIT
  }

  /** {@code idle} is an option that changes nothing. */
  private record Asked(String words, String answer, boolean hasFields, String idle) {}

  private static Asked ask(SavedTable table, Choices luck) {
    boolean names = table.hasHeader && luck.oneIn(2);
    String name = names ? "name" : "2";
    String amount = names ? "amount" : "3";
    String idle =
        luck.pick(
            "--where " + (table.hasHeader ? "id" : "1") + ">0",
            "--trim",
            "--vgrep nowhere",
            "--skip-bad");
    TreeMap<String, BigDecimal> sums = new TreeMap<>();
    TreeMap<String, Long> counts = new TreeMap<>();
    for (SavedTable.Row row : table.rows) {
      sums.merge(row.name(), row.amount(), BigDecimal::add);
      counts.merge(row.name(), 1L, Long::sum);
    }
    StringBuilder answer = new StringBuilder();
    switch (luck.below(4)) {
      case 0:
        sums.forEach(
            (key, sum) ->
                answer.append(sum.stripTrailingZeros().toPlainString() + "\t" + key + "\n"));
        return new Asked(
            "count --order key -f " + name + " --sum " + amount, answer.toString(), true, idle);
      case 1:
        counts.forEach((key, count) -> answer.append(count + "\t" + key + "\n"));
        return new Asked("count --order key -f " + name, answer.toString(), true, idle);
      case 2:
        table.rows.stream().map(SavedTable.Row::text).distinct().forEach(answer::append);
        return new Asked("uniq --rows", table.top + answer, false, "--vgrep nowhere");
      default:
        table.rows.stream()
            .sorted(Comparator.comparing(SavedTable.Row::amount))
            .forEach(row -> answer.append(row.text()));
        return new Asked("sort --rows -n -f " + amount, table.top + answer, true, idle);
    }
  }

  @Property(tries = 150)
  void theAnswerIsRightOrRefused(@ForAll long seed) {
    Choices luck = new Choices(seed);
    SavedTable table = new SavedTable(luck);
    Asked asked = ask(table, luck);
    for (Delivery delivery : Delivery.values()) {
      try (InProcess bigcount = new InProcess()) {
        bigcount.limit(1 + luck.below(3), 32 * Sizes.MB);
        String running =
            luck.pick(
                "", " -j 1", " -j 7", " --split ranges --chunk-size " + (40 + luck.size(4000)));
        String words = asked.words() + (luck.oneIn(3) ? " " + asked.idle() : "") + running;
        long cutSeed = luck.anyLong();
        Supplier<String[]> inputs =
            () -> deliver(table, asked, delivery, new Choices(cutSeed), bigcount);
        String context =
            delivery
                + ": "
                + words
                + " on <"
                + table.top
                + table.body(0, table.rows.size(), asked.hasFields())
                + ">";
        assertDoesNotThrow(
            () -> check(table, asked.answer(), bigcount, words, inputs, context), context);
      }
    }
    Statistics.label("outcome")
        .coverage(outcomes -> outcomes.check("answered").percentage(share -> share > 70));
  }

  private static void check(
      SavedTable table,
      String answer,
      InProcess bigcount,
      String words,
      Supplier<String[]> inputs,
      String context) {
    String output;
    try {
      output = bigcount.output(words, inputs.get());
    } catch (Failure refusal) {
      Statistics.label("outcome").collect("refused");
      assertTrue(
          refusal
              .getMessage()
              .matches("(?s).*(--csv|--tsv|--decimal|--header|has no column|other columns).*"),
          refusal.getMessage() + " from " + context);
      if (!refusal.getMessage().matches("(?s).*(has no column|has no header|--header).*")) {
        String numbers =
            words.contains("--sum") || words.contains(" -n ")
                ? " --decimal " + (table.decimalComma ? "," : ".")
                : "";
        assertEquals(
            answer,
            bigcount.output(words + " --csv -d " + table.separator + numbers, inputs.get()),
            "with options, " + context);
      }
      return;
    }
    Statistics.label("outcome").collect("answered");
    assertEquals(answer, output, context);
    String options = explainedOptions(words, inputs.get());
    assertEquals(answer, bigcount.output(words + options, inputs.get()), options + ", " + context);
  }

  private static String explainedOptions(String words, String[] inputs) {
    List<String> line = new ArrayList<>(List.of(words.split(" ")));
    line.addAll(List.of(inputs));
    String text =
        Explainer.explain(CommandLines.request(line), List.of(inputs), new Engine(notice -> {}, 0));
    String last = text.substring(text.lastIndexOf("\noptions:") + 1);
    return last.substring("options:".length()).stripTrailing().replace("'", "");
  }

  private static String[] deliver(
      SavedTable table, Asked asked, Delivery delivery, Choices luck, InProcess bigcount) {
    // Where no field is read, a line that starts with # is a record.
    boolean commented = asked.hasFields();
    String whole = table.top + table.body(0, table.rows.size(), commented);
    String name = "table" + table.extension();
    if (delivery != Delivery.DIVIDED && delivery != Delivery.SPLIT) {
      return new String[] {
        switch (delivery) {
          case NAMED -> bigcount.write(name, whole);
          case GZIPPED -> bigcount.write(name + ".gz", packed(whole, null));
          case ARCHIVED -> bigcount.write("export.zip", packed(whole, name));
          case PIPED -> bigcount.pipe(whole);
          default -> bigcount.write("export", whole);
        }
      };
    }
    List<String> parts = new ArrayList<>();
    for (int from = 0; from < table.rows.size(); ) {
      int to =
          parts.size() == 5
              ? table.rows.size()
              : Math.min(table.rows.size(), from + luck.size(table.rows.size()));
      String top = from == 0 ? table.top : delivery == Delivery.DIVIDED ? table.header : "";
      boolean named = delivery == Delivery.SPLIT ? from == 0 : luck.oneIn(2);
      parts.add(
          bigcount.write(
              "part" + from + (named ? table.extension() : ""),
              top + table.body(from, to, commented)));
      from = to;
    }
    return parts.toArray(String[]::new);
  }

  /** As a zip with a file of this name, or with no name as gzip. */
  private static String packed(String text, String name) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out =
        name == null ? new GZIPOutputStream(bytes) : new ZipOutputStream(bytes)) {
      if (out instanceof ZipOutputStream zip) {
        zip.putNextEntry(new ZipEntry(name));
      }
      out.write(text.getBytes(ISO_8859_1));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toString(ISO_8859_1);
  }
}
