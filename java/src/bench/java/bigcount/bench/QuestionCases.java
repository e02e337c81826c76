package bigcount.bench;

import static bigcount.bench.Program.bigcount;
import static bigcount.bench.Program.duckdb;

import java.util.List;
import java.util.stream.Stream;

/** Questions beyond counting one key: other formats, tests on fields, sums and whole rows. */
final class QuestionCases {
  private static final String LOG = Sql.requests("access.log");
  private static final String ROWS =
      Sql.read("rows.tsv", "\\t", "id: 'TEXT', k: 'TEXT', n: 'TEXT', note: 'TEXT'");

  private QuestionCases() {}

  static List<Case> all() {
    return Stream.of(formats(), rows()).flatMap(List::stream).toList();
  }

  private static List<Case> formats() {
    return List.of(
        Case.of(
            "formats/gzip",
            1.5,
            bigcount("top --log access.log.gz"),
            duckdb(Sql.clients(Sql.top("client", Sql.log("access.log.gz")))),
            Program.source(
                "java inflater", "java -cp classes bigcount.bench.Inflate access.log.gz")),
        Case.of(
            "formats/json",
            2,
            bigcount("top -f request.remote_ip access.jsonl"),
            duckdb(Sql.top("request.remote_ip", Sql.json("access.jsonl")))),
        Case.of(
            "formats/where",
            2.5,
            bigcount("top --log -f path --where 'status>=400' access.log"),
            duckdb(Sql.top(Sql.PATH, LOG + " WHERE status >= 400"))),
        Case.of(
            "formats/network",
            2,
            bigcount("top --log -f ip:/24 access.log"),
            duckdb(
                "SELECT c, k || '.0/24' FROM ("
                    + Sql.top(
                        "regexp_extract(client, '^[0-9]+[.][0-9]+[.][0-9]+')",
                        Sql.log("access.log"))
                    + ")")),
        Case.of(
            "formats/capture",
            2,
            bigcount("top --capture '0~Firefox/(?<v>[0-9]+)' -f v access.log"),
            duckdb(
                Sql.top(
                    "regexp_extract(line, 'Firefox/([0-9]+)', 1)",
                    Sql.read("access.log", "\\t", "line: 'TEXT'")
                        + " WHERE contains(line, 'Firefox/')"))),
        Case.of(
            "formats/sum",
            2.5,
            bigcount("top --log --sum bytes access.log"),
            duckdb(
                "SELECT sum(bytes) s, ip FROM "
                    + LOG
                    + " GROUP BY ip ORDER BY s DESC, ip LIMIT 10")));
  }

  private static List<Case> rows() {
    String absent =
        "SELECT k FROM %s a ANTI JOIN %s b USING (k) ORDER BY place"
            .formatted(Sql.numbered(Sql.lines("urls.txt")), Sql.lines("urls2.txt"));
    String firstRows =
        "SELECT unnest(arg_min({id: id, k: k, n: n, note: note}, place)) FROM %s GROUP BY k ORDER BY min(place)"
            .formatted(Sql.numbered(ROWS));
    return List.of(
        Case.of(
            "rows/uniq",
            4,
            bigcount("uniq --rows queries.txt"),
            inOrder(Sql.firstOfEach("queries.txt"))),
        Case.of("rows/uniq-field", 5, bigcount("uniq --rows -f 2 rows.tsv"), inOrder(firstRows)),
        Case.of("rows/diff", 4, bigcount("diff --rows urls.txt urls2.txt"), inOrder(absent)),
        Case.of(
            "rows/sort",
            3,
            bigcount("sort --rows -f 2 rows.tsv"),
            inOrder("SELECT id, k, n, note FROM " + Sql.numbered(ROWS) + " ORDER BY k, place")));
  }

  private static Program inOrder(String select) {
    return Program.duckdbStatements(Sql.KEEP_ORDER, Sql.copy(select));
  }
}
