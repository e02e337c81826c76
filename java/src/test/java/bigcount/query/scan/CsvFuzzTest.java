package bigcount.query.scan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.Failure;
import bigcount.job.run.InProcess;
import bigcount.support.Choices;
import bigcount.support.Plain;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;

class CsvFuzzTest {
  private static final int COLUMNS = 4;

  /** Cells of nothing but quotes, separators and newlines are what misleads a guess at a cut. */
  private static String cell(Choices luck, String separator) {
    if (luck.oneIn(2)) {
      return luck.oneIn(6)
          ? ""
          : luck.pick("a", "7", "\u00E9") + luck.soup(2, "b", "\"", " ", "\\");
    }
    int length = luck.oneIn(300) ? 300 : 4;
    String text = luck.soup(length, "x", "\"\"", separator, separator, "\n", "\n", "\r\n", "\t");
    return '"' + (luck.oneIn(2) ? text : text.replace("x", "")) + '"';
  }

  private static String table(Choices luck, String separator, boolean ragged) {
    String end = luck.pick("\n", "\r\n");
    List<String> rows =
        luck.list(
            luck.size(ragged ? 12_000 : 200),
            () -> {
              int width = ragged && luck.oneIn(9) ? 1 + luck.below(COLUMNS) : COLUMNS;
              return luck.below(3)
                  + separator
                  + String.join(separator, luck.list(width - 1, () -> cell(luck, separator)));
            });
    String header = String.join(separator, "id", "b", "c", "d");
    return header + end + String.join(end, rows) + luck.pick(end, "");
  }

  private static Expected reference(String input, String separator, List<String> columns)
      throws IOException {
    Expected expected = new Expected();
    CSVFormat format = CSVFormat.RFC4180.builder().setDelimiter(separator).get();
    for (CSVRecord row : format.parse(new StringReader(input))) {
      List<String> chosen = LineFuzzTest.choose(row.toList(), columns);
      if (chosen.size() < columns.size()) {
        expected.missing++;
      } else {
        expected.addFields(chosen, CsvFuzzTest::escape);
      }
    }
    return expected;
  }

  static String escape(String cell) {
    return cell.replace("\\", "\\\\")
        .replace("\n", "\\n")
        .replace("\r", "\\r")
        .replace("\t", "\\t");
  }

  @Property(tries = 120)
  void fieldsAreThoseOfCommonsCsv(@ForAll long seed) throws IOException {
    Choices luck = new Choices(seed);
    String separator = luck.pick(",", ";", "|");
    String input = table(luck, separator, true);
    List<String> columns = List.of(luck.pick("2", "4", "-1", "-3"), luck.pick("1", "3"));
    reference(input, separator, columns)
        .assertCounted(
            input, luck, "--csv --no-header -d " + separator + " -f " + String.join(",", columns));
  }

  @Property(tries = 8)
  void rowsOfVeryManyCellsAreReadToTheirEnds(@ForAll long seed) throws IOException {
    Choices luck = new Choices(seed);
    int width = 60_000 + luck.below(100_000);
    String wide = "a," + ",".repeat(width - 3) + "y,z";
    String input =
        (wide + "\n").repeat(5)
            + Plain.lines(luck.list(12, () -> luck.pick(wide, "b,c,d")).stream());
    List<String> columns = List.of("1", luck.pick("3", "" + (width - 1), "" + width));
    reference(input, ",", columns)
        .assertCounted(input, luck, "--csv --no-header -d , -f " + String.join(",", columns));
  }

  @Property(tries = 100)
  void theSeparatorAndTheHeaderAreFound(@ForAll long seed) throws IOException {
    Choices luck = new Choices(seed);
    String separator = luck.pick(",", ";", "|", "\t");
    String input = table(luck, separator, false);
    Expected expected = reference(input, separator, List.of("3", "1"));
    expected.keys.remove(0);
    String title = luck.pick("", "Sales, by region; 2022\n", "Title\n\n");
    expected.header = 1 + Expected.lines(title).size();
    expected.assertCounted(
        luck.pick("", "\u00EF\u00BB\u00BF") + title + input, luck, "--csv -f C,id");
  }

  @Property(tries = 150)
  void evenRubbishReadsTheSameWhateverTheCut(@ForAll long seed) {
    Choices luck = new Choices(seed);
    String input =
        "a,b\n"
            + luck.soup(luck.size(400), "\"", "\"", ",", ",", "\n", "\n", "\r\n", "a", "1", " ");
    String words = "count --csv -d , --stats " + luck.pick("-f 2", "-f -1,1", "");
    String tolerant = words + luck.pick("", " --skip-bad");
    try (InProcess bigcount = new InProcess()) {
      String file = bigcount.write("rubbish", input);
      String whole = outcome(bigcount, tolerant, file);
      for (int chunks : new int[] {2, 5, 20}) {
        String cut = tolerant + " --chunk-size " + (1 + input.length() / chunks);
        assertEquals(
            whole, outcome(bigcount, cut + " --split ranges", file), cut + " on <" + input + ">");
        // Whoever feeds split may come to a late fault before a worker comes to an early one.
        String fed = outcome(bigcount, cut + " --split lines", file);
        if (!fed.equals(whole)) {
          assertTrue(faultyLine(fed, file) > faultyLine(whole, file), cut + " on <" + input + ">");
        }
      }
    }
  }

  /** Fails unless the outcome is the refusal of a line. */
  private static int faultyLine(String outcome, String file) {
    String start = file + ", line ";
    assertTrue(outcome.startsWith(start), outcome);
    return Integer.parseInt(
        outcome.substring(start.length(), outcome.indexOf(':', start.length())));
  }

  private static String outcome(InProcess bigcount, String words, String file) {
    try {
      InProcess.Run run = bigcount.run(words, file);
      // The last notice has the time.
      return run.out() + run.notices().subList(0, run.notices().size() - 1);
    } catch (Failure refusal) {
      return refusal.getMessage();
    }
  }
}
