package bigcount.bench;

import static bigcount.bench.Program.bigcount;
import static bigcount.bench.Program.duckdb;

import java.util.List;

/** Questions about two inputs: what changed, and which records belong together. */
final class PairCases {
  private PairCases() {}

  static List<Case> all() {
    String changes =
        "SELECT sum(d) c, count(*) FILTER (d < 0), count(*) FILTER (d > 0), k FROM (SELECT k, -1 d FROM %s UNION ALL SELECT k, 1 FROM %s) GROUP BY k ORDER BY abs(c) DESC, k LIMIT 10"
            .formatted(Sql.lines("urls.txt"), Sql.lines("urls2.txt"));
    String joined =
        "SELECT id, k, n, note, more FROM %s a JOIN %s b USING (id) ORDER BY place"
            .formatted(
                Sql.numbered(
                    Sql.read("rows.tsv", "\\t", "id: 'TEXT', k: 'TEXT', n: 'TEXT', note: 'TEXT'")),
                Sql.read("half.tsv", "\\t", "id: 'TEXT', more: 'TEXT'"));

    return List.of(
        Case.of("pairs/compare", 3, bigcount("compare -n 10 urls.txt urls2.txt"), duckdb(changes)),
        Case.of(
            "pairs/join",
            2,
            bigcount("join -f 1 rows.tsv half.tsv"),
            Program.duckdbStatements(Sql.KEEP_ORDER, Sql.copy(joined))));
  }
}
