package bigcount.command.gen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.Failure;
import bigcount.cli.CommandLines;
import bigcount.job.run.Engine;
import bigcount.job.run.InProcess;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Set;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GeneratorTest {
  private static String gen(Kind kind, String options) {
    try (InProcess folder = new InProcess()) {
      List<String> words =
          new ArrayList<>(
              List.of("gen", kind.name().toLowerCase(Locale.ROOT), "-o", folder.path("out")));
      words.addAll(List.of(options.split(" ")));
      CommandLines.run(words, new Engine(notice -> {}, 0));
      return folder.read("out");
    }
  }

  private static String text(Kind kind, long seed, long records) {
    return gen(kind, "--seed " + seed + " --records " + records);
  }

  private static List<String> lines(Kind kind, long seed, long records) {
    return text(kind, seed, records).lines().toList();
  }

  private static LongSummaryStatistics values(String text) {
    return Arrays.stream(text.split("[,\n]+")).mapToLong(Long::parseLong).summaryStatistics();
  }

  @ParameterizedTest
  @EnumSource(Kind.class)
  void theSeedDecidesTheBytes(Kind kind) throws IOException {

    assertEquals(text(kind, 1, 500), text(kind, 1, 500));
    assertNotEquals(text(kind, 1, 500), text(kind, 2, 500));
  }

  @ParameterizedTest
  @EnumSource(names = "LOG", mode = EnumSource.Mode.EXCLUDE)
  void aSizeEndsWithTheRecordThatReachesIt(Kind kind) throws IOException {
    int size = 300_001;
    String out = gen(kind, "--seed 3 --size " + size);
    long records =
        kind == Kind.CSV
            ? CSVFormat.RFC4180.parse(new StringReader(out)).getRecords().size() - 1
            : out.chars().filter(mark -> mark == (kind == Kind.AGES ? ',' : '\n')).count();
    assertEquals(text(kind, 3, records), out);
    assertTrue(out.length() >= size);
    int closingNewline = kind == Kind.AGES ? 1 : 0;
    assertTrue(text(kind, 3, records - 1).length() - closingNewline < size);
  }

  @Test
  void agesComeAMillionToALine() throws IOException {
    List<String> lines = lines(Kind.AGES, 1, 1_000_500);
    assertEquals(List.of(3_000_000, 1500), lines.stream().map(String::length).toList());
    assertTrue(lines.get(0).endsWith(","));
    assertEquals(18, values(lines.get(1)).getMin());
    assertEquals(70, values(lines.get(1)).getMax());
    assertEquals(3_000_001, text(Kind.AGES, 1, 1_000_000).length());
  }

  @ParameterizedTest
  @CsvSource({
    "AGES,0,120",
    "AGES,-3,3",
    "INTS,7,7",
    "INTS,9223372036854775800,9223372036854775807"
  })
  void aRangeIncludesItsEnds(Kind kind, long low, long high) throws IOException {
    LongSummaryStatistics seen = values(gen(kind, "--records 5000 --range " + low + ".." + high));
    assertEquals(List.of(low, high, 5000L), List.of(seen.getMin(), seen.getMax(), seen.getCount()));
  }

  @ParameterizedTest
  @CsvSource({"-9223372036854775808", "-5000000000000000000"})
  void aRangeMayBeWiderThanALong(long low) throws IOException {
    LongSummaryStatistics seen =
        values(gen(Kind.INTS, "--records 1000 --range " + low + ".." + Long.MAX_VALUE));
    assertTrue(seen.getMin() >= low && seen.getMin() < low / 2);
    assertTrue(seen.getMax() > Long.MAX_VALUE / 2);
  }

  @Test
  void refusesARangeThatMakesNoSense() {
    assertThrows(Failure.class, () -> gen(Kind.URLS, "--records 1 --range 1..2"));
    assertThrows(Failure.class, () -> gen(Kind.INTS, "--records 1 --range 2..1"));
  }

  @Test
  void phonesShareFewPrefixes() throws IOException {
    List<String> phones = lines(Kind.PHONES, 1, 5000);
    assertTrue(phones.stream().allMatch(phone -> phone.matches("1\\d{10}")));
    assertTrue(phones.stream().map(phone -> phone.substring(0, 3)).distinct().count() <= 30);
  }

  @Test
  void queriesRepeatAndFit255Bytes() throws IOException {
    List<String> queries = lines(Kind.QUERIES, 1, 50_000);
    int longest = queries.stream().mapToInt(String::length).max().orElseThrow();
    assertTrue(longest > 240 && longest <= 255);
    assertEquals(0.6, new HashSet<>(queries).size() / 50_000.0, 0.1);
  }

  @Test
  void urlsAreMostlyDistinctAndSeedsOverlap() throws IOException {
    Set<String> urls = new HashSet<>(lines(Kind.URLS, 1, 20_000));
    assertTrue(urls.stream().allMatch(url -> url.length() == 63 && url.contains(".example.")));
    assertEquals(17_700, urls.size(), 200);
    urls.retainAll(new HashSet<>(lines(Kind.URLS, 2, 20_000)));
    assertEquals(3900, urls.size(), 300);
  }

  @Test
  void theLogRunsThroughThreeDaysInOrder() throws IOException {
    List<String> lines = lines(Kind.LOG, 1, 3000);
    String combined = "[\\d.]+ - - \\[.{26}] \"\\w+ /\\S+ HTTP/1.1\" \\d{3} \\d+ \".+\" \".+\"";
    assertTrue(lines.stream().allMatch(line -> line.matches(combined)));
    List<String> times = lines.stream().map(line -> line.split(" ")[3]).toList();
    assertEquals(times.stream().sorted().toList(), times);
    assertEquals("[10/May/2022:00:00:00", times.get(0));
    assertTrue(times.get(2999).startsWith("[12/May/2022:23:5"));
  }

  @Test
  void theJsonIsWellFormedAndAbout250BytesALine() throws IOException {
    List<String> lines = lines(Kind.JSON, 1, 2000);
    Set<String> members = new HashSet<>();
    for (String line : lines) {
      try (JsonParser parser = new JsonFactory().createParser(line)) {
        while (parser.nextToken() != null) {
          members.add(parser.getParsingContext().pathAsPointer().toString());
        }
      }
    }
    assertTrue(
        members.containsAll(
            List.of("/request/remote_ip", "/request/uri", "/status", "/size", "/duration", "/ts")));
    assertEquals(250, lines.stream().mapToInt(String::length).average().orElseThrow(), 20);
  }

  @Test
  void theCsvIsWellFormedAndNeedsItsQuotes() throws IOException {
    String csv = text(Kind.CSV, 1, 2000);
    List<CSVRecord> rows = CSVFormat.RFC4180.parse(new StringReader(csv)).getRecords();
    assertEquals(2001, rows.size());
    assertEquals("city", rows.get(0).get(2));
    assertTrue(rows.stream().allMatch(row -> row.size() == 5));
    assertTrue(rows.stream().anyMatch(row -> row.get(2).contains(",")));
    assertTrue(rows.stream().anyMatch(row -> row.get(4).contains("\"")));
    assertTrue(rows.stream().anyMatch(row -> row.get(4).contains("\n")));
  }
}
