package bigcount.command;

import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.Sizes;
import bigcount.job.run.InProcess;
import bigcount.support.Choices;
import bigcount.support.Plain;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** Rows in one form, in some files, read with a random cut, number of threads and budget. */
final class RowTable implements AutoCloseable {
  /** A record with its line end. The key is null if it has none. */
  record Row(String text, String key) {}

  enum Form {
    LINES(""),
    BLANKS(" -f 2"),
    CSV(" -f key"),
    TSV(" -f key"),
    JSON(" -f key"),
    LOG(" --log -f path");

    final String options;

    Form(String options) {
      this.options = options;
    }
  }

  final Choices luck;
  final InProcess bigcount = new InProcess();
  final Form form;
  final boolean numeric;
  final String header;
  final List<Row> rows;
  final String options;
  final String cut;
  private final int different;
  private final String start;
  private int made;

  RowTable(long seed) {
    luck = new Choices(seed);
    form = Form.values()[luck.below(Form.values().length)];
    numeric = form != Form.LOG && luck.oneIn(4);
    header = form == Form.CSV ? "id,key,note\r\n" : form == Form.TSV ? "id\tkey\tnote\n" : "";
    int count = luck.oneIn(4) ? luck.size(50) : 1 + luck.below(luck.oneIn(4) ? 20_000 : 3000);
    different = luck.size(50 * count);
    start = luck.pick("", "k", "https://example.org/a/long/path/");
    rows = someRows(count);
    bigcount.limit(1 + luck.below(3), luck.oneIn(5) ? 32 * Sizes.MB : 32_000L << luck.below(5));
    bigcount.spreadOver(luck.size(100));
    long bytes = rows.stream().mapToLong(row -> row.text.length()).sum();
    cut = luck.oneIn(3) ? "" : " --chunk-size " + (100 + bytes / luck.size(20));
    options = form.options + (numeric ? " -N" : "") + cut + " --stats";
  }

  /** The first has a key, so that the field is found and no row passes for a title. */
  List<Row> someRows(int count) {
    List<Row> some = luck.list(count, () -> luck.oneIn(40) ? keyless() : keyed());
    some.set(0, keyed());
    return some;
  }

  private Row keyed() {
    int number = luck.size(different);
    String key = numeric ? Integer.toString(number % 2 == 0 ? number : -number) : start + number;
    String spelled = numeric ? key + luck.pick("", "", ".0") : key;
    String note = "n".repeat(luck.oneIn(300) ? luck.size(3000) : luck.below(9));
    int id = made++;
    return new Row(
        switch (form) {
          case LINES -> spelled + luck.pick("\n", "\n", "\r\n");
          case BLANKS -> id + "  " + spelled + " " + note + "\n";
          case CSV ->
              id
                  + ","
                  + luck.pick(spelled, '"' + spelled + '"')
                  + ","
                  + luck.pick(note, "\"a\r\n\"\"b\"\",\n\u00FF\"")
                  + "\r\n";
          case TSV -> id + "\t" + spelled + "\t" + note + "\n";
          case JSON -> "{\"id\":" + id + ", \"key\":\"" + spelled + "\",\"n\":\"" + note + "\"}\n";
          case LOG ->
              "10.0.0.1 - - [11/May/2022:22:30:00 +0000] \"GET /"
                  + key
                  + " HTTP/1.1\" 200 "
                  + id
                  + "\n";
        },
        key);
  }

  private Row keyless() {
    return switch (form) {
      case BLANKS, CSV, TSV -> new Row(made++ + "\n", null);
      case JSON -> new Row("{\"id\":" + made++ + ",\"key\":null}\n", null);
      default -> keyed();
    };
  }

  /** The last line may lack its newline, and the file may be compressed. */
  String write(String name, List<Row> some) throws IOException {
    String text = header + text(some.stream());
    // In a file with no newline at all, a carriage return would be the line end.
    text = luck.oneIn(3) && some.size() > 1 ? text.substring(0, text.length() - 1) : text;
    if (luck.oneIn(4)) {
      ByteArrayOutputStream packed = new ByteArrayOutputStream();
      try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
        out.write(text.getBytes(StandardCharsets.ISO_8859_1));
      }
      text = packed.toString(StandardCharsets.ISO_8859_1);
    }
    return bigcount.write(name, text);
  }

  String[] files() throws IOException {
    int half = luck.below(rows.size());
    return luck.oneIn(2) || rows.get(half).key == null
        ? new String[] {write("a", rows)}
        : new String[] {
          write("a", rows.subList(0, half)), write("b", rows.subList(half, rows.size()))
        };
  }

  void assertPrints(Stream<Row> expected, String command, String... files) {
    assertRows(expected, command + " --rows" + options, files);
  }

  void assertRows(Stream<Row> expected, String command, String... files) {
    List<Row> kept = expected.toList();
    InProcess.Run run = bigcount.run(command, files);
    Plain.assertSameText(header + text(kept.stream()), run.out(), command + " on " + form);
    String account =
        "rows: " + kept.size() + " written, " + (rows.size() - kept.size()) + " dropped";
    assertTrue(run.notices().stream().anyMatch(line -> line.startsWith(account)), account);
  }

  @Override
  public void close() {
    bigcount.close();
  }

  static String text(Stream<Row> rows) {
    return rows.map(Row::text).collect(Collectors.joining());
  }
}
