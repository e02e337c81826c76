package bigcount.bench;

import static bigcount.bench.Program.bigcount;

import bigcount.bench.Program.Role;
import java.util.List;

/**
 * Inputs of 10 GB, from a warm and a cold cache, and beside a tenth of their size, to show how the
 * costs grow. Cases that share an input stand together, so that one is on the disk at a time.
 */
final class ScaleCases {
  private ScaleCases() {}

  static List<Case> all() {
    Case log =
        large(
            "log", 3.2, "top --log huge.log", Sql.clients(Sql.top("client", Sql.log("huge.log"))));
    return List.of(
        log,
        log.fromDisk("huge.log"),
        large("csv", 3, "top -f city huge.csv", Sql.top("city", Sql.orders("huge.csv"))),
        large("urls", 8, "top urls-huge.txt", Sql.top("k", Sql.lines("urls-huge.txt"))),
        // shuf holds the whole file in memory.
        Case.of(
                "large/shuffle",
                1,
                bigcount("shuffle urls-huge.txt"),
                Program.shell("shuf", "shuf urls-huge.txt"))
            .inAnyOrder(),
        firstRows("scale/rows", "urls-huge.txt"),
        firstRows("scale/rows-tenth", "urls-tenth.txt"));
  }

  private static Case large(String name, double target, String arguments, String query) {
    return Case.of("large/" + name, target, bigcount(arguments), Program.duckdb(query));
  }

  private static Case firstRows(String name, String file) {
    return Case.of(name, 0, bigcount("uniq --rows " + file), witness(Sql.firstOfEach(file)))
        .under("256M");
  }

  /** DuckDB only vouches for the answer here, so it gets the memory to do that quickly. */
  private static Program witness(String select) {
    return Program.duckdbStatements("SET memory_limit = '12GiB'", Sql.KEEP_ORDER, Sql.copy(select))
        .as(Role.WITNESS);
  }
}
