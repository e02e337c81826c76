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
  private static final String TO_TABLE =
      "awk 'NR %% 2 == %d { print NR %% 9 + 1 \"\\t\" $0 }' queries.txt";

  private static final String TO_ROWS =
      "awk -v OFS='\\t' 'NR % 3 { print NR, $0, NR % 99991, \"shipped\" }' queries.txt";

  private static final List<Input> ALL =
      List.of(
          new Input("ages.txt", 1000 * MILLION, "ages", generated("ages")),
          new Input("User.dat", 3650 * MILLION, "ages", generated("ages")),
          new Input(
              "mixed.txt",
              300 * MILLION,
              "values from 0 to 120",
              new Generated("ages", 0, "0..120")),
          new Input("queries.txt", 30 * MILLION, "queries", generated("queries")),
          new Input("urls.txt", 20 * MILLION, "URLs", generated("urls")),
          new Input("urls2.txt", 20 * MILLION, "URLs", new Generated("urls", 1, "")),
          new Input("ints.txt", 100 * MILLION, "32-bit integers", generated("ints")),
          new Input("phones.txt", 100 * MILLION, "phone numbers", generated("phones")),
          new Input("access.log", 12 * MILLION, "log lines", generated("log")),
          new Input("access.jsonl", 6 * MILLION, "JSON lines", generated("json")),
          new Input("rows.tsv", 20 * MILLION, "rows", new Derived(TO_ROWS)),
          new Input(
              "half.tsv",
              10 * MILLION,
              "shuffled rows",
              new Derived("sed -n 1~2p rows.tsv | cut -f 1,2 | shuf --random-source=rows.tsv")),
          new Input("orders.csv", 25 * MILLION, "CSV rows", generated("csv")),
          new Input(
              "ages-column.txt",
              1000 * MILLION,
              "ages",
              new Derived(TO_COLUMN.formatted("ages.txt"))),
          new Input(
              "mixed-column.txt",
              300 * MILLION,
              "values",
              new Derived(TO_COLUMN.formatted("mixed.txt"))),
          new Input("table1.tsv", 15 * MILLION, "rows", new Derived(TO_TABLE.formatted(1))),
          new Input("table2.tsv", 15 * MILLION, "rows", new Derived(TO_TABLE.formatted(0))),
          new Input("keys.txt", 10 * MILLION, "keys", new Derived("sed -n 1~10p ints.txt")),
          new Input("keys.index", 10 * MILLION, "indexed keys", indexOf("keys.txt")),
          new Input("access.log.gz", 12 * MILLION, "log lines", new Derived("gzip -1 <access.log")),
          new Input(
              "crlf.txt",
              30 * MILLION,
              "queries with CRLF",
              new Derived("sed 's/$/\\r/' queries.txt")),
          new Input("words.txt", 150 * MILLION, "short words", new Written(LineShape.WORDS)),
          new Input("uuids.txt", 27 * MILLION, "UUIDs", new Written(LineShape.UUIDS)),
          new Input("long.txt", MILLION, "lines of 1 KB", new Written(LineShape.LONG_LINES)),
          new Input("sorted.txt", 40 * MILLION, "sorted keys", new Written(LineShape.SORTED)),
          new Input("ids.txt", 60 * MILLION, "clustered ids", new Written(LineShape.CLUSTERED_IDS)),
          new Input("wide.csv", 3 * MILLION, "rows of 50 columns", new Written(LineShape.WIDE_CSV)),
          new Input("decimals.txt", 100 * MILLION, "decimals", new Written(LineShape.DECIMALS)),
          new Input("doubles.txt", 55 * MILLION, "doubles", new Written(LineShape.DOUBLES)),
          new Input("visits.log", 8 * MILLION, "long log lines", new Written(LineShape.VISITS)),
          new Input("payments.csv", 12 * MILLION, "long CSV rows", new Written(LineShape.PAYMENTS)),
          new Input("h2o.csv", 20 * MILLION, "rows of 9 columns", new Written(LineShape.H2O)),
          new Input("weather.txt", 100 * MILLION, "temperatures", new Written(LineShape.WEATHER)),
          new Input("trips.csv", 10 * MILLION, "taxi trips", new Written(LineShape.TRIPS)),
          new Input("urls-tenth.txt", 16 * MILLION, "URLs", generated("urls")),
          new Input("urls-huge.txt", 160 * MILLION, "URLs", generated("urls")),
          new Input("tenth.log", 6_400_000, "log lines", generated("log")),
          new Input("huge.log", 64 * MILLION, "log lines", generated("log")),
          new Input("ints-huge.txt", 1000 * MILLION, "32-bit integers", generated("ints")),
          new Input("queries-huge.txt", 270 * MILLION, "queries", generated("queries")),
          new Input("huge.csv", 265 * MILLION, "CSV rows", generated("csv")),
          new Input("huge.jsonl", 38 * MILLION, "JSON lines", generated("json")),
          new Input("1M.log", 6_400, "log lines", generated("log")),
          new Input("10M.log", 64_000, "log lines", generated("log")),
          new Input("30M.log", 192_000, "log lines", generated("log")),
          new Input("100M.log", 640_000, "log lines", generated("log")),
          new Input("300M.log", 1_920_000, "log lines", generated("log")),
          new Input("3G.log", 19_200_000, "log lines", generated("log")),
          new Input("huge.index", 1000 * MILLION, "indexed keys", indexOf("ints-huge.txt")),
          new Input("small.txt", SMALL, "queries", generated("queries")),
          new Input("small2.txt", SMALL, "queries", new Generated("queries", 1, "")),
          new Input("small-ints.txt", SMALL, "integers", new Generated("ints", 0, "0..2000")),
          new Input("small.tsv", SMALL, "rows", new Derived("sed 's/^/1\\t/' small.txt")),
          new Input("small.index", SMALL, "indexed keys", indexOf("small-ints.txt")));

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

  private static Derived indexOf(String keys) {
    return new Derived("bigcount index -o out/index " + keys + " && cat out/index");
  }
}
