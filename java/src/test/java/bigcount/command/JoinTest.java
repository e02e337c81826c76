package bigcount.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.Ascii;
import bigcount.base.Sizes;
import bigcount.job.run.InProcess;
import bigcount.support.Choices;
import bigcount.support.Plain;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** join against a plain reference, in every format of A, at any cut, number of jobs and budget. */
class JoinTest {
  /** The formats that a table is written in. Each knows how its cells are spelled. */
  enum Style {
    CSV,
    TSV,
    JSON;

    String cell(String name, String value) {
      return switch (this) {
        case CSV ->
            value.matches("(?s).*[,\"\n].*") ? '"' + value.replace("\"", "\"\"") + '"' : value;
        case TSV -> value.replace("\n", "\\n").replace("\t", "\\t");
        case JSON ->
            "\"%s\":\"%s\""
                .formatted(
                    name, value.replace("\"", "\\\"").replace("\n", "\\n").replace("\t", "\\t"));
      };
    }

    String row(List<String> names, List<String> values, String lineEnd) {
      List<String> cells = new ArrayList<>();
      values.forEach(value -> cells.add(cell(names.get(cells.size()), value)));
      String row = String.join(this == TSV ? "\t" : ",", cells);
      return (this == JSON ? "{" + row + "}" : row) + lineEnd;
    }

    String table(List<String> names, List<List<String>> rows, String lineEnd) {
      StringBuilder text = new StringBuilder(this == JSON ? "" : row(names, names, lineEnd));
      rows.forEach(row -> text.append(row(names, row, lineEnd)));
      return text.toString();
    }
  }

  private static final List<String> NAMES_OF_A = List.of("id", "who", "note");
  private static final List<String> NAMES_OF_B = List.of("land", "name", "note");
  private static final List<String> JOINED = List.of("id", "who", "note", "land", "note_b");

  /** Keys are in the middle column. One of them may be on most rows. */
  private static List<List<String>> rows(
      Choices luck, Style style, int count, int keys, boolean skewed) {
    List<List<String>> rows = new ArrayList<>();
    while (rows.size() < count) {
      String key = luck.oneIn(30) ? "" : "k" + (skewed && !luck.oneIn(9) ? 0 : luck.below(keys));
      String note =
          style == Style.TSV
              ? luck.soup(4, "x", ",", "y z")
              : luck.soup(4, "x", ",", "\"", "x\n", "x\ty");
      rows.add(List.of("r" + rows.size(), key, luck.oneIn(500) ? "long".repeat(400) : note));
    }
    return rows;
  }

  private static List<List<String>> join(
      List<List<String>> a, List<List<String>> b, List<String> noMatch) {
    Map<String, List<List<String>>> byKey = new HashMap<>();
    for (List<String> row : b) {
      byKey
          .computeIfAbsent(row.get(1), key -> new ArrayList<>())
          .add(List.of(row.get(0), row.get(2)));
    }
    byKey.remove("");

    List<List<String>> joined = new ArrayList<>();
    for (List<String> row : a) {
      for (List<String> cells :
          byKey.getOrDefault(row.get(1), noMatch == null ? List.of() : List.of(noMatch))) {
        joined.add(Stream.concat(row.stream(), cells.stream()).toList());
      }
    }
    return joined;
  }

  @Property(tries = 150)
  void givesThePlainAnswer(@ForAll Style ofA, @ForAll Style ofB, @ForAll long seed)
      throws IOException {
    Choices luck = new Choices(seed);
    int keys = luck.size(6000);
    int skew = luck.below(5);
    List<List<String>> a =
        rows(luck, ofA, skew == 1 ? luck.size(12) : luck.size(9000), keys, skew < 2);
    List<List<String>> b =
        rows(
            luck,
            ofB,
            skew == 0 ? luck.size(12) : luck.size(Math.min(9000, 12 * keys)),
            keys,
            false);
    if (skew == 1) {
      b = rows(luck, ofB, 2000 + luck.below(7000), keys, true);
    }
    boolean left = luck.oneIn(2);
    String lineEnd = luck.pick("\n", "\n", "\r\n");
    List<String> noMatch = !left ? null : ofA == Style.JSON ? List.of() : List.of("", "");
    String expected = ofA.table(JOINED, join(a, b, noMatch), lineEnd);

    try (InProcess bigcount = new InProcess()) {
      String textOfA = ofA.table(NAMES_OF_A, a, lineEnd);
      String textOfB = ofB.table(NAMES_OF_B, b, "\n");
      String options =
          (left ? " --left" : "") + chooseWay(luck, bigcount, textOfA.length() + textOfB.length());
      String command =
          "join -f who --field-b name --stats%s --input 1 --%s --input 2 --%s"
              .formatted(options, ofA, ofB)
              .toLowerCase(Locale.ROOT);
      InProcess.Run run =
          bigcount.run(
              command, input(luck, bigcount, "a", textOfA), input(luck, bigcount, "b", textOfB));
      Plain.assertSameText(expected, run.out(), command);

      Set<String> keysOfB = new HashSet<>(b.stream().map(row -> row.get(1)).toList());
      long alone =
          a.stream().filter(row -> row.get(1).isEmpty() || !keysOfB.contains(row.get(1))).count();
      String said = String.join("\n", run.notices());
      assertEquals(
          alone > 0,
          said.startsWith(Sizes.grouped(alone) + " of " + Sizes.grouped(a.size()) + " record"),
          said);
      assertTrue(said.contains("rows: " + (left ? a.size() : a.size() - alone) + " written"), said);
    }
  }

