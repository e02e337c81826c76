package bigcount.bench;

import static bigcount.bench.Program.bigcount;
import static bigcount.bench.Program.shell;

import bigcount.bench.Program.Role;
import java.util.List;
import java.util.stream.Stream;

/**
 * Inputs of 10 GB: beside DuckDB from a warm and a cold cache, and beside a tenth of their size, to
 * show how the costs grow. Cases that share an input stand together, so that one is on the disk at
 * a time.
 */
final class ScaleCases {

  private ScaleCases() {}

  static List<Case> all() {
    Program emptyJava = shell("java", "java -cp classes bigcount.bench.Empty").as(Role.YARDSTICK);
    return Stream.of(
            large(
                "log",
                2.5,
                "top --log",
                "huge.log",
                Sql.clients(Sql.top("client", Sql.log("huge.log")))),
            List.of(
                statistics("scale/stats-tenth", "tenth.log"),
                statistics("scale/stats", "huge.log")),
            large("csv", 3, "top -f city", "huge.csv", Sql.top("city", Sql.orders("huge.csv"))),
            large(
                "json",
                2,
                "top -f request.remote_ip",
                "huge.jsonl",
                Sql.top("request.remote_ip", Sql.json("huge.jsonl"))),
            large(
                "queries",
                Cases.USUAL_TARGET,
                "top",
                "queries-huge.txt",
                Sql.top("k", Sql.lines("queries-huge.txt"))),
            large("urls", 6, "top", "urls-huge.txt", Sql.top("k", Sql.lines("urls-huge.txt"))),
            List.of(
                repeatedUrls("scale/urls-tenth", "urls-tenth.txt"),
                repeatedUrls("scale/urls", "urls-huge.txt"),
                firstRows("scale/rows-tenth", "urls-tenth.txt"),
                firstRows("scale/rows", "urls-huge.txt")),
            large(
                "ints",
                Cases.USUAL_TARGET,
                "distinct",
                "ints-huge.txt",
                Sql.distinct(Sql.ints("ints-huge.txt"))),
            List.of(
                Case.of(
                    "scale/member-key",
                    1.0 / 3,
                    bigcount("member huge.index -v -k -1 -k 2147483648"),
                    emptyJava)))
        .flatMap(List::stream)
        .toList();
  }

  private static List<Case> large(
      String name, double target, String command, String file, String query) {
    Case warm =
        Case.of("large/" + name, target, bigcount(command + " " + file), Program.duckdb(query));
    return List.of(warm, warm.fromDisk(file));
  }

  private static Case repeatedUrls(String name, String file) {
    Program witness =
        witness("SELECT k FROM " + Sql.lines(file) + " GROUP BY k HAVING count(*) > 1");
    return Case.of(name, 0, bigcount("uniq --repeated --order none " + file), witness)
        .under("256M")
        .inAnyOrder();
  }

  private static Case firstRows(String name, String file) {
    return Case.of(name, 0, bigcount("uniq --rows " + file), witness(Sql.firstOfEach(file)))
        .under("256M");
  }

  private static Case statistics(String name, String file) {
    String figures =
        "count(*), sum(bytes), min(bytes), avg(bytes), median(bytes), quantile_cont(bytes, 0.9), quantile_cont(bytes, 0.99), max(bytes)";
    Program witness =
        witness(
            "SELECT %s, %s FROM %s GROUP BY 1 ORDER BY 1"
                .formatted(Sql.PATH, figures, Sql.requests(file)));
    // DuckDB interpolates in doubles, and prints no header.
    String rounded =
        "awk '$2 != \"count\" { printf \"%s %s %s %s %.4f %.2f %.2f %.2f %s\\n\", $1, $2, $3, $4, $5, $6, $7, $8, $9 }' ";
    return Case.of(name, 0, bigcount("stats --log -f bytes --by path " + file), witness)
        .under("256M")
        .answeredBy(rounded + Workshop.RESULT);
  }

  /** DuckDB only vouches for the answer here, so it gets the memory to do that quickly. */
  private static Program witness(String select) {
    return Program.duckdbStatements("SET memory_limit = '12GiB'", Sql.KEEP_ORDER, Sql.copy(select))
        .as(Role.WITNESS);
  }
}
