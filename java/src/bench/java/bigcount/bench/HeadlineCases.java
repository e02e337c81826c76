package bigcount.bench;

import static bigcount.bench.Program.bigcount;
import static bigcount.bench.Program.duckdb;
import static bigcount.bench.Program.shell;

import java.util.List;
import java.util.stream.Stream;

/** The jobs that have speed targets of their own. */
final class HeadlineCases {
  private static final String TAKE_REPORTED_MODE =
      "awk 'NR == 1 { top = $1 } $1 == top' repo/results/ages.txt/counts.tsv"
          + " && rm -r repo/results/ages.txt";

  private HeadlineCases() {}

  static List<Case> all() {
    return Stream.of(ages(), text(), numbers(), fields()).flatMap(List::stream).toList();
  }

  /** DuckDB gets the values one to a line: it takes five times as long to split the list itself. */
  private static List<Case> ages() {
    Program peer = duckdb(Sql.mode(Sql.column("ages-column.txt", "UTINYINT")));
    Program makeRun = shell("bigcount", "make -s -C repo run FILE=\"$PWD/ages.txt\" MEMORY=$CAP");
    return Stream.of(
            Case.of("main/ages", 25, bigcount("mode --each ages.txt"), peer),
            Case.of("main/ages-make-run", 9, makeRun.answeredBy(TAKE_REPORTED_MODE), peer),
            Case.of(
                "main/mixed-widths",
                8,
                bigcount("mode --each mixed.txt"),
                duckdb(Sql.mode(Sql.column("mixed-column.txt", "UTINYINT")))))
        .map(row -> row.under("512M"))
        .toList();
  }

  private static List<Case> text() {
    return List.of(
        Case.of(
            "main/top-queries",
            5.5,
            bigcount("top queries.txt"),
            duckdb(Sql.top("k", Sql.lines("queries.txt")))),
        Case.of(
            "main/top-urls",
            5,
            bigcount("top urls.txt"),
            duckdb(Sql.top("k", Sql.lines("urls.txt")))),
        Case.of(
                "main/common-urls",
                3.5,
                bigcount("common --order none urls.txt urls2.txt"),
                duckdb(Sql.join("urls.txt", "SEMI", "urls2.txt")))
            .inAnyOrder());
  }

  private static List<Case> numbers() {
    String ints = Sql.ints("ints.txt");
    // Ties go in byte order. Dropping the keys seen once spares DuckDB nearly all of those casts.
    String topInts = Sql.counts("k", ints) + " HAVING c > 1 ORDER BY c DESC, k::VARCHAR LIMIT 10";
    return List.of(
        Case.of(
            "main/distinct-ints", 5.5, bigcount("distinct ints.txt"), duckdb(Sql.distinct(ints))),
        Case.of("main/top-ints", 6.5, bigcount("top ints.txt"), duckdb(topInts)),
        Case.of(
                "main/once-ints",
                5,
                bigcount("uniq --once --order none ints.txt"),
                duckdb("SELECT k FROM " + ints + " GROUP BY k HAVING count(*) = 1"))
            .inAnyOrder(),
        Case.of(
            "main/sort-ints",
            3,
            bigcount("sort -n ints.txt"),
            duckdb("FROM " + ints + " ORDER BY k")),
        Case.of(
            "main/distinct-phones",
            4,
            bigcount("distinct phones.txt"),
            duckdb(Sql.distinct(Sql.column("phones.txt", "BIGINT")))),
        Case.of(
                "main/median-ints",
                4,
                bigcount("median ints.txt"),
                duckdb("SELECT median(k) FROM " + ints))
            .under("256M")
            .comparingNumbers());
  }

  private static List<Case> fields() {
    String log = Sql.log("access.log");
    Program clients = duckdb(Sql.clients(Sql.top("client", log)));
    String oneDay = log + " WHERE starts_with(rest, '11/May/2022')";
    return List.of(
        Case.of("main/log", 2, bigcount("top --log access.log"), clients),
        Case.of(
            "main/log-day",
            2.3,
            bigcount("top --log --day 2022-05-11 access.log"),
            duckdb(Sql.clients(Sql.top("client", oneDay)))),
        Case.of(
            "main/csv",
            2,
            bigcount("top -f city orders.csv"),
            duckdb(Sql.top("city", Sql.orders("orders.csv")))));
  }
}
