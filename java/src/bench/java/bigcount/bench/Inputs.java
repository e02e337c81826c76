package bigcount.bench;

import bigcount.bench.Input.Derived;
import bigcount.bench.Input.Generated;
import bigcount.bench.Input.Written;
import java.util.List;
import java.util.regex.Pattern;

/** Every input file. */
final class Inputs {
  /** Inputs of this many records are the same at every scale. */
  static final long SMALL = 1000;

  private static final long MILLION = 1_000_000;
  private static final String TO_COLUMN = "tr -d '\\n' <%s | tr , '\\n'";

  private static final String TO_ROWS =
      "awk -v OFS='\\t' 'NR % 3 { print NR, $0, NR % 99991, \"shipped\" }' queries.txt";

  private static final List<Input> ALL =
      List.of(
          new Input("ages.txt", 1000 * MILLION, generated("ages")),
          new Input("mixed.txt", 300 * MILLION, new Generated("ages", 0, "0..120")),
          new Input("queries.txt", 30 * MILLION, generated("queries")),
          new Input("urls.txt", 20 * MILLION, generated("urls")),
          new Input("urls2.txt", 20 * MILLION, new Generated("urls", 1, "")),
          new Input("ints.txt", 100 * MILLION, generated("ints")),
          new Input("phones.txt", 100 * MILLION, generated("phones")),
          new Input("access.log", 12 * MILLION, generated("log")),
          new Input("access.jsonl", 6 * MILLION, generated("json")),
          new Input("rows.tsv", 20 * MILLION, new Derived(TO_ROWS)),
          new Input(
              "half.tsv",
              10 * MILLION,
              new Derived("sed -n 1~2p rows.tsv | cut -f 1,2 | shuf --random-source=rows.tsv")),
          new Input("orders.csv", 25 * MILLION, generated("csv")),
          new Input(
              "ages-column.txt", 1000 * MILLION, new Derived(TO_COLUMN.formatted("ages.txt"))),
          new Input(
              "mixed-column.txt", 300 * MILLION, new Derived(TO_COLUMN.formatted("mixed.txt"))),
          new Input("access.log.gz", 12 * MILLION, new Derived("gzip -1 <access.log")),
          new Input("doubles.txt", 55 * MILLION, new Written(LineShape.DOUBLES)),
          new Input("visits.log", 8 * MILLION, new Written(LineShape.VISITS)),
          new Input("payments.csv", 12 * MILLION, new Written(LineShape.PAYMENTS)),
          new Input("alb.log", 2_500_000, new Written(EverydayShape.BALANCER)),
          new Input("sys.log", 10 * MILLION, new Written(EverydayShape.SYSLOG)),
          new Input("logfmt.log", 8 * MILLION, new Written(EverydayShape.LOGFMT)),
          new Input("app.log", 8 * MILLION, new Written(EverydayShape.APPLICATION)),
          new Input("events.jsonl", 5 * MILLION, new Written(EverydayShape.EVENTS)),
          new Input("flights.json", 8_500_000, new Written(EverydayShape.FLIGHTS)),
          new Input("corpus.jsonl", 400_000, new Written(EverydayShape.CORPUS)),
          new Input("prose.txt", 3_500_000, new Written(EverydayShape.PROSE)),
          new Input("searches.tsv", 20 * MILLION, new Written(EverydayShape.SEARCHES)),
          new Input("searches-tenth.tsv", 2 * MILLION, new Written(EverydayShape.SEARCHES)),
          new Input("terms.csv", 15 * MILLION, new Written(EverydayShape.TERMS)),
          new Input("h2o.csv", 20 * MILLION, new Written(LineShape.H2O)),
          new Input("weather.txt", 100 * MILLION, new Written(LineShape.WEATHER)),
          new Input("trips.csv", 10 * MILLION, new Written(LineShape.TRIPS)),
          new Input("urls-tenth.txt", 16 * MILLION, generated("urls")),
          new Input("urls-huge.txt", 160 * MILLION, generated("urls")),
          new Input("huge.log", 64 * MILLION, generated("log")),
          new Input("huge.csv", 265 * MILLION, generated("csv")),
          new Input("small.txt", SMALL, generated("queries")));

  private Inputs() {}

  static List<Input> namedIn(String text) {
    return ALL.stream().filter(input -> isNamedIn(text, input)).toList();
  }

  private static boolean isNamedIn(String text, Input input) {
    String wholeName = "(?<![\\w.-])" + Pattern.quote(input.name()) + "(?![\\w.])";
    return Pattern.compile(wholeName).matcher(text).find();
  }

  private static Generated generated(String kind) {
    return new Generated(kind, 0, "");
  }
}