  /** Both sides of the one partition are many times the memory, and so is one key of B. */
  @Property(tries = 4)
  void aPartitionThatDoesNotFitIsCut(@ForAll long seed) {
    Choices luck = new Choices(seed);
    List<List<String>> a = rows(luck, Style.CSV, 30_000, 20_000, false);
    List<List<String>> b = rows(luck, Style.CSV, 20_000, 20_000, false);
    b.addAll(rows(luck, Style.CSV, 8000, 20_000, true));
    a.add(luck.below(a.size()), List.of("heavy", "k0", ""));

    try (InProcess bigcount = new InProcess().limit(2, 500_000)) {
      Plain.assertSameText(
          Style.CSV.table(JOINED, join(a, b, List.of("", "")), "\n"),
          bigcount.output(
              "join --left -f who --field-b name --chunk-size 100K",
              bigcount.write("a.csv", Style.CSV.table(NAMES_OF_A, a, "\n")),
              bigcount.write("b.csv", Style.CSV.table(NAMES_OF_B, b, "\n"))),
          "a left join");
    }
  }

  /** The matches of every window are many times the memory, so the windows are cut again. */
  @Property(tries = 3)
  void manyRecordsOfOneKeyOnBothSidesArePaired(@ForAll long seed) {
    Choices luck = new Choices(seed);
    List<List<String>> a = rows(luck, Style.CSV, 400, 50, true);
    List<List<String>> b = rows(luck, Style.CSV, 400, 50, true);

    try (InProcess bigcount = new InProcess().limit(2, 500_000)) {
      Plain.assertSameText(
          Style.CSV.table(JOINED, join(a, b, null), "\n"),
          bigcount.output(
              "join -f who --field-b name --chunk-size 100K",
              bigcount.write("a.csv", Style.CSV.table(NAMES_OF_A, a, "\n")),
              bigcount.write("b.csv", Style.CSV.table(NAMES_OF_B, b, "\n"))),
          "a join");
    }
  }

  /** The different keys of the one partition are many times the memory. */
  @Property(tries = 3)
  void keysThatAreOnlyCountedAreCutToo(@ForAll long seed) {
    Choices luck = new Choices(seed);
    List<String> a = luck.list(30_000, () -> "k" + luck.below(20_000));
    List<String> b = luck.list(20_000, () -> "k" + luck.below(20_000));
    Set<String> inB = new HashSet<>(b);
    Map<String, Integer> counts = new HashMap<>();
    a.forEach(key -> counts.merge(key, 1, Integer::sum));

    try (InProcess bigcount = new InProcess().limit(2, 500_000)) {
      String fileA = bigcount.writeLines("a", a);
      Plain.assertSameText(
          Plain.lines(a.stream().filter(key -> !inB.contains(key))),
          bigcount.output("diff --rows --chunk-size 100K", fileA, bigcount.writeLines("b", b)),
          "an anti-join");
      Plain.assertSameText(
          Plain.lines(a.stream().filter(key -> counts.get(key) == 2)),
          bigcount.output("uniq --rows --times 2 --chunk-size 100K", fileA),
          "a join with the input's own counts");
    }
  }

  /** Returns options that keep B in memory, or else cut both inputs small under a tight budget. */
  private static String chooseWay(Choices luck, InProcess bigcount, int bytes) {
    if (luck.oneIn(4)) {
      bigcount.keepPlan();
      return luck.oneIn(3) ? " --split ranges -j " + (16 + luck.below(49)) : "";
    }
    bigcount.limit(luck.oneIn(8) ? 20 : 1 + luck.below(3), 16_000L << luck.below(8));
    bigcount.spreadOver(luck.oneIn(3) ? 1 : luck.size(100));
    return " --chunk-size "
        + (1 + bytes / luck.size(30))
        + (luck.oneIn(6) ? " --engine slurm" : "");
  }

  private static String input(Choices luck, InProcess bigcount, String name, String text)
      throws IOException {
    if (luck.oneIn(6)) {
      return bigcount.pipe(text);
    }
    if (!luck.oneIn(6)) {
      return bigcount.write(
          name,
          luck.oneIn(4) && !text.endsWith("\r\n") ? text.substring(0, text.length() - 1) : text);
    }
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(Ascii.bytes(text));
    }
    return bigcount.write(name + ".gz", Ascii.text(packed.toByteArray()));
  }

  @Test
  void raggedRowsAreBroughtToTheWidthOfTheHeader() {
    try (InProcess bigcount = new InProcess()) {
      String a =
          bigcount.write("a.csv", "k,x,y\n1,p,q\n2\n3,\"p,\"\n\n4,p,q,,\"\"\n5,p,q\n6,p,q\n");
      String b = bigcount.write("b.csv", "k,v\n1,a\n2,b\n3,c\n4,d\n");
      for (String way : List.of("", " --chunk-size 10")) {
        assertEquals(
            "k,x,y,v\n1,p,q,a\n2,,,b\n3,\"p,\",,c\n4,p,q,d\n5,p,q,\n6,p,q,\n",
            bigcount.output("join --left -f k" + way, a, b));
      }
    }
  }
}
