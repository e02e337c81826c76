package bigcount.bench;

import static bigcount.bench.Cases.USUAL_TARGET;
import static bigcount.bench.Program.bigcount;
import static bigcount.bench.Program.duckdb;
import static bigcount.bench.Program.duckdbStatements;
import static bigcount.bench.Program.shell;

import bigcount.bench.Program.Role;
import java.util.List;
import java.util.stream.Stream;

/** The other commands and ways of reading, on about a gigabyte. */
final class FeatureCases {
  /** Every line, and a sample of each file's distinct keys: one in two files then shows twice. */
  private static final String SHARDS =
      "find out/shards -type f | while read -r file; do"
          + " cat \"$file\"; { grep ^bab \"$file\" || true; } | sort -u; done";

  private FeatureCases() {}

  static List<Case> all() {
    return Stream.of(ordered(), numbers(), batches(), reading()).flatMap(List::stream).toList();
  }

  private static List<Case> ordered() {
    String queries = Sql.lines("queries.txt");
    String tables = Sql.read("table?.tsv", "\\t", "n: 'BIGINT', k: 'VARCHAR'");
    return List.of(
        Case.of(
            "feature/count",
            USUAL_TARGET,
            bigcount("count queries.txt"),
            duckdb(Sql.ranked("k", queries))),
        Case.of(
            "feature/uniq",
            USUAL_TARGET,
            bigcount("uniq queries.txt"),
            duckdb("SELECT DISTINCT k FROM " + queries + " ORDER BY k"),
            shell("sort -u", Cases.SORT + " -u queries.txt")),
        Case.of(
            "feature/sort",
            USUAL_TARGET,
            bigcount("sort queries.txt"),
            duckdb("FROM " + queries + " ORDER BY k"),
            shell("sort", Cases.SORT + " queries.txt")),
        Case.of(
            "feature/diff",
            USUAL_TARGET,
            bigcount("diff urls.txt urls2.txt"),
            duckdb(Sql.join("urls.txt", "ANTI", "urls2.txt") + " ORDER BY k"),
            shell(
                "comm",
                "comm -23 <(%1$s -u urls.txt) <(%1$s -u urls2.txt)".formatted("sort -S 512M"))),
        Case.of(
            "feature/merge",
            USUAL_TARGET,
            bigcount("merge table1.tsv table2.tsv"),
            duckdb("SELECT sum(n)::BIGINT c, k FROM " + tables + " GROUP BY k ORDER BY c DESC, k")),
        Case.of(
            "feature/report",
            USUAL_TARGET,
            bigcount("report --log -o out/report access.log")
                .answeredBy("cat out/report/counts.tsv"),
            duckdb(Sql.clients(Sql.ranked("client", Sql.log("access.log"))))));
  }

  private static List<Case> numbers() {
    String ints = Sql.ints("ints.txt");
    String low = "(FROM " + ints + " WHERE k < 1000000)";
    Program distinct =
        shell("bigcount distinct", bigcount("distinct ints.txt").command()).as(Role.YARDSTICK);
    return List.of(
        Case.of(
                "feature/quantile",
                USUAL_TARGET,
                bigcount("quantile -q 0.5,0.9,0.99 ints.txt"),
                duckdb("SELECT unnest(quantile_cont(k, [0.5, 0.9, 0.99]::DOUBLE[])) FROM " + ints))
            .comparingNumbers(),
        Case.of(
            "feature/missing",
            1,
            bigcount("missing ints.txt"),
            duckdb("SELECT min(k) FROM range(1000000) a(k) ANTI JOIN " + low + " b USING (k)")
                .as(Role.WITNESS),
            distinct),
        Case.of(
            "feature/index",
            1,
            bigcount("index -o out/index ints.txt")
                .answeredBy("seq 0 999999 | bigcount member out/index"),
            duckdb("SELECT DISTINCT k FROM " + low + " ORDER BY k").as(Role.WITNESS),
            distinct),
        Case.of(
            "feature/index-bloom",
            1,
            bigcount("index --bloom -o out/index urls.txt")
                .answeredBy("bigcount member out/index urls.txt"),
            shell("cat", "cat urls.txt").as(Role.WITNESS),
            shell("bigcount distinct", bigcount("distinct urls.txt").command()).as(Role.YARDSTICK)),
        // The index is made beforehand, so DuckDB's table of keys is too.
        Case.of(
                "feature/member",
                USUAL_TARGET,
                bigcount("member keys.index ints.txt"),
                duckdbStatements(
                    "CREATE TABLE keys AS FROM " + Sql.ints("keys.txt"),
                    Sql.copy("FROM " + ints + " a SEMI JOIN keys USING (k)")),
                shell("grep -Fxf", "grep -Fxf keys.txt ints.txt"))
            .inAnyOrder());
  }

  private static List<Case> batches() {
    String shard = "COPY (SELECT k, hash(k) %% 16 p FROM %s) TO 'out/shards' (%s, PARTITION_BY p)";
    String parallel = "parallel --will-cite -k -j $CORES ";
    return List.of(
        Case.of(
                "feature/shard",
                USUAL_TARGET,
                bigcount("shard -n 16 -o out/shards queries.txt"),
                duckdbStatements(shard.formatted(Sql.lines("queries.txt"), Sql.PLAIN_OUTPUT)))
            .answeredBy(SHARDS)
            .inAnyOrder(),
        Case.of(
            "feature/map",
            1,
            bigcount("map queries.txt -- tr a-z A-Z"),
            shell("tr", "tr a-z A-Z <queries.txt").as(Role.WITNESS),
            shell(
                "parallel --pipepart",
                parallel + "--pipepart -a queries.txt --block -1 tr a-z A-Z")),
        Case.of(
            "feature/map-pipe",
            1,
            bigcount("map -- tr a-z A-Z").fedBy("queries.txt"),
            shell("tr", "tr a-z A-Z <queries.txt").as(Role.WITNESS),
            shell("parallel --pipe", parallel + "--pipe --block 16M tr a-z A-Z")
                .fedBy("queries.txt"),
            Program.source("tr on the pipe", "tr a-z A-Z").fedBy("queries.txt")));
  }

  private static Case filter(String name, String pattern, String function, String grep) {
    String lines = "%s WHERE %s(rest, '%s')".formatted(Sql.log("access.log"), function, pattern);
    String pipeline = "%s '%s' access.log | cut -d ' ' -f 1 | %s | uniq -c";
    return Case.of(
        name,
        USUAL_TARGET,
        bigcount("top -f 1 --grep '" + pattern + "' access.log"),
        duckdb(Sql.clients(Sql.top("client", lines))),
        shell(grep, pipeline.formatted(grep, pattern, Cases.SORT) + Cases.TOP_TEN));
  }

  private static List<Case> reading() {
    return List.of(
        filter("feature/regex-filter", "POST /(shop|blog)/[a-m]", "regexp_matches", "grep -E"),
        filter("feature/either-filter", "POST /|HEAD /", "regexp_matches", "grep -E"),
        filter("feature/text-filter", "POST /api/", "contains", "grep -F"),
        Case.of(
            "feature/late-field",
            Cases.LEAST_TARGET,
            bigcount("top --log -f agent access.log"),
            duckdb(
                Sql.top(
                    "f",
                    Sql.read(
                        "access.log",
                        "\"",
                        "a: 'TEXT', b: 'TEXT', c: 'TEXT', d: 'TEXT', e: 'TEXT', f: 'TEXT', g: 'TEXT'")))));
  }
}
